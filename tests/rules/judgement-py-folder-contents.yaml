why: A firm word and a real path, but the banned content needs a reader.
base: python-3
files:
  .github/copilot-instructions.md: |
    # Apiary agent guide

    Apiary tracks hive weights for a beekeeping co-op.
    The seasonal arithmetic is in `src/apiary/hives.py`.

    ## Structure

    - Modules are named after things a beekeeper would recognise.
    - Never let `src/apiary/util.py` become a dumping ground for unrelated helpers.

    ## Mindset

    - Find the root cause before reaching for a workaround.
    - Test behaviour, not implementation details.
  src/apiary/util.py: |
    def kilos(grams: int) -> float:
        return grams / 1000
rule_at: .github/copilot-instructions.md:9
expect: nothing
