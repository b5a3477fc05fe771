"""GitHub Actions workflows, simulated and never run."""
