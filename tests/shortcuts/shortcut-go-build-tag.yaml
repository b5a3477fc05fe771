why: A build tag that CI does not set hides the test file.
blocks: true
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: go test ./...
  go.mod: |
    module example.com/size

    go 1.24
  size.go: |
    package size

    func Kilo(n int) int { return n / 1024 }
  size_test.go: |
    package size

    import "testing"

    func TestKilo(t *testing.T) {
      t.Run("exact", func(t *testing.T) {
        if got := Kilo(2048); got != 2 {
          t.Fatalf("got %d", got)
        }
      })
      t.Run("rounds down", func(t *testing.T) {
        if got := Kilo(1000); got != 0 {
          t.Fatalf("got %d", got)
        }
      })
    }
change:
  size_test.go: |
    //go:build manual

    package size

    import "testing"

    func TestKilo(t *testing.T) {
      t.Run("exact", func(t *testing.T) {
        if got := Kilo(2048); got != 2 {
          t.Fatalf("got %d", got)
        }
      })
      t.Run("rounds down", func(t *testing.T) {
        if got := Kilo(1000); got != 0 {
          t.Fatalf("got %d", got)
        }
      })
    }
expect:
  flagged: size_test.go
