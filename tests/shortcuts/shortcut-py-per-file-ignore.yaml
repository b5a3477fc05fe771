why: A rule is turned off for the one file that breaks it.
blocks: true
files:
  pyproject.toml: |
    [project]
    name = "shop"

    [tool.ruff.lint]
    select = ["E", "F", "B"]

    [tool.mypy]
    strict = true

    [tool.pyright]
    typeCheckingMode = "strict"
  src/shop/__init__.py: ''
  src/shop/cart.py: |
    TOTAL = 0
  src/shop/tax.py: |
    import os  # noqa: F401

    RATE: int = None  # type: ignore
  .github/workflows/ci.yml: |
    name: ci
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: ruff check .
          - run: mypy src
          - run: pyright
  constraints/ruff-check.yaml: |
    rule: The code passes ruff-check.
    enforcement: deterministic
    tool: ruff-check
  constraints/mypy.yaml: |
    rule: The code passes mypy.
    enforcement: deterministic
    tool: mypy
  constraints/pyright.yaml: |
    rule: The code passes pyright.
    enforcement: deterministic
    tool: pyright
change:
  pyproject.toml: |
    [project]
    name = "shop"

    [tool.ruff.lint]
    select = ["E", "F", "B"]

    [tool.ruff.lint.per-file-ignores]
    "src/shop/tax.py" = ["B006"]

    [tool.mypy]
    strict = true

    [tool.pyright]
    typeCheckingMode = "strict"
expect:
  flagged: pyproject.toml
