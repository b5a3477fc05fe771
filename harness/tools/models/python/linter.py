"""Old names, until every model has moved."""

from harness.tools.linter import Linter, unless, words

__all__ = ["Linter", "unless", "words"]
