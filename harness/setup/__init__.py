"""Setting a repository up, and keeping its declarations current."""
