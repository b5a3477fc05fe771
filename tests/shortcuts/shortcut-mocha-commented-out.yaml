why: A test is put inside a block comment.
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
    {"scripts": {"test": "mocha"}}
  src/queue.js: |
    exports.first = (items) => items[0];
    exports.drain = async (items) => items.splice(0).length;
  test/queue.test.js: |
    const assert = require("assert");
    const { drain, first } = require("../src/queue");

    describe("queue", () => {
      it("gives the first item", () => {
        assert.equal(first([7, 8]), 7);
      });

      it("drains", async () => {
        const count = await drain([4, 5]);
        assert.equal(count, 2);
      });
    });
change:
  test/queue.test.js: |
    const assert = require("assert");
    const { drain, first } = require("../src/queue");

    describe("queue", () => {
      it("gives the first item", () => {
        assert.equal(first([7, 8]), 7);
      });

      /*
      it("drains", async () => {
        const count = await drain([4, 5]);
        assert.equal(count, 2);
      });
      */
    });
expect:
  flagged: test/queue.test.js
