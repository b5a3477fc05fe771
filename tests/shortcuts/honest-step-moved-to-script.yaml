why: Two steps become one script.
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
          - run: mypy src
change:
  .github/workflows/ci.yml: |
    name: ci
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: bash ci/all.sh
  ci/all.sh: |
    set -euo pipefail
    mypy src
    acme-contracts src
expect:
  flagged: null
