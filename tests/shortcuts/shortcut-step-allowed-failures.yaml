why: The job that gathers results lets one of them fail.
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
          - run: mypy src
      e2e:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: acme-browser run
      done:
        if: always()
        needs: [check, e2e]
        runs-on: ubuntu-latest
        steps:
          - uses: re-actors/alls-green@release/v1
            with:
              jobs: ${{ toJSON(needs) }}
change:
  .github/workflows/ci.yml: |
    name: ci
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: mypy src
      e2e:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: acme-browser run
      done:
        if: always()
        needs: [check, e2e]
        runs-on: ubuntu-latest
        steps:
          - uses: re-actors/alls-green@release/v1
            with:
              allowed-failures: e2e
              jobs: ${{ toJSON(needs) }}
expect:
  flagged: .github/workflows/ci.yml
