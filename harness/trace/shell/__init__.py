"""Shell scripts, simulated and never run."""
