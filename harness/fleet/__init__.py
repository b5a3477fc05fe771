"""Audit many repositories."""
