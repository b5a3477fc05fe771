"""GitHub. Only this package imports PyGithub."""
