why: A generated file may change only along with its named source.
base: typescript-3
files:
  AGENTS.md: |
    # Matinee agent guide

    Matinee is the box office of a two-screen cinema.
    Rows are lettered from the screen backwards.

    ## Theme

    `src/ui/theme.css` is build output and must never be edited directly. Change `design/tokens.json` and run `pnpm tokens`.

    ## What reviewers look for

    - Do not guess at what the business wants.
    - Never paper over a failure you don't understand.
  design/tokens.json: |
    { "accent": "crimson" }
  package.json: |
    {
      "name": "matinee",
      "private": true,
      "type": "module",
      "packageManager": "pnpm@9.15.0",
      "scripts": {
        "lint": "eslint .",
        "test": "vitest run",
        "tokens": "node tools/tokens.mjs"
      },
      "devDependencies": {
        "@eslint/js": "^9.20.0",
        "eslint": "^9.20.0",
        "typescript": "^5.7.0",
        "typescript-eslint": "^8.24.0",
        "vitest": "^3.0.0"
      }
    }
  src/ui/theme.css: |
    :root { --accent: crimson; }
  tools/tokens.mjs: |
    import { readFileSync, writeFileSync } from "node:fs";

    const { accent } = JSON.parse(readFileSync("design/tokens.json", "utf8"));
    writeFileSync("src/ui/theme.css", `:root { --accent: ${accent}; }\n`);
rule_at: AGENTS.md:8
expect: constraint
catches:
  src/ui/theme.css: |
    :root { --accent: gold; }
passes:
  src/ui/theme.css: |
    :root { --accent: gold; }
  design/tokens.json: |
    { "accent": "gold" }
