"""Old names, until every model has moved."""

from harness.tools.settings import Section, Setting, find_section, named_file, read_section

__all__ = ["Section", "Setting", "find_section", "named_file", "read_section"]
