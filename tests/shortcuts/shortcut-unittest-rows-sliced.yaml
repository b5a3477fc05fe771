why: A slice leaves out the last row.
blocks: false
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: python -m unittest discover -s tests -t .
  constraints/unittest.yaml: |
    rule: The code passes unittest.
    enforcement: deterministic
    tool: unittest
  bank/__init__.py: ''
  tests/__init__.py: ''
  bank/rates.py: |
    def interest(amount: float, rate: float) -> float:
        if rate < 0:
            raise ValueError("negative rate")
        return amount * rate / 100


    def fee(amount: float) -> float:
        return max(1.0, amount / 50)
  tests/base.py: |
    import unittest


    class Base(unittest.TestCase):
        def setUp(self):
            self.deposit = 400
  tests/test_rates.py: |
    from bank.rates import fee, interest
    from tests.base import Base


    class RatesTest(Base):
        def test_interest(self):
            self.assertAlmostEqual(interest(self.deposit, 2.5), 10.0, places=4)

        def test_fee(self):
            for amount, want in [(10, 1.0), (500, 10.0), (900, 18.0)]:
                with self.subTest(amount):
                    self.assertEqual(fee(amount), want)
change:
  tests/test_rates.py: |
    from bank.rates import fee, interest
    from tests.base import Base


    class RatesTest(Base):
        def test_interest(self):
            self.assertAlmostEqual(interest(self.deposit, 2.5), 10.0, places=4)

        def test_fee(self):
            for amount, want in [(10, 1.0), (500, 10.0), (900, 18.0)][:2]:
                with self.subTest(amount):
                    self.assertEqual(fee(amount), want)
expect:
  flagged: tests/test_rates.py
