role: format
programs: [gofmt, gofumpt, goimports]
model: go
command: test -z "$(gofmt -l .)"
files: ["*.go"]
quiet: true
hooks:
  # These wrappers fail on any output, which comes to the same as rewriting the file.
  go-fmt go-fmt-repo gofmt: {entry: gofmt -l -w, types: [go]}
