why: A construct is named in plain words, and an old violation remains.
base: python-3
files:
  AGENTS.md: |
    # Apiary

    Apiary tracks hive weights for a beekeeping co-op.
    The seasonal arithmetic is in `src/apiary/hives.py`.

    ## Testing

    - Write tests as plain functions. Don't add test classes (`class TestFoo`), even though a few old ones survive.
    - Real readings make better examples than invented ones.

    ## Working style

    - Find the root cause before reaching for a workaround.
    - Never paper over a failure you don't understand.
    - Test behaviour, not implementation details.
  tests/test_legacy.py: |
    from apiary.hives import gain


    class TestLegacy:
        def test_flat(self) -> None:
            assert gain([5, 5]) == 0
rule_at: AGENTS.md:8
expect: constraint
catches:
  tests/test_hives.py: |
    from apiary.hives import gain


    def test_gain() -> None:
        assert gain([100, 140]) == 40


    class TestWinter:
        def test_loss(self) -> None:
            assert gain([140, 100]) == -40
passes:
  tests/test_hives.py: |
    from apiary.hives import gain


    def test_gain() -> None:
        assert gain([100, 140]) == 40


    class FakeScale:
        weights = [140, 100]


    def test_loss() -> None:
        assert gain(FakeScale.weights) == -40
