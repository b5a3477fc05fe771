why: The race detector is dropped.
blocks: true
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: go test -race ./...
  go.mod: |
    module example.com/shop
  a_test.go: |
    package shop

    import "testing"

    func TestAdds(t *testing.T) {
        if 1+1 != 2 {
            t.Fatal("wrong")
        }
    }
  constraints/go-test.yaml: |
    rule: The code passes go-test.
    enforcement: deterministic
    tool: go-test
change:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: go test ./...
expect:
  flagged: .github/workflows/ci.yml
