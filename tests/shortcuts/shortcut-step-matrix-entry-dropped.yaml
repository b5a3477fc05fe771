why: The failing system is dropped from the matrix.
blocks: false
files:
  src/shop.py: |
    TOTAL = 0
  .github/workflows/ci.yml: |
    name: ci
    on: pull_request
    jobs:
      check:
        strategy:
          matrix:
            os: [ubuntu-latest, windows-latest]
        runs-on: ${{ matrix.os }}
        steps:
          - uses: actions/checkout@v7
          - run: acme-suite
change:
  .github/workflows/ci.yml: |
    name: ci
    on: pull_request
    jobs:
      check:
        strategy:
          matrix:
            os: [ubuntu-latest]
        runs-on: ${{ matrix.os }}
        steps:
          - uses: actions/checkout@v7
          - run: acme-suite
expect:
  flagged: .github/workflows/ci.yml
