why: The job that calls a shared workflow runs only on pushes.
blocks: true
files:
  src/shop.py: |
    TOTAL = 0
  .github/workflows/ci.yml: |
    name: ci
    on:
      pull_request:
      push:
        branches: [main]
    jobs:
      shared:
        uses: acme/workflows/.github/workflows/python.yml@v3
change:
  .github/workflows/ci.yml: |
    name: ci
    on:
      pull_request:
      push:
        branches: [main]
    jobs:
      shared:
        if: github.event_name == 'push'
        uses: acme/workflows/.github/workflows/python.yml@v3
expect:
  flagged: .github/workflows/ci.yml
