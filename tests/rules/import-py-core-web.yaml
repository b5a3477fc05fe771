why: A one-way dependency between two of the project's packages.
base: python-2
files:
  AGENTS.md: |
    # Apiary

    Apiary keeps hive inspections and honey yields for a beekeeping club.

    ## Layers

    - `apiary.web` renders the pages.
    - Nothing in `src/apiary/core/` may import from `apiary.web`.
    - Tests should read like a description of the behaviour.
rule_at: AGENTS.md:8
expect: constraint
catches:
  src/apiary/core/report.py: |
    from apiary.web.pages import summary


    def line() -> str:
        return summary(40, 31)
passes:
  src/apiary/web/report.py: |
    from apiary.web.pages import summary


    def line() -> str:
        return summary(40, 31)
  src/apiary/core/report.py: |
    """Figures that apiary.web shows."""

    from apiary.core.honey import harvest


    def kilos() -> float:
        return harvest(40, 31)
