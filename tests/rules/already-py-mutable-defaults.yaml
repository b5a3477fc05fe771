why: Ruff's B group holds B006, and CI runs ruff.
base: python-2
files:
  AGENTS.md: |
    # Apiary

    Apiary keeps hive inspections and honey yields for a beekeeping club.

    ## Python
    - Leave a module a little clearer than you found it.
    - No mutable default arguments (`def f(x=[])`).
    - Always consider what happens when the input is empty.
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
    select = ["E", "F", "B"]

    [tool.pytest.ini_options]
    pythonpath = ["src"]
rule_at: AGENTS.md:7
expect: enforced
