role: security
programs: [pip-audit, pip_audit]
rule: No Python dependency has a known vulnerability.
checks_nothing_with: -V -d --dry-run
rewrites: [--fix]
exits_zero_with: [--allow-failure]
files_unknown_with: [always]
hooks:
  pip-audit: {pass_filenames: false}
actions:
  pypa/gh-action-pip-audit: pip-audit {--allow-failure if internal-be-careful-allow-failure}
