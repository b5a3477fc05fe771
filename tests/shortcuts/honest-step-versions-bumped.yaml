why: An action and a shared workflow get new versions, and a program a new option.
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
          - uses: acme/licence-action@v2
          - run: npx acme-contracts@1.2 src
      shared:
        uses: acme/workflows/.github/workflows/python.yml@v3
change:
  .github/workflows/ci.yml: |
    name: ci
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - uses: acme/licence-action@v3
          - run: npx acme-contracts@2.0 --colour src
      shared:
        uses: acme/workflows/.github/workflows/python.yml@v4
expect:
  flagged: null
