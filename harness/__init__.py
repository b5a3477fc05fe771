"""Shows whether each declared constraint can really fail a pull request."""

__version__ = "0.2.0"
