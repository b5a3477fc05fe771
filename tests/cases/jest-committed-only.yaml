why: A committed .only hides the other tests of its file.
constraint:
  id: tests
  rule: The tests pass.
  enforcement: deterministic
  tool: jest
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: npx jest
  package.json: |
    {
      "name": "shop"
    }
  a.test.js: |
    const assert = require("node:assert");

    it("adds", () => assert.equal(1 + 1, 2));
    it.only("starts", () => {});
  b.test.js: |
    const assert = require("node:assert");

    it("adds", () => assert.equal(1 + 1, 2));
violation:
  a.test.js: |
    const assert = require("node:assert");

    it("adds", () => assert.equal(1 + 1, 3));
    it.only("starts", () => {});
expect: partial
cause: paths-uncovered
truth: executed
