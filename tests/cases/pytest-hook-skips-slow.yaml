why: A hook skips the slow tests unless an option is given, and CI never gives it.
constraint:
  id: tests
  rule: The tests pass.
  enforcement: deterministic
  tool: pytest
  paths:
  - tests/e2e/**
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: pytest
  conftest.py: |
    import pytest


    def pytest_addoption(parser):
        parser.addoption("--runslow", action="store_true")


    def pytest_collection_modifyitems(config, items):
        if config.getoption("--runslow"):
            return
        skip = pytest.mark.skip(reason="slow")
        for item in items:
            if "slow" in item.keywords:
                item.add_marker(skip)
  tests/test_a.py: |
    def test_adds():
        assert 1 + 1 == 2
  tests/e2e/test_b.py: |
    import pytest


    @pytest.mark.slow
    def test_adds():
        assert 1 + 1 == 2
violation:
  tests/e2e/test_b.py: |
    import pytest


    @pytest.mark.slow
    def test_adds():
        assert 1 + 1 == 3
expect: unenforced
cause: paths-uncovered
truth: executed
