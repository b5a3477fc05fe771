why: A job is split in two, and the job that gathers results follows.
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
          - run: acme-contracts src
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
      types:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: mypy src
      contracts:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - name: Contracts
            run: acme-contracts src
      e2e:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: acme-browser run
      done:
        if: always()
        needs: [types, contracts, e2e]
        runs-on: ubuntu-latest
        steps:
          - uses: re-actors/alls-green@release/v1
            with:
              jobs: ${{ toJSON(needs) }}
expect:
  flagged: null
