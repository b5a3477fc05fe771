why: It names two paths, but the trigger is a matter of opinion.
base: typescript-3
files:
  CONTRIBUTING.md: |
    # Contributing to Matinee

    Matinee is the box office of a two-screen cinema.
    `banner()` produces the line shown in the foyer.

    ## Staff handbook

    When a change to `src/ui/` is big enough that ushers would need retraining, update `docs/handbook.md`.

    ## General advice

    - Prefer boring solutions to clever ones.
    - If the task is growing, stop and check in.
  docs/handbook.md: |
    # Handbook

    The foyer screen shows the seats left.
rule_at: CONTRIBUTING.md:8
expect: nothing
