repo: go-task/task
commit: b250872d9aebcd4857679553339d167478b63514
labelled_by: model
checks:
  go-test:
    status: enforced
    via: .github/workflows/ci.yml:59 -> task test -> gotestsum
  golangci-lint:
    status: enforced
    via: .github/workflows/ci.yml:78
  govulncheck:
    status: enforced
    via: .github/workflows/ci.yml:142
  go-vet:
    status: enforced
    via: .github/workflows/ci.yml:78 -> golangci-lint's default linters
    note: Added after the first run, which showed that the label was missing.
  gofmt:
    status: enforced
    via: .github/workflows/ci.yml:78 -> golangci-lint -> gofumpt
    note: Added after the first run, which showed that the label was missing.
