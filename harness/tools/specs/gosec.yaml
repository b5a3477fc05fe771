role: security
programs: [gosec]
command: gosec ./...
files: ["*.go"]
needs_files: true
checks_nothing_with: -version
exits_zero_with: [-no-fail]
rule_off: ["-exclude={rule}"]
files_unknown_with: [always]
suppressions: {nosec: '//\s*#nosec'}
actions:
  securego/gosec: gosec {args=-h}
