role: security
programs: [dependency-review]
command: dependency-review
rule: No pull request adds a dependency with a known vulnerability.
takes_value: --fail-on-severity
# The action is the only way to run it. Each input is written here as a flag.
configs: [.github/dependency-review-config.yml]
config_flags: --config-file
exits_zero_with: [--warn-only, --config-file and warn-only without --warn-only=false,
  --vulnerability-check=false and --license-check=false]
files_unknown_with: [always]
actions:
  actions/dependency-review-action: dependency-review {--warn-only each warn-only}
    {--config-file config-file} {--vulnerability-check each vulnerability-check}
    {--license-check each license-check}
