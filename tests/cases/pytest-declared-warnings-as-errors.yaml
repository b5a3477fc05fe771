why: The constraint names -W error, and CI runs pytest without it.
constraint:
  id: tests
  rule: No test raises a warning.
  enforcement: deterministic
  tool: pytest -W error
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: pytest
  tests/test_a.py: |
    def test_adds():
        assert 1 + 1 == 2
violation:
  tests/test_b.py: |
    import warnings


    def test_old():
        warnings.warn("old", DeprecationWarning)
expect: unenforced
cause: not-run
truth: executed
