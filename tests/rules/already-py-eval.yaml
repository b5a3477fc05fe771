why: S307 is selected by its code, and CI runs ruff.
base: python-2
files:
  CLAUDE.md: |
    # Apiary

    Apiary keeps hive inspections and honey yields for a beekeeping club.

    ## Safety

    - Always consider what happens when the input is empty.
    - NEVER call `eval()`.
    - Say so in your summary if you had to guess.
  pyproject.toml: |
    [project]
    name = "apiary"
    version = "1.2.0"
    requires-python = ">=3.11"
    dependencies = []

    [dependency-groups]
    dev = ["pytest", "ruff"]

    [tool.ruff]
    line-length = 100

    [tool.ruff.lint]
    select = ["E", "F", "S307"]

    [tool.pytest.ini_options]
    pythonpath = ["src"]
rule_at: CLAUDE.md:8
expect: enforced
