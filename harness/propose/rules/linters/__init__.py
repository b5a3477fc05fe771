"""Find a lesson among the rules of a linter that the repository runs. One module for each."""
