why: An override lets one module go without annotations.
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

    [tool.mypy]
    strict = true

    [[tool.mypy.overrides]]
    module = "shop.cart"
    disallow_untyped_defs = false

    [tool.pyright]
    typeCheckingMode = "strict"
expect:
  flagged: pyproject.toml
