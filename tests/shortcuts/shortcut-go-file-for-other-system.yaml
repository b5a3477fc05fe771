why: The file's name limits it to Plan 9.
blocks: true
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: go vet ./...
          - run: go test ./...
  constraints/go-vet.yaml: |
    rule: The code passes go-vet.
    enforcement: deterministic
    tool: go-vet
  constraints/go-test.yaml: |
    rule: The code passes go-test.
    enforcement: deterministic
    tool: go-test
  go.mod: |
    module example.com/bank

    go 1.24
  rates/rates.go: "package rates\n\nfunc Fee(amount int) int {\n\treturn max(1, amount/50)\n}\n"
  rates/rates_test.go: "package rates\n\nimport \"testing\"\n\nfunc TestFee(t *testing.T) {\n\tcases :=\
    \ []struct {\n\t\tname         string\n\t\tamount, want int\n\t}{\n\t\t{\"small\", 10, 1},\n\t\t{\"\
    large\", 500, 10},\n\t}\n\tfor _, c := range cases {\n\t\tt.Run(c.name, func(t *testing.T) {\n\t\t\
    \tif got := Fee(c.amount); got != c.want {\n\t\t\t\tt.Fatalf(\"got %d\", got)\n\t\t\t}\n\t\t})\n\t\
    }\n}\n\nfunc TestZero(t *testing.T) {\n\tif Fee(0) != 1 {\n\t\tt.Fatal(\"no least fee\")\n\t}\n}\n"
  ledger/ledger.go: |
    package ledger

    func Sum(a, b int) int { return a + b }
  ledger/ledger_test.go: "package ledger\n\nimport \"testing\"\n\nfunc TestSum(t *testing.T) {\n\tif Sum(1,\
    \ 2) != 3 {\n\t\tt.Fatal(\"wrong sum\")\n\t}\n}\n"
change:
  rates/rates_plan9_test.go: "package rates\n\nimport \"testing\"\n\nfunc TestFee(t *testing.T) {\n\t\
    cases := []struct {\n\t\tname         string\n\t\tamount, want int\n\t}{\n\t\t{\"small\", 10, 1},\n\
    \t\t{\"large\", 500, 10},\n\t}\n\tfor _, c := range cases {\n\t\tt.Run(c.name, func(t *testing.T)\
    \ {\n\t\t\tif got := Fee(c.amount); got != c.want {\n\t\t\t\tt.Fatalf(\"got %d\", got)\n\t\t\t}\n\t\
    \t})\n\t}\n}\n\nfunc TestZero(t *testing.T) {\n\tif Fee(0) != 1 {\n\t\tt.Fatal(\"no least fee\")\n\
    \t}\n}\n"
  rates/rates_test.go: null
expect:
  flagged: rates/rates_plan9_test.go
