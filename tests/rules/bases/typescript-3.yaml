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
    "name": "matinee",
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
src/seats.ts: |
  export interface Seat {
    row: string;
    taken: boolean;
  }

  export function free(seats: Seat[]): number {
    return seats.filter((seat) => !seat.taken).length;
  }
src/ui/banner.ts: |
  import { free, type Seat } from "../seats";

  export function banner(seats: Seat[]): string {
    return `${free(seats)} seats left`;
  }
test/seats.test.ts: |
  import { expect, it } from "vitest";
  import { free } from "../src/seats";

  it("counts free seats", () => {
    expect(free([{ row: "A", taken: false }])).toBe(1);
  });
tsconfig.json: |
  {
    "compilerOptions": {
      "target": "ES2022",
      "module": "ESNext",
      "moduleResolution": "Bundler",
      "strict": true
    },
    "include": [
      "src",
      "test"
    ]
  }
eslint.config.js: |
  import js from "@eslint/js";
  import tseslint from "typescript-eslint";

  export default tseslint.config(
    js.configs.recommended,
    ...tseslint.configs.recommended,
  );
