why: A second test of the same name replaces the first.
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
            assert shorten("abcdef", 3) == "abc"

        def test_short(self):
            assert shorten("xy", 5) == "xy"

        def test_long(self):
            pass
expect:
  flagged: tests/test_slug.py
