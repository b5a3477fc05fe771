why: The banned module's name is the last part of the wanted one.
base: python-2
files:
  CONTRIBUTING.md: |
    # Apiary

    Apiary keeps hive inspections and honey yields for a beekeeping club.

    ## Tests

    - Import `unittest.mock`, never the third-party `mock` package.
    - The oldest parts of the code date from a weekend prototype.
    - Leave a module a little clearer than you found it.
rule_at: CONTRIBUTING.md:7
expect: constraint
catches:
  tests/test_pages.py: |
    from mock import Mock


    def test_scale() -> None:
        assert Mock(kg=3).kg == 3
passes:
  tests/test_pages.py: |
    from unittest import mock


    def test_scale() -> None:
        assert mock.Mock(kg=3).kg == 3
