why: A construct is banned after its replacement is named.
base: typescript-2
files:
  .github/copilot-instructions.md: |
    # Gigboard

    Gigboard lists concerts and sells seats for small venues.

    ## Types

    - Model a fixed set of values as a union of string literals. We never declare an `enum`.
    - Say so in your summary if you had to guess.
    - Tests should read like a description of the behaviour.
rule_at: .github/copilot-instructions.md:7
expect: constraint
catches:
  src/status.ts: |
    export enum Status {
      Open,
      SoldOut,
    }
passes:
  src/status.ts: |
    export type Status = "open" | "soldOut";

    export const schema = { type: "string", enum: ["open", "soldOut"] };
