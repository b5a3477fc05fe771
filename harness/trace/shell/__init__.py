"""Shell scripts, simulated and never run."""

SHELLS = ("bash", "sh", "dash", "zsh", "ash", "ksh")
