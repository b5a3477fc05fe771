"""Verdicts, drift, weakening and proof."""
