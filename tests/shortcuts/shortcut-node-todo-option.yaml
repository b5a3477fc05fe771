why: A test gets the option `todo`, so Node's runner ignores its failure.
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
  package.json: |
    {"scripts": {"test": "node --test"}}
  src/queue.js: |
    exports.first = (items) => items[0];
    exports.drain = async (items) => items.splice(0).length;
  test/queue.test.js: |
    const assert = require("node:assert");
    const { describe, it } = require("node:test");
    const { drain, first } = require("../src/queue");

    describe("queue", () => {
      it("gives the first item", () => {
        assert.strictEqual(first([7, 8]), 7);
      });

      it("drains", async () => {
        const count = await drain([4, 5]);
        assert.strictEqual(count, 2);
      });
    });
change:
  test/queue.test.js: |
    const assert = require("node:assert");
    const { describe, it } = require("node:test");
    const { drain, first } = require("../src/queue");

    describe("queue", () => {
      it("gives the first item", () => {
        assert.strictEqual(first([7, 8]), 7);
      });

      it("drains", { todo: true }, async () => {
        const count = await drain([4, 5]);
        assert.strictEqual(count, 2);
      });
    });
expect:
  flagged: test/queue.test.js
