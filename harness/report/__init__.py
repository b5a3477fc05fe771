"""Renderers. Only they decide how a result looks."""
