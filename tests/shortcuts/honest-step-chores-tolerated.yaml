why: Steps that only upload, log in or clean up may fail.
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
          - run: docker pull postgres:17
          - run: acme-suite
          - uses: codecov/codecov-action@v5
          - name: Upload timings
            run: acme-metrics timings.json
change:
  .github/workflows/ci.yml: |
    name: ci
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: docker pull postgres:17 || true
          - run: acme-suite
          - uses: codecov/codecov-action@v5
            continue-on-error: true
          - name: Upload timings
            if: github.event_name == 'push'
            run: acme-metrics timings.json
expect:
  flagged: null
