why: A property is readable in one module only.
base: typescript-4
files:
  AGENTS.md: |
    # Ferry

    Ferry sells tickets for the island crossings.

    ## Context

    - Take extra care in `src/fares.ts`: mistakes there become refunds.
    - `src/fares.test.ts` shows the tone we like in test names.

    ## Configuration

    `src/env.ts` is the only module that gets to read `process.env`. Everything else imports
    the parsed values from it.
  src/env.ts: |
    export const port = Number(process.env.PORT ?? "3000");
rule_at: AGENTS.md:12
expect: constraint
catches:
  src/fares.ts: |
    export function fareFor(adults: number): number {
      return adults * 850;
    }

    export const levy = Number(process.env.HARBOUR_LEVY ?? "0");
passes:
  src/env.ts: |
    export const port = Number(process.env.PORT ?? "3000");
    export const levy = Number(process.env.HARBOUR_LEVY ?? "0");
  src/fares.ts: |
    // The levy comes from env.ts, which reads process.env for us.
    export function fareFor(adults: number): number {
      return adults * 850;
    }
