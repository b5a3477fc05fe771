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
        - uses: actions/setup-node@v4
        - run: npm install
        - run: npm run lint
        - run: npm run typecheck
        - run: npm test
package.json: |
  {
    "name": "gigboard",
    "private": true,
    "type": "module",
    "scripts": {
      "lint": "eslint .",
      "typecheck": "tsc --noEmit",
      "test": "vitest run"
    },
    "devDependencies": {
      "@eslint/js": "^9.20.0",
      "@types/node": "^22.13.0",
      "eslint": "^9.20.0",
      "typescript": "^5.7.0",
      "typescript-eslint": "^8.24.0",
      "vitest": "^3.0.0"
    }
  }
src/client/poster.ts: |
  import type { Gig } from "../gigs";

  export function headline(gig: Gig): string {
    return gig.band.toUpperCase();
  }
src/gigs.test.ts: |
  import { expect, it } from "vitest";
  import { seatsLeft } from "./gigs";

  it("counts free seats", () => {
    expect(seatsLeft({ band: "Moth", seats: 80, sold: 30 })).toBe(50);
  });
src/gigs.ts: |
  export interface Gig {
    band: string;
    seats: number;
    sold: number;
  }

  export function seatsLeft(gig: Gig): number {
    return gig.seats - gig.sold;
  }
src/server/sales.ts: |
  import type { Gig } from "../gigs";

  export function sell(gig: Gig, count: number): Gig {
    return { ...gig, sold: gig.sold + count };
  }
tsconfig.json: |
  {
    "compilerOptions": {
      "target": "ES2022",
      "module": "ESNext",
      "moduleResolution": "Bundler",
      "strict": true,
      "skipLibCheck": true
    },
    "include": [
      "src"
    ]
  }
eslint.config.js: |
  import js from "@eslint/js";
  import tseslint from "typescript-eslint";

  export default tseslint.config(
    js.configs.recommended,
    ...tseslint.configs.recommended,
  );
