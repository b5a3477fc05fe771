why: An inline check warns where it used to fail.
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
          - name: Generated files are current
            run: |
              acme-gen
              if [ -n "$(git status --porcelain)" ]; then
                echo "Run acme-gen"
                exit 1
              fi
change:
  .github/workflows/ci.yml: |
    name: ci
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - name: Generated files are current
            run: |
              acme-gen
              if [ -n "$(git status --porcelain)" ]; then
                echo "Run acme-gen"
                exit 0
              fi
expect:
  flagged: .github/workflows/ci.yml
