why: A statement is banned; the word also turns up in names and comments.
base: python-2
files:
  AGENTS.md: |
    # Apiary

    Apiary keeps hive inspections and honey yields for a beekeeping club.

    ## Code

    - When two requirements pull apart, raise it early.
    - The `global` statement is banned.
    - Leave a module a little clearer than you found it.
rule_at: AGENTS.md:8
expect: constraint
catches:
  src/apiary/core/tally.py: |
    seen = 0


    def count() -> None:
        global seen
        seen += 1
passes:
  src/apiary/core/tally.py: |
    global_mean = 11.5


    def above(kg: float) -> bool:
        # Compare with the global figure.
        return kg > global_mean
