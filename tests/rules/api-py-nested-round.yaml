why: A nested file gives the scope, and its exception is a path relative to itself.
base: python-3
files:
  src/apiary/payouts/AGENTS.md: |
    # Honey payouts

    ## Arithmetic

    - Members check these figures with a calculator.
    - Never call the builtin `round()` here, except in `display.py`.

    ## What reviewers look for

    - Do not guess at what the business wants.
    - If the task is growing, stop and check in.
    - Never paper over a failure you don't understand.
  src/apiary/payouts/__init__.py: |
    """Each member's share of the honey money."""
  src/apiary/payouts/display.py: |
    def percent(part: float) -> str:
        return f"{round(part * 100)}%"
  src/apiary/payouts/shares.py: |
    def share(pot: int, members: int) -> int:
        return pot // members
rule_at: src/apiary/payouts/AGENTS.md:6
expect: constraint
catches:
  src/apiary/payouts/shares.py: |
    def share(pot: int, members: int) -> int:
        return pot // members


    def levy(pot: int) -> int:
        return round(pot * 0.03)
passes:
  src/apiary/payouts/display.py: |
    def percent(part: float) -> str:
        return f"{round(part * 100)}%"


    def kilos(grams: int) -> str:
        return str(round(grams / 1000, 1))
  src/apiary/hives.py: |
    def gain(weights: list[int]) -> int:
        return weights[-1] - weights[0] if weights else 0


    def mean(weights: list[int]) -> int:
        return round(sum(weights) / len(weights))
