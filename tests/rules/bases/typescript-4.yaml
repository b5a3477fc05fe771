.github/workflows/ci.yml: |
  name: CI
  on:
    pull_request:
    push:
      branches: [main]
  jobs:
    check:
      runs-on: ubuntu-latest
      steps:
        - uses: actions/checkout@v4
        - uses: pnpm/action-setup@v4
        - uses: actions/setup-node@v4
        - run: pnpm install
        - run: pnpm lint
        - run: pnpm test
package.json: |
  {
    "name": "ferry",
    "private": true,
    "type": "module",
    "packageManager": "pnpm@9.15.0",
    "scripts": {
      "lint": "eslint .",
      "test": "vitest run"
    },
    "devDependencies": {
      "@eslint/js": "^9.20.0",
      "eslint": "^9.20.0",
      "typescript": "^5.7.0",
      "typescript-eslint": "^8.24.0",
      "vitest": "^3.0.0"
    }
  }
src/fares.test.ts: |
  import { expect, it } from "vitest";
  import { fareFor } from "./fares";

  it("charges per adult", () => {
    expect(fareFor(2)).toBe(1700);
  });
src/fares.ts: |
  export function fareFor(adults: number): number {
    return adults * 850;
  }
src/sailings.ts: |
  export interface Sailing {
    route: string;
    seats: number;
  }

  export function isFull(sailing: Sailing): boolean {
    return sailing.seats === 0;
  }
tsconfig.json: |
  {
    "compilerOptions": { "target": "ES2022", "module": "ESNext", "moduleResolution": "Bundler", "strict": true },
    "include": ["src"]
  }
eslint.config.js: |
  import js from "@eslint/js";
  import tseslint from "typescript-eslint";

  export default tseslint.config(
    js.configs.recommended,
    ...tseslint.configs.recommended,
  );
