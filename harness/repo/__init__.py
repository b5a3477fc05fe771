"""Trees, diffs, history and scratch copies."""
