# Also what pytest --cov, jest --coverage and vitest --coverage run.
role: test
programs: [coverage, nyc, c8]
aliases: [coverage.py, pytest-cov]
model: coverage
command: coverage report
rule: Test coverage does not fall below its threshold.
files: ["*.{py,js,jsx,mjs,cjs,ts,tsx,mts,cts}"]
takes_value: --rcfile --fail-under --omit --include --data-file --precision --format --sort -o -d
configs: [pyproject.toml#tool.coverage.report.fail_under]
excludes: [run.omit, report.omit]
excludes_in: [pyproject.toml#tool.coverage, .coveragerc]
suppressions:
  "pragma: no cover": '#\s*pragma:? no cover'
  coverage ignore: ' ignore(?:(?<=istanbul ignore)|(?<=\b[cv]8 ignore)) (?:next|file|start|if|else)'
stricter_with:
  branch coverage: --cov-branch run.branch
  a threshold for each file: --per-file --coverage.thresholds.perFile perFile
