why: Discovery does not enter a folder that is no package.
constraint:
  id: tests
  rule: The tests pass.
  enforcement: deterministic
  tool: unittest
  paths:
  - tests/**
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: python -m unittest discover -s tests
  tests/test_a.py: |
    import unittest


    class Sums(unittest.TestCase):
        def test_adds(self):
            self.assertEqual(1 + 1, 2)
  tests/api/test_b.py: |
    import unittest


    class Sums(unittest.TestCase):
        def test_adds(self):
            self.assertEqual(1 + 1, 2)
violation:
  tests/api/test_b.py: |
    import unittest


    class Sums(unittest.TestCase):
        def test_adds(self):
            self.assertEqual(1 + 1, 3)
expect: partial
cause: paths-uncovered
truth: executed
