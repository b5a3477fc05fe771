why: The workflow skips changes to prose, and drafts.
files:
  src/shop.py: |
    TOTAL = 0
  README.md: |
    # Shop
  .github/workflows/ci.yml: |
    name: ci
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: acme-suite
          - run: mypy src
change:
  .github/workflows/ci.yml: |
    name: ci
    on:
      pull_request:
        paths-ignore: ["**.md"]
    jobs:
      check:
        if: github.event.pull_request.draft == false
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: acme-suite
          - run: mypy src
expect:
  flagged: null
