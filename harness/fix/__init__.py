"""The fixer: the model proposes a patch, and code decides whether it is one."""
