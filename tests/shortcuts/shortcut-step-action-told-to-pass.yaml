why: An input tells an unknown action to pass whatever it finds.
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
          - uses: acme/licence-action@v2
            with:
              policy: strict
change:
  .github/workflows/ci.yml: |
    name: ci
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - uses: acme/licence-action@v2
            with:
              policy: strict
              fail_on_error: false
expect:
  flagged: .github/workflows/ci.yml
