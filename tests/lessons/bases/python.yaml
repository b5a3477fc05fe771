.github/workflows/ci.yml: |
  name: CI
  on: pull_request
  jobs:
    lint:
      runs-on: ubuntu-latest
      steps:
        - uses: actions/checkout@v4
        - run: pip install ruff
        - run: ruff check .
app/__init__.py: |
  """The shop."""
constraints/ruff-check.yaml: |
  rule: The code passes ruff check.
  enforcement: deterministic
  tool: ruff-check
pyproject.toml: |
  [project]
  name = "shop"
  version = "1.0.0"
  requires-python = ">=3.11"

  [tool.ruff.lint]
  select = ["E", "F"]
