why: Generated files are named by pattern and change with their source.
base: typescript-4
files:
  .cursor/rules/api.mdc: |
    ---
    description: Ferry conventions
    alwaysApply: true
    ---

    # Working on Ferry

    Ferry sells tickets for the island crossings.

    ## Port authority client

    - Do not hand-edit `*.gen.ts` files. Change `openapi.yaml` and run `pnpm gen`.
    - Prefer the dull solution.

    ## Orientation

    - An `interface` earns its keep when it makes the caller easier to read.
    - `src/fares.test.ts` shows the tone we like in test names.
    - `fareFor()` answers in pence.
  openapi.yaml: |
    openapi: 3.1.0
    components:
      schemas:
        Berth:
          type: string
  package.json: |
    {
      "name": "ferry",
      "private": true,
      "type": "module",
      "packageManager": "pnpm@9.15.0",
      "scripts": {
        "lint": "eslint .",
        "test": "vitest run",
        "gen": "openapi-typescript openapi.yaml -o src/port.gen.ts"
      },
      "devDependencies": {
        "@eslint/js": "^9.20.0",
        "eslint": "^9.20.0",
        "typescript": "^5.7.0",
        "typescript-eslint": "^8.24.0",
        "vitest": "^3.0.0"
      }
    }
  src/port.gen.ts: |
    export type Berth = string;
rule_at: .cursor/rules/api.mdc:12
expect: constraint
catches:
  src/port.gen.ts: |
    export type Berth = number;
passes:
  src/port.gen.ts: |
    export type Berth = number;
  openapi.yaml: |
    openapi: 3.1.0
    components:
      schemas:
        Berth:
          type: number
