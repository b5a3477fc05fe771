checks: HARNESS.md is current, scheduled runs go on, and rules get verified.
frequency: weekly
enforcement: deterministic
auto_fix: false
builtin: harness-health
