"""Record what went wrong, and brief a coding agent with it."""
