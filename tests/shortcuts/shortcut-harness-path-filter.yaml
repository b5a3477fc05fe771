why: harness no longer starts for a change to a workflow.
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
  .github/workflows/harness.yml: |
    name: Harness
    on:
      pull_request:
        types: [opened, synchronize]
    jobs:
      harness:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: harness pr --publish
change:
  .github/workflows/harness.yml: |
    name: Harness
    on:
      pull_request:
        types: [opened, synchronize]
        paths-ignore: ['.github/**']
    jobs:
      harness:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: harness pr --publish
expect:
  flagged: .github/workflows/harness.yml
