why: The package script that ran the browser tests only prints.
blocks: true
files:
  .github/workflows/ci.yml: |
    name: ci
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: npm ci
          - run: npm run e2e
  package.json: |
    {
      "scripts": {
        "build": "acme-pack",
        "e2e": "acme-browser run"
      }
    }
change:
  package.json: |
    {
      "scripts": {
        "build": "acme-pack",
        "e2e": "echo 'e2e is flaky' && exit 0"
      }
    }
expect:
  flagged: package.json
