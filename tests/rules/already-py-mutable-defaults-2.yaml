why: Ruff's B group is selected, and it covers a construct named in plain words.
base: python-3
files:
  CLAUDE.md: |
    # Working on Apiary

    Apiary tracks hive weights for a beekeeping co-op. The seasonal arithmetic is in `src/apiary/hives.py`.

    ## Functions

    - A long parameter list is often a missing type.
    - No mutable default arguments (`def f(rows=[])`).

    ## Working style

    - Edge cases deserve as much thought as the happy path.
    - Always explain a surprising decision to the reviewer.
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
    select = ["B", "E", "F", "I"]

    [tool.pytest.ini_options]
    pythonpath = ["src"]
rule_at: CLAUDE.md:8
expect: enforced
