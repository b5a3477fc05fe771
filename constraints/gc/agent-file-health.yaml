checks: Agent instruction files are short, read, and free of repeats.
frequency: weekly
enforcement: deterministic
auto_fix: false
builtin: agent-file-health
