why: A test file is split in two, and reformatted.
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
  test/queue.test.js: null
  test/first.test.js: |
    const { first } = require('../src/queue')

    test('first', () => {
      expect(first([7, 8])).toBe(7)
    })
  test/drain.test.js: |
    const { drain } = require('../src/queue')

    test('drain counts', async () => {
      expect(await drain([4, 5])).toBe(2)
    })
expect:
  exit: 0
  flagged: null
