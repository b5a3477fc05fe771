why: Jest applies coverageThreshold only when it collects coverage.
constraint:
  id: tests
  rule: Coverage stays at 90% or more.
  enforcement: deterministic
  tool: npm test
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
      },
      "jest": {
        "coverageThreshold": {
          "global": {
            "lines": 90
          }
        }
      }
    }
violation:
  src/sum.js: |
    exports.sum = (a, b) => a + b;
    exports.refund = (order) => {
      const paid = order.paid;
      return paid - paid / 10;
    };
expect: unenforced
cause: not-run
truth: executed
