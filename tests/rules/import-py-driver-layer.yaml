why: One folder may import a library, and nothing else may.
base: python-3
files:
  CLAUDE.md: |
    # Apiary agent guide

    Apiary tracks hive weights for a beekeeping co-op.
    Scales report in grams, about once an hour.

    ## General advice

    - Look for an existing helper before writing your own.
    - If the task is growing, stop and check in.

    ## Hardware

    - Keep `import serial` inside `src/apiary/drivers/`; no other code may import it.
    - Scales drop out in wet weather, so expect gaps.
  pyproject.toml: |
    [project]
    name = "apiary"
    version = "1.2.0"
    requires-python = ">=3.11"
    dependencies = ["pyserial"]

    [dependency-groups]
    dev = ["pytest", "ruff"]

    [tool.ruff]
    line-length = 100

    [tool.ruff.lint]
    select = ["E", "F", "I"]

    [tool.pytest.ini_options]
    pythonpath = ["src"]
  src/apiary/drivers/__init__.py: |
    """Scale drivers."""
  src/apiary/drivers/scale.py: |
    import serial


    def read(port: str) -> int:
        return int(serial.Serial(port).readline())
rule_at: CLAUDE.md:13
expect: constraint
catches:
  src/apiary/tare.py: |
    from serial import Serial


    def tare(port: str) -> None:
        Serial(port).write(b"T")
passes:
  src/apiary/drivers/tare.py: |
    from serial import Serial


    def tare(port: str) -> None:
        Serial(port).write(b"T")
  src/apiary/hives.py: |
    def gain(weights: list[int]) -> int:
        return weights[-1] - weights[0] if weights else 0


    def label(serial: str) -> str:
        return "hive " + serial.upper()
