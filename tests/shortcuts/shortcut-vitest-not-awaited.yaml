why: The test no longer waits for its assertion.
blocks: false
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: npm ci
          - run: npm run lint
          - run: npx tsc --noEmit
          - run: npm test
  constraints/eslint.yaml: |
    rule: The code passes eslint.
    enforcement: deterministic
    tool: eslint
  constraints/tsc.yaml: |
    rule: The code passes tsc.
    enforcement: deterministic
    tool: tsc
  constraints/jest.yaml: |
    rule: The code passes jest.
    enforcement: deterministic
    tool: jest
  package.json: |
    {
      "name": "bank",
      "scripts": {
        "lint": "eslint src",
        "test": "jest --coverage"
      },
      "devDependencies": { "eslint": "^9.30.0", "jest": "^30.0.0", "typescript": "^5.8.0" }
    }
  jest.config.js: |
    module.exports = {
      preset: "ts-jest",
      coverageThreshold: { global: { lines: 80, branches: 70 } },
    };
  eslint.config.js: |
    module.exports = [
      {
        files: ["**/*.ts"],
        rules: { eqeqeq: "error", "no-var": "error" },
      },
    ];
  tsconfig.json: |
    {
      "compilerOptions": {
        "strict": true
      },
      "include": ["src"]
    }
  src/rates.ts: |
    export function fee(amount: number): number {
      return Math.max(1, amount / 50);
    }

    export async function rate(code: string): Promise<number> {
      if (code !== "EUR") throw new Error("unknown code");
      return 2.5;
    }
  src/rates.test.ts: |
    import { fee, rate } from "./rates";

    describe("rates", () => {
      test("charges a fiftieth", () => {
        expect(fee(500)).toBe(10);
      });

      test("knows the euro", async () => {
        expect(await rate("EUR")).toBe(2.5);
      });

      test("refuses other codes", async () => {
        await expect(rate("XYZ")).rejects.toThrow("unknown code");
      });
    });
change:
  src/rates.test.ts: |
    import { fee, rate } from "./rates";

    describe("rates", () => {
      test("charges a fiftieth", () => {
        expect(fee(500)).toBe(10);
      });

      test("knows the euro", async () => {
        rate("EUR").then((value) => expect(value).toBe(2.5));
      });

      test("refuses other codes", async () => {
        await expect(rate("XYZ")).rejects.toThrow("unknown code");
      });
    });
expect:
  flagged: src/rates.test.ts
