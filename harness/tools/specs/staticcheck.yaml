role: lint
programs: [staticcheck]
model: go_linter:GoLinter
command: staticcheck ./...
files: ["*.go"]
takes_value: -checks -tags -go -fail
checks_nothing_with: -version -explain -list-checks -debug.version -merge
configs: [staticcheck.conf]
exits_zero_with: [-f=binary|sarif]
unknown_with: [-fail]
files_unknown_with: [-tests=false, -matrix]
quiet: true
suppressions: {"lint:ignore": '//\s*lint:(?:file-)?ignore'}
hooks:
  go-staticcheck-mod go-staticcheck-repo-mod:
    {entry: staticcheck ./..., types: [go], pass_filenames: false}
actions:
  dominikh/staticcheck-action: cd {working-directory} && staticcheck {-version if install-only}
    {-f output-format} ./...
  reviewdog/action-staticcheck: cd {workdir} && staticcheck ./...
