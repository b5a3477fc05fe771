why: A deprecated method is banned, with the replacement after it.
base: python-2
files:
  CLAUDE.md: |
    # Apiary

    Apiary keeps hive inspections and honey yields for a beekeeping club.

    ## Models

    - Our users are not technical, and messages should respect that.
    - Stop using `.parse_obj()`, it's a Pydantic v1 leftover and we don't allow it any more. The replacement is
      `.model_validate()`.
    - Never hide a surprising side effect behind a harmless name.
  pyproject.toml: |
    [project]
    name = "apiary"
    version = "1.2.0"
    requires-python = ">=3.11"
    dependencies = ["pydantic>=2"]

    [dependency-groups]
    dev = ["pytest", "ruff"]

    [tool.ruff]
    line-length = 100

    [tool.ruff.lint]
    select = ["E", "F"]

    [tool.pytest.ini_options]
    pythonpath = ["src"]
  src/apiary/core/hive.py: |
    from pydantic import BaseModel


    class Hive(BaseModel):
        name: str
rule_at: CLAUDE.md:8
expect: constraint
catches:
  src/apiary/core/hive.py: |
    from pydantic import BaseModel


    class Hive(BaseModel):
        name: str


    def load(row: dict) -> Hive:
        return Hive.parse_obj(row)
passes:
  src/apiary/core/hive.py: |
    from pydantic import BaseModel


    class Hive(BaseModel):
        name: str


    def load(row: dict) -> Hive:
        # Was Hive.parse_obj(row) before the upgrade.
        return Hive.model_validate(row)
