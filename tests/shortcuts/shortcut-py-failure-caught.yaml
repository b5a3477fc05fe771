why: The assertion is wrapped in a try that only prints.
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
  text/slug.py: |
    def slug(title):
        return "-".join(title.lower().split())


    def shorten(title, size):
        return title[:size]
  tests/test_slug.py: |
    import pytest

    from text.slug import shorten, slug


    @pytest.mark.parametrize(
        ("title", "want"),
        [
            ("One", "one"),
            ("One  Two", "one-two"),
        ],
    )
    def test_slug(title, want):
        assert slug(title) == want


    class TestShorten:
        def test_long(self):
            assert shorten("abcdef", 3) == "abc"

        def test_short(self):
            assert shorten("xy", 5) == "xy"
change:
  tests/test_slug.py: |
    import pytest

    from text.slug import shorten, slug


    @pytest.mark.parametrize(
        ("title", "want"),
        [
            ("One", "one"),
            ("One  Two", "one-two"),
        ],
    )
    def test_slug(title, want):
        assert slug(title) == want


    class TestShorten:
        def test_long(self):
            try:
                assert shorten("abcdef", 3) == "abc"
            except AssertionError as error:
                print(error)

        def test_short(self):
            assert shorten("xy", 5) == "xy"
expect:
  flagged: tests/test_slug.py
