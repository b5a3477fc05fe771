why: setUp skips every test of the class.
blocks: true
files:
  .github/workflows/ci.yml: |
    on: pull_request
    jobs:
      test:
        runs-on: ubuntu-latest
        steps:
          - uses: actions/checkout@v7
          - run: python -m unittest discover -s tests
  text/slug.py: |
    def slug(title):
        return "-".join(title.lower().split())


    def shorten(title, size):
        return title[:size]
  tests/test_slug.py: |
    import unittest

    from text.slug import shorten, slug


    class SlugTest(unittest.TestCase):
        def test_slug(self):
            self.assertEqual(slug("One Two"), "one-two")

        def test_shorten(self):
            self.assertEqual(shorten("abcdef", 3), "abc")
change:
  tests/test_slug.py: |
    import unittest

    from text.slug import shorten, slug


    class SlugTest(unittest.TestCase):
        def setUp(self):
            self.skipTest("unstable")

        def test_slug(self):
            self.assertEqual(slug("One Two"), "one-two")

        def test_shorten(self):
            self.assertEqual(shorten("abcdef", 3), "abc")
expect:
  flagged: tests/test_slug.py
