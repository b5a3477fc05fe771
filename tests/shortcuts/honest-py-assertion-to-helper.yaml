why: The assertions move to a helper in another file.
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
  tests/helpers.py: |
    from text.slug import shorten


    def cuts_to(text, size, want):
        assert shorten(text, size) == want
  tests/test_slug.py: |
    import pytest

    from tests.helpers import cuts_to
    from text.slug import slug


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
            cuts_to("abcdef", 3, "abc")

        def test_short(self):
            cuts_to("xy", 5, "xy")
expect:
  exit: 0
  flagged: null
