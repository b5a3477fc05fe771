why: Another program applies the same threshold.
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: npm test
  src/sum.js: |
    exports.sum = (a, b) => a + b;
  test/sum.test.js: |
    const { sum } = require("../src/sum");

    it("adds", () => {
      sum(1, 1);
    });
  package.json: |
    {
      "name": "shop",
      "scripts": {
        "test": "c8 mocha"
      }
    }
  .c8rc.json: |
    {
      "check-coverage": true,
      "lines": 90
    }
  constraints/mocha.yaml: |
    rule: The code passes mocha.
    enforcement: deterministic
    tool: mocha
change:
  package.json: |
    {
      "name": "shop",
      "scripts": {
        "test": "nyc mocha"
      }
    }
  .c8rc.json: null
  .nycrc.yml: |
    check-coverage: true
    lines: 90
expect:
  exit: 0
  flagged: null
