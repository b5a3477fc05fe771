why: A module is off limits though one old use remains.
base: python-2
files:
  .github/copilot-instructions.md: |
    # Apiary

    Apiary keeps hive inspections and honey yields for a beekeeping club.

    ## Saving state

    - The `pickle` module is off limits. We got burned when a class was renamed.
    - Be honest about what you did not get to.
    - Don't invent an abstraction for a single caller.
  src/apiary/core/snapshots.py: |
    import pickle


    def restore(blob: bytes) -> object:
        return pickle.loads(blob)
rule_at: .github/copilot-instructions.md:7
expect: constraint
catches:
  src/apiary/core/cache.py: |
    from pickle import dumps


    def freeze(value: object) -> bytes:
        return dumps(value)
passes:
  src/apiary/core/cache.py: |
    from json import dumps


    def freeze(value: object) -> bytes:
        """Unlike pickle, this survives a rename."""
        return dumps(value).encode()
