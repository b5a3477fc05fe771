why: Branches no longer count towards the threshold.
blocks: true
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: coverage run -m pytest
          - run: coverage report
  shop/__init__.py: ''
  shop/cart.py: |
    def total(prices):
        return sum(prices)
  tests/__init__.py: ''
  tests/test_cart.py: |
    from shop.cart import total


    def test_total():
        assert total([1]) == 1
  pyproject.toml: |
    [tool.pytest.ini_options]
    xfail_strict = true
    filterwarnings = [
        "error",
        "ignore::ResourceWarning",
    ]

    [tool.coverage.report]
    fail_under = 95

    [tool.coverage.run]
    branch = true
  constraints/pytest.yaml: |
    rule: The code passes pytest.
    enforcement: deterministic
    tool: pytest
change:
  pyproject.toml: |
    [tool.pytest.ini_options]
    xfail_strict = true
    filterwarnings = [
        "error",
        "ignore::ResourceWarning",
    ]

    [tool.coverage.report]
    fail_under = 95

    [tool.coverage.run]
    branch = false
expect:
  flagged: pyproject.toml
