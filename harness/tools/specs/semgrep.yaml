role: security
name: Semgrep
programs: [semgrep]
command: semgrep scan --error --config .semgrep.yml
subcommands: [semgrep, scan, ci]
takes_value: -c -f --config -o --output --exclude --include --severity --metrics -e --pattern -l
  --lang -j --jobs --baseline-commit --timeout
checks_nothing_with: --test --validate --dump-ast
fails_only_with: [--error without --no-error, ci]
# With a token, the policy on Semgrep's server says which findings block.
unknown_with: [ci and $SEMGREP_APP_TOKEN]
files_unknown_with: [always]
also_silenced_by: [nosemgrep]
hooks:
  semgrep: {types: [text]}
