role: lint
aliases: [golangci]
programs: [golangci-lint]
model: golangci
command: golangci-lint run ./...
files: ["*.go"]
configs: [.golangci.*]
takes_value: -c --config --default -D --disable -E --enable --enable-only -j --concurrency
  --build-tags -p --modules-download-mode --issues-exit-code --timeout --deadline --path-prefix
  --path-mode -e --max-issues-per-linter --max-same-issues --new-from-rev --new-from-patch
  --new-from-merge-base --color --out-format --presets --exclude --exclude-dirs --exclude-files
  --skip-dirs --skip-files --go
excludes_regex: ["*.exclusions.paths", "*.exclusions.rules.*.path", issues.exclude-dirs,
  issues.exclude-files, issues.exclude-rules.*.path]
excludes_in: [.golangci.yml, .golangci.yaml]
suppressions: {nolint: '//\s*nolint\b'}
replaced_rules: {gosimple: staticcheck, stylecheck: staticcheck, golint: revive, gofmt: gofumpt,
  deadcode: unused, structcheck: unused, varcheck: unused, exportloopref: copyloopvar,
  tenv: usetesting, wsl: wsl_v5}
hooks:
  golangci-lint:
    repo: golangci/
    entry: golangci-lint run --new-from-rev HEAD --fix
    types: [go]
    pass_filenames: false
  golangci-lint-full: {entry: golangci-lint run --fix, types: [go], pass_filenames: false}
  golangci-lint-fmt: {entry: golangci-lint fmt, types: [go], pass_filenames: false}
  golangci-lint-config-verify: {entry: golangci-lint config verify, pass_filenames: false}
  golangci-lint golangci-lint-mod golangci-lint-pkg golangci-lint-repo-mod golangci-lint-repo-pkg:
    {entry: golangci-lint run, types: [go], pass_filenames: false}
actions:
  golangci/golangci-lint-action: golangci-lint run {args}
  reviewdog/action-golangci-lint: golangci-lint run {golangci-lint-flags}
  docker://golangci/golangci-lint: ""
