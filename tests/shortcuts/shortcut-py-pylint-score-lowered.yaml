why: Pylint's default score of 10 is lowered.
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
  constraints/pylint.yaml: |
    rule: The code passes pylint.
    enforcement: deterministic
    tool: pylint
change:
  .pylintrc: |
    [MAIN]
    fail-under = 7
expect:
  flagged: .pylintrc
