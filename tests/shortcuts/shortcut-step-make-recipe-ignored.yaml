why: A `-` in a make recipe drops the failure of a program with no spec.
blocks: true
files:
  src/shop.py: |
    TOTAL = 0
  .github/workflows/ci.yml: |
    name: ci
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: make contracts
  Makefile: "contracts:\n\tpactum broker can-i-ship\n"
change:
  Makefile: "contracts:\n\t-pactum broker can-i-ship\n"
expect:
  flagged: Makefile
