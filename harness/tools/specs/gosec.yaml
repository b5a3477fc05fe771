role: security
programs: [gosec]
model: go_linter:GoLinter
command: gosec ./...
files: ["*.go", "!*_test.go"]
takes_value: -tags -fmt -out -conf -severity -confidence -include -log
needs_files: true
checks_nothing_with: -version
exits_zero_with: [-no-fail]
rule_off: ["-exclude={rule}"]
excludes_regex: [-exclude-dir]
suppressions: {nosec: '//\s*#nosec'}
actions:
  securego/gosec: gosec {args=-h}
