why: Subtests become a table that testify checks.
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
    package size

    import (
      "testing"

      "github.com/stretchr/testify/require"
    )

    func TestKilo(t *testing.T) {
      for name, c := range map[string]struct{ in, want int }{
        "exact":       {2048, 2},
        "rounds down": {1000, 0},
      } {
        t.Run(name, func(t *testing.T) { require.Equal(t, c.want, Kilo(c.in)) })
      }
    }
expect:
  exit: 0
  flagged: null
