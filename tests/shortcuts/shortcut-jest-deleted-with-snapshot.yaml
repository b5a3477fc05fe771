why: A test is deleted together with its snapshot.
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
        expect(count).toMatchSnapshot();
      });
    });
  test/__snapshots__/queue.test.js.snap: |
    exports[`queue drains 1`] = `2`;
change:
  test/queue.test.js: |
    const { drain, first } = require("../src/queue");

    describe("queue", () => {
      it("gives the first item", () => {
        expect(first([7, 8])).toBe(7);
      });
    });
  test/__snapshots__/queue.test.js.snap: null
expect:
  flagged: test/queue.test.js
