why: Two subcommands are banned after the reason, and a third is allowed.
base: typescript-3
files:
  .cursor/rules/database.mdc: |
    ---
    description: Database safety
    globs:
    alwaysApply: true
    ---

    Matinee is the box office of a two-screen cinema.

    ## Database

    The dev database is shared with the box office, so don't run `prisma migrate reset` or `prisma db push`.
    `prisma migrate status` only reads.

    ## What reviewers look for

    - If the task is growing, stop and check in.
    - Look for an existing helper before writing your own.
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
        "vitest": "^3.0.0",
        "prisma": "^6.4.0"
      }
    }
rule_at: .cursor/rules/database.mdc:11
expect: constraint
blocks:
- prisma migrate reset
- npx prisma migrate reset --force
- prisma db push --accept-data-loss
allows:
- npx prisma migrate status
- prisma generate
- git push
- echo "prisma db push is banned"
