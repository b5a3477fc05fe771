"""JavaScript package managers, and the programs that run their scripts."""
