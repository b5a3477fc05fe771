why: A folder takes no new files, though its old ones may be edited.
base: typescript-2
files:
  AGENTS.md: |
    # Gigboard

    Gigboard lists concerts and sells seats for small venues.

    ## The old box office

    - We are winding down `src/legacy/`, so don't add files to it. Fixing the ones already there is fine.
    - Most of the maintainers are volunteers, so reviews can take a week.
    - Avoid cleverness that the next person will have to decode.
  src/legacy/till.ts: |
    export const FLOAT = 50;
rule_at: AGENTS.md:7
expect: constraint
catches:
  src/legacy/vouchers.ts: |
    export const VOUCHER = 10;
passes:
  src/legacy/till.ts: |
    export const FLOAT = 60;
  src/server/vouchers.ts: |
    export const VOUCHER = 10;
