role: lint
programs: [sherif]
rule: The package.json files of the workspace pass Sherif.
files: [package.json]
checks_nothing_with: -V
warnings_fail_with: [--fail-on-warnings]
rule_off: ["-r={rule}", "--ignore-rule={rule}"]
stricter_with: {warnings fail: --fail-on-warnings}
files_unknown_with: [always]
actions:
  quiibz/sherif: sherif {args}
