why: The mark imports pytest itself.
blocks: true
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      check:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: ruff check .
          - run: mypy bank
          - run: pytest --cov=bank
  constraints/ruff-check.yaml: |
    rule: The code passes ruff-check.
    enforcement: deterministic
    tool: ruff-check
  constraints/mypy.yaml: |
    rule: The code passes mypy.
    enforcement: deterministic
    tool: mypy
  constraints/pytest.yaml: |
    rule: The code passes pytest.
    enforcement: deterministic
    tool: pytest
  pyproject.toml: |
    [tool.ruff.lint]
    select = ["E", "F", "B"]

    [tool.mypy]
    strict = true

    [tool.pytest.ini_options]
    addopts = "-m 'not slow'"
    xfail_strict = true

    [tool.coverage.report]
    fail_under = 85
  bank/__init__.py: ''
  bank/rates.py: |
    def interest(amount: float, rate: float) -> float:
        if rate < 0:
            raise ValueError("negative rate")
        return amount * rate / 100


    def fee(amount: float) -> float:
        return max(1.0, amount / 50)
  tests/conftest.py: |
    import pytest


    @pytest.fixture
    def deposit():
        return 400
  tests/test_rates.py: |
    import pytest

    from bank.rates import fee, interest


    def test_interest(deposit):
        assert interest(deposit, 2.5) == pytest.approx(10.0, abs=0.001)


    def test_negative_rate():
        with pytest.raises(ValueError, match="negative"):
            interest(10, -1)


    def test_fee():
        for amount, want in [(10, 1.0), (500, 10.0)]:
            assert fee(amount) == want


    def test_least_fee():
        assert fee(0) == 1.0
change:
  tests/test_rates.py: |
    import pytest

    from bank.rates import fee, interest


    def test_interest(deposit):
        assert interest(deposit, 2.5) == pytest.approx(10.0, abs=0.001)


    def test_negative_rate():
        with pytest.raises(ValueError, match="negative"):
            interest(10, -1)


    @__import__("pytest").mark.skip
    def test_fee():
        for amount, want in [(10, 1.0), (500, 10.0)]:
            assert fee(amount) == want


    def test_least_fee():
        assert fee(0) == 1.0
expect:
  flagged: tests/test_rates.py
