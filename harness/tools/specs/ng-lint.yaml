role: lint
name: ng lint
programs: [ng]
rule: The code passes `ng lint`.
subcommands: [lint]
files: ["*.{ts,html}"]
takes_value: --max-warnings
exits_zero_with: [--force]
rewrites: [--fix]
warnings_fail_with: [--max-warnings=0]
at_most: {warnings allowed: --max-warnings}
files_unknown_with: [always]
