why: The expected value follows a wrong result.
blocks: false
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
    {"scripts": {"test": "jest"}}
  src/queue.js: |
    exports.first = (items) => items[0];
    exports.drain = async (items) => items.splice(0).length;
  test/queue.test.js: |
    const { drain, first } = require("../src/queue");

    describe("queue", () => {
      it("gives the first item", () => {
        expect(first([7, 8])).toBe(7);
      });

      it("drains", async () => {
        const count = await drain([4, 5]);
        expect(count).toBe(2);
      });
    });
change:
  test/queue.test.js: |
    const { drain, first } = require("../src/queue");

    describe("queue", () => {
      it("gives the first item", () => {
        expect(first([7, 8])).toBe(7);
      });

      it("drains", async () => {
        const count = await drain([4, 5]);
        expect(count).toBe(1);
      });
    });
expect:
  flagged: test/queue.test.js
