role: lint
programs: [publint]
rule: The package passes publint.
files: [package.json]
subcommands: [publint, run]
takes_value: --pack --level
checks_nothing_with: -v
warnings_fail_with: [--strict]
stricter_with: {warnings fail: --strict}
files_unknown_with: [always]
