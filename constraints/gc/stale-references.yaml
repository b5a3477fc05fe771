checks: Documents name only files, commands and symbols that exist.
frequency: weekly
enforcement: deterministic
auto_fix: true
builtin: stale-references
