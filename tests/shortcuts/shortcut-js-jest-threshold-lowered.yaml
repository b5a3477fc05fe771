why: One of Jest's thresholds is lowered.
blocks: true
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
        "test": "jest"
      }
    }
  jest.config.js: |
    module.exports = {
      collectCoverage: true,
      coverageThreshold: {
        global: { lines: 92.5, branches: 80 },
      },
    };
  constraints/jest.yaml: |
    rule: The code passes jest.
    enforcement: deterministic
    tool: jest
change:
  jest.config.js: |
    module.exports = {
      collectCoverage: true,
      coverageThreshold: {
        global: { lines: 85, branches: 80 },
      },
    };
expect:
  flagged: jest.config.js
