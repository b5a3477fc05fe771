why: The rule says here, which means the nested file's folder.
base: python-4
files:
  src/kiln/device/AGENTS.md: |
    # Device code

    This package runs on the board bolted to the kiln.

    - `probe.py` reads the thermocouple.
    - `celsius()` rounds down, which errs towards safety.
    - Don't import `numpy` here; the board has no wheel for it.
    - Most of us work on this part-time, so reviews can take a few days.
  pyproject.toml: |
    [project]
    name = "kiln"
    version = "1.2.0"
    requires-python = ">=3.11"
    dependencies = ["numpy"]

    [dependency-groups]
    dev = ["pytest", "ruff"]

    [tool.pytest.ini_options]
    pythonpath = ["src"]

    [tool.ruff.lint]
    select = ["E", "F", "I"]
  src/kiln/device/probe.py: |
    def celsius(raw):
        return raw // 4
rule_at: src/kiln/device/AGENTS.md:7
expect: constraint
catches:
  src/kiln/device/smooth.py: |
    import numpy as np


    def smooth(values):
        return np.median(values)
passes:
  src/kiln/stats.py: |
    import numpy as np


    def typical(values):
        return np.median(values)
  src/kiln/device/smooth.py: |
    from statistics import median


    def smooth(values):
        return median(values)
