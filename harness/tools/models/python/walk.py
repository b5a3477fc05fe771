"""Old names, until every model has moved."""

from harness.tools.paths import seen_from as relative
from harness.tools.walk import Selector, Walk, common_folder, ignored

__all__ = ["Selector", "Walk", "common_folder", "ignored", "relative"]
