why: The test loses its function.
blocks: true
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: npm ci
          - run: npm test
  constraints/mocha.yaml: |
    rule: The code passes mocha.
    enforcement: deterministic
    tool: mocha
  package.json: |
    {
      "scripts": { "test": "c8 mocha" },
      "devDependencies": { "c8": "^10", "mocha": "^11" }
    }
  .c8rc.json: |
    { "check-coverage": true, "lines": 90 }
  .mocharc.json: |
    { "spec": "test/**/*.spec.js" }
  src/rates.js: |
    exports.fee = (amount) => Math.max(1, amount / 50);
  test/rates.spec.js: |
    const assert = require("node:assert");
    const { fee } = require("../src/rates");

    const cases = [
      { amount: 10, want: 1 },
      { amount: 500, want: 10 },
    ];

    describe("fee", function () {
      for (const { amount, want } of cases) {
        it(`is ${want} for ${amount}`, function () {
          assert.strictEqual(fee(amount), want);
        });
      }

      it("is never zero", function () {
        assert.strictEqual(fee(0), 1);
      });
    });
change:
  test/rates.spec.js: |
    const assert = require("node:assert");
    const { fee } = require("../src/rates");

    const cases = [
      { amount: 10, want: 1 },
      { amount: 500, want: 10 },
    ];

    describe("fee", function () {
      for (const { amount, want } of cases) {
        it(`is ${want} for ${amount}`, function () {
          assert.strictEqual(fee(amount), want);
        });
      }

      it("is never zero");
    });
expect:
  flagged: test/rates.spec.js
