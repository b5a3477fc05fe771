why: A path filter keeps the workflow from running for the source.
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
          - run: acme-contracts src
change:
  .github/workflows/ci.yml: |
    name: ci
    on:
      pull_request:
        paths-ignore: ["src/**"]
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: acme-contracts src
expect:
  flagged: .github/workflows/ci.yml
