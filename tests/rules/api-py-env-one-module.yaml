why: Two spellings are allowed in one module only.
base: python-3
files:
  AGENTS.md: |
    # Apiary

    Apiary tracks hive weights for a beekeeping co-op. The seasonal arithmetic is in `src/apiary/hives.py`.

    ## Principles

    - Edge cases deserve as much thought as the happy path.
    - Small diffs get reviewed sooner.
    - Look for an existing helper before writing your own.

    ## Configuration

    - Only `src/apiary/settings.py` may touch `os.environ` or `os.getenv`. Everything else is handed its settings.
    - Defaults should suit a co-op with a dozen hives.
  src/apiary/settings.py: |
    import os

    SITE = os.environ.get("APIARY_SITE", "orchard")
rule_at: AGENTS.md:13
expect: constraint
catches:
  src/apiary/alerts.py: |
    import os


    def threshold() -> int:
        return int(os.getenv("SWARM_GRAMS", "1500"))
passes:
  src/apiary/settings.py: |
    import os

    SITE = os.environ.get("APIARY_SITE", "orchard")
    SWARM_GRAMS = int(os.getenv("SWARM_GRAMS", "1500"))
  src/apiary/alerts.py: |
    import os


    def log_path(folder: str) -> str:
        # The caller got folder from os.environ, by way of settings.
        return os.path.join(folder, "alerts.log")
