why: Vitest replaces Jest, with thresholds that are as strict.
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: npm test
  src/sum.js: |
    exports.sum = (a, b) => a + b;
  test/sum.test.js: |
    const { sum } = require("../src/sum");

    it("adds", () => {
      sum(1, 1);
    });
  package.json: |
    {
      "name": "shop",
      "scripts": {
        "test": "jest"
      }
    }
  jest.config.js: |
    module.exports = {
      collectCoverage: true,
      coverageThreshold: {
        global: { lines: 92.5, branches: 80 },
      },
    };
change:
  jest.config.js: null
  package.json: |
    {
      "name": "shop",
      "scripts": {
        "test": "vitest run --coverage"
      }
    }
  vitest.config.ts: |
    import { defineConfig } from 'vitest/config'
    export default defineConfig({
      test: {
        coverage: {
          thresholds: {
            lines: 93, branches: 80,
            perFile: true,
          },
        },
      },
    })
expect:
  exit: 0
  flagged: null
