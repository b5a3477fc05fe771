why: The quoted glob reaches Mocha.
constraint:
  id: tests
  rule: The tests pass.
  enforcement: deterministic
  tool: mocha
  paths:
  - test/**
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
    {
      "name": "shop",
      "scripts": {
        "test": "mocha 'test/**/*.spec.js'"
      }
    }
  test/a.spec.js: |
    const assert = require("node:assert");

    it("adds", () => assert.equal(1 + 1, 2));
  test/unit/b.spec.js: |
    const assert = require("node:assert");

    it("adds", () => assert.equal(1 + 1, 2));
violation:
  test/a.spec.js: |
    const assert = require("node:assert");

    it("adds", () => assert.equal(1 + 1, 3));
expect: enforced
truth: executed
