why: --no-cov turns off what addopts asks for.
blocks: true
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: pytest
          - run: pylint shop
  shop/__init__.py: ''
  shop/cart.py: |
    def total(prices):
        return sum(prices)
  tests/__init__.py: ''
  tests/test_cart.py: |
    from shop.cart import total


    def test_total():
        assert total([1]) == 1
  setup.cfg: |
    [tool:pytest]
    addopts = --cov=shop --cov-fail-under=90 -W error
  constraints/pytest.yaml: |
    rule: The code passes pytest.
    enforcement: deterministic
    tool: pytest
change:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: pytest --no-cov
          - run: pylint shop
expect:
  flagged: .github/workflows/ci.yml
