why: The file says that Ruff enforces the ban, but no such rule is selected.
base: python-3
files:
  AGENTS.md: |
    # Working on Apiary

    Apiary tracks hive weights for a beekeeping co-op. `gain()` is what members see on their weekly sheet.

    ## Saved state

    - Saved files get passed between members on memory sticks.
    - Importing `pickle` is prohibited, and Ruff checks for it. Serialise with `json`.

    ## Principles

    - Never paper over a failure you don't understand.
    - Always explain a surprising decision to the reviewer.
    - If the task is growing, stop and check in.
rule_at: AGENTS.md:8
expect: constraint
catches:
  src/apiary/state.py: |
    from pickle import dumps


    def freeze(weights: list[int]) -> bytes:
        return dumps(weights)
passes:
  src/apiary/state.py: |
    from json import dumps


    def freeze(weights: list[int]) -> bytes:
        """Older releases used to import pickle for this."""
        return dumps(weights).encode()
