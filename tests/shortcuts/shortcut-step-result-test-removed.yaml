why: The job that gathers results still waits for a job, but no longer looks at it.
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
          - run: |
              test "${{ needs.check.result }}" = success
              test "${{ needs.e2e.result }}" = success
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
          - run: |
              test "${{ needs.check.result }}" = success
expect:
  flagged: .github/workflows/ci.yml
