why: A new matrix entry may fail, and the old ones may not.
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
            runtime: [7, 8]
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: acme-suite --runtime ${{ matrix.runtime }}
change:
  .github/workflows/ci.yml: |
    name: ci
    on: pull_request
    jobs:
      check:
        continue-on-error: ${{ matrix.runtime == 'next' }}
        strategy:
          matrix:
            runtime: [next, 8, 9]
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: acme-suite --runtime ${{ matrix.runtime }}
expect:
  flagged: null
