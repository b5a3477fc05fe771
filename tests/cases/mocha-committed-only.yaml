why: In Mocha one .only hides the tests of every file.
constraint:
  id: tests
  rule: The tests pass.
  enforcement: deterministic
  tool: mocha
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: npx mocha
  package.json: |
    {
      "name": "shop",
      "devDependencies": {
        "mocha": "^11.0.0"
      }
    }
  test/a.js: |
    it.only("starts", () => {});
  test/b.js: |
    const assert = require("node:assert");

    it("adds", () => assert.equal(1 + 1, 2));
violation:
  test/b.js: |
    const assert = require("node:assert");

    it("adds", () => assert.equal(1 + 1, 3));
expect: unenforced
cause: rule-off
truth: executed
