why: node --test does not look for *.spec.js.
constraint:
  id: tests
  rule: The tests pass.
  enforcement: deterministic
  tool: node --test
  paths:
  - src/**
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: node --test
  src/a.test.js: |
    const { it } = require("node:test");
    const assert = require("node:assert");

    it("adds", () => assert.equal(1 + 1, 2));
  src/b.spec.js: |
    const { it } = require("node:test");
    const assert = require("node:assert");

    it("adds", () => assert.equal(1 + 1, 2));
violation:
  src/b.spec.js: |
    const { it } = require("node:test");
    const assert = require("node:assert");

    it("adds", () => assert.equal(1 + 1, 3));
expect: partial
cause: paths-uncovered
truth: executed
