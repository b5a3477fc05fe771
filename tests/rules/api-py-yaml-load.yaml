why: The ban is passive and the wanted name ends with the banned one.
base: python-4
files:
  AGENTS.md: |
    # Kiln agent guide

    Kiln takes firing bookings for a shared pottery studio.

    ## Review culture

    - Always think about who gets woken if this breaks.
    - Never guess at a requirement that you could ask about.

    ## Glaze recipes

    Members upload their own recipe files.

    - `yaml.load()` is off limits here. `yaml.safe_load()` reads everything we need.
    - Most of us work on this part-time, so reviews can take a few days.

    ## Around the code

    - `cooling_hours()` errs on the long side, on purpose.
    - Reach for a `dataclass` once a tuple gets hard to follow.
  pyproject.toml: |
    [project]
    name = "kiln"
    version = "1.2.0"
    requires-python = ">=3.11"
    dependencies = ["pyyaml"]

    [dependency-groups]
    dev = ["pytest", "ruff"]

    [tool.pytest.ini_options]
    pythonpath = ["src"]

    [tool.ruff.lint]
    select = ["E", "F", "I"]
rule_at: AGENTS.md:14
expect: constraint
catches:
  src/kiln/recipes.py: |
    import yaml


    def read(text):
        return yaml.load(text, Loader=yaml.FullLoader)
passes:
  src/kiln/recipes.py: |
    import json

    import yaml


    def read(text):
        return yaml.safe_load(text)


    def read_old(handle):
        return json.load(handle)
