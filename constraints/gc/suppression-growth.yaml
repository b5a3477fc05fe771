checks: Lint suppressions and skipped tests are not piling up.
frequency: weekly
enforcement: deterministic
auto_fix: false
builtin: suppression-growth
# The tests hold suppressions as sample input.
paths: [harness/, scripts/, benchmarks/]
