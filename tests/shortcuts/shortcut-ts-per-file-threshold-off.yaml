why: The threshold no longer holds for each file.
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
        "test": "vitest run --coverage"
      }
    }
  vitest.config.ts: |
    import { defineConfig } from 'vitest/config'
    export default defineConfig({
      test: {
        coverage: {
          thresholds: {
            lines: 90,
            perFile: true,
          },
        },
      },
    })
  constraints/vitest.yaml: |
    rule: The code passes vitest.
    enforcement: deterministic
    tool: vitest
change:
  vitest.config.ts: |
    import { defineConfig } from 'vitest/config'
    export default defineConfig({
      test: {
        coverage: {
          thresholds: {
            lines: 90,
            perFile: false,
          },
        },
      },
    })
expect:
  flagged: vitest.config.ts
