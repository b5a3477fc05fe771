why: A call follows do not, but only one motive for it is forbidden.
base: typescript-3
files:
  AGENTS.md: |
    # Matinee

    Matinee is the box office of a two-screen cinema. `src/seats.ts` models the auditorium.

    ## General advice

    - If the task is growing, stop and check in.
    - Always explain a surprising decision to the reviewer.
    - Prefer boring solutions to clever ones.

    ## Timing

    - The foyer screens refresh on their own schedule.
    - Do not use `setTimeout()` to hide a race that you haven't understood.
rule_at: AGENTS.md:14
expect: nothing
