checks: Each exclude, path filter and waiver still applies to something.
frequency: weekly
enforcement: deterministic
auto_fix: false
builtin: dead-config
