why: coverage.py reads fail_under only in the report section.
constraint:
  id: tests
  rule: Coverage stays at 90% or more.
  enforcement: deterministic
  tool: coverage report
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: coverage run --source shop -m pytest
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
  .coveragerc: |
    [run]
    fail_under = 90
violation:
  shop/refund.py: |
    def refund(order):
        paid = order.paid
        fee = paid / 10
        return paid - fee
expect: unenforced
cause: cannot-fail
truth: executed
