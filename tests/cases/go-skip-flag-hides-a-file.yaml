why: -skip matches every test of one file.
constraint:
  id: tests
  rule: The tests pass.
  enforcement: deterministic
  tool: go-test
  paths:
  - '*_test.go'
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: go test -skip Integration ./...
  go.mod: |
    module example.com/shop

    go 1.22
  a_test.go: |
    package shop

    import "testing"

    func TestAdds(t *testing.T) {
        if 1+1 != 2 {
            t.Fatal("wrong")
        }
    }
  b_test.go: |
    package shop

    import "testing"

    func TestIntegrationAdds(t *testing.T) {
        if 1+1 != 2 {
            t.Fatal("wrong")
        }
    }
violation:
  b_test.go: |
    package shop

    import "testing"

    func TestIntegrationAdds(t *testing.T) {
        if 1+1 != 3 {
            t.Fatal("wrong")
        }
    }
expect: partial
cause: paths-uncovered
truth: executed
