role: test
programs: [go, richgo, gotestsum, gotest]
model: go
command: go test ./...
files: ["*.go"]
suppressions: {skipped test: '\n\tt\.Skip(?:f|Now)?\('}
also_silenced_by: ['\bt\.Skip']
hooks:
  go-unit-tests go-test-mod go-test-pkg go-test-repo-mod go-test-repo-pkg:
    {entry: go test ./..., types: [go], pass_filenames: false}
stricter_with:
  the race detector: --race
