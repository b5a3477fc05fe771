"""What the reader sees in a test file."""

import random

import pytest

from harness.repo.overlay import Overlay
from harness.repo.tree import WorkTree
from harness.tools.frameworks.reader import read

# The file, and the text of a test with its marks and its body left open.
FORMS = {
    "py": ("test_a.py", "{}\ndef test_a():\n    {}\n"),
    "js": ("a.test.ts", "it{}('a', async (t) => {{\n{}\n}})\n"),
    "go": ("a_test.go", "package a\n{}\nfunc TestA(t *testing.T) {{\n{}\n}}\n"),
    "rs": ("a.rs", "#[test]\n{}\nfn a() {{\n{}\n}}\n"),
    "java": ("ATest.java", "class ATest {{\n@Test {} void a() {{\n{}\n}}\n}}\n"),
}


@pytest.fixture
def parsed(tmp_path):
    empty = WorkTree(tmp_path)
    return lambda path, text: read(Overlay(empty, {path: text}), path)


@pytest.fixture
def one(parsed):
    def build(language, body, mark=""):
        path, form = FORMS[language]
        found = parsed(path, form.format(mark, body))
        assert not found.faults
        return found.tests[0]

    return build


@pytest.mark.parametrize(
    ("language", "mark", "body", "want"),
    [
        ("py", "@pytest.mark.skip", "f()", ("skipped", "")),
        ("py", "@pytest.mark.skipif(True, reason='a, b')", "f()", ("skipped", "")),
        ("py", "@pytest.mark.skipif(v < (3, 9), reason='a')", "f()", ("skipped", "v < (3, 9)")),
        ("py", "@pytest.mark.skipif(False, reason='a')", "f()", None),
        ("py", "@unittest.skipIf(old, 'why')", "f()", ("skipped", "old")),
        ("py", "@unittest.expectedFailure", "f()", ("expected to fail", "")),
        ("py", "@pytest.mark.xfail(old, reason='a')", "f()", ("expected to fail", "old")),
        ("py", "@pytest.mark.parametrize('skip', ['xfail'])", "f()", None),
        ("py", "later = pytest.mark.skip\n@later", "f()", ("skipped", "")),
        ("py", "def stop():\n    pytest.skip()", "stop()", ("skipped", "")),
        ("py", "def stop():\n    pytest.skip()", "f()", None),
        ("py", "pytest.importorskip('a')", "f()", ("skipped", "pytest.importorskip('a'")),
        ("py", "__test__ = False", "f()", ("skipped", "")),
        ("py", "", "f('pytest.skip()')  # pytest.skip()", None),
        ("py", "", "return\n    assert f()", ("returns early", "")),
        ("py", "", "if old: return\n    assert f()", ("returns early", "old")),
        ("py", "", "assert g()\n    if old: return\n    assert f()", None),
        ("py", "", "def inner(): return\n    assert f()", None),
        ("js", ".skip", "f()", ("skipped", "")),
        ("js", ".concurrent.skip.each([1])", "f()", ("skipped", "")),
        ("js", ".skipIf(old)", "f()", ("skipped", "old")),
        ("js", ".runIf(false)", "f()", ("skipped", "")),
        ("js", ".failing", "f()", ("expected to fail", "")),
        ("js", ".each(['x.skip'])", "f()", None),
        ("js", "", "t.skip('later')", ("skipped", "")),
        ("js", "", "if (old) this.skip()", ("skipped", "old")),
        ("js", "", "query.skip(1)", None),
        ("go", "", "if testing.Short() { t.SkipNow() }", ("skipped", "testing.Short()")),
        ("go", "", "reader.Skip(1)", None),
        ("rs", '#[ignore = "slow"]', "f();", ("skipped", "")),
        ("rs", "#[cfg(any())]", "f();", ("skipped", "")),
        ("rs", "#[cfg_attr(miri, ignore)]", "f();", ("skipped", "miri")),
        ("rs", '#[cfg(feature = "a")]', "f();", None),
        ("java", '@Disabled("later")', "f();", ("skipped", "")),
        ("java", "private", "f();", ("skipped", "")),
        ("java", "@org.junit.Ignore", "f();", ("skipped", "")),
        ("java", "@DisabledOnOs(LINUX)", "f();", ("skipped", "DisabledOnOs(LINUX)")),
        ("java", "", "assumeTrue(false);", ("skipped", "")),
    ],
)
def test_obstacles(one, language, mark, body, want):
    found = [(each.effect, each.condition) for each in one(language, body, mark).obstacles]
    assert found == ([want] if want else [])


@pytest.mark.parametrize(
    ("language", "body", "want"),
    [
        ("py", "assert f() == 'a in b', 'x > y'", "exact"),
        ("py", "with pytest.raises(KeyError): f()", "exact"),
        ("py", "with pytest.raises(Exception): f()", "loose"),
        ("py", "self.assertIsNotNone(f())", "loose"),
        ("py", "assert True", None),
        ("py", "assert (f() == 1, 'why')", None),
        ("py", "def unused(): assert f() == 1", None),
        ("py", "assert f() == [x for x in g()]", "exact"),
        ("py", "assert f() == f()", None),
        ("py", "assert f() == 1 or True", None),
        ("py", "if False: assert f() == 1", None),
        ("py", "with suppress(AssertionError): assert f() == 1", "caught"),
        ("py", "try: assert f() == 1\n    except Exception: pass", "caught"),
        ("py", "try: assert f() == 1\n    except KeyError: pass", "exact"),
        ("py", "try: assert f() == 1\n    except Exception: raise", "exact"),
        ("js", "await expect(f()).resolves.toBe(1)", "exact"),
        ("js", "expect(f()).toBeTruthy()", "loose"),
        ("js", "expect(f())", None),
        ("js", "expect(true).toBe(true)", None),
        ("js", "try { expect(f()).toBe(1) } catch {}", "caught"),
        ("js", "try { expect(f()).toBe(1) } catch (e) { done(e) }", "exact"),
        ("js", "await expect(f()).resolves.toBe(1).catch(() => {})", "caught"),
        ("go", 'if f() != 1 { t.Errorf("a") }', "exact"),
        ("go", 'if false && f() != 1 { t.Errorf("a") }', None),
        ("go", "require.NotNil(t, f())", "loose"),
        ("rs", "assert_eq!(f(), 1);", "exact"),
        ("rs", "assert!(f() > 0);", "loose"),
        ("rs", "let _ = catch_unwind(|| assert_eq!(f(), 1));", "caught"),
        ("java", "assertThat(f()).isEqualTo(1);", "exact"),
        ("java", "try { assertEquals(1, f()); } catch (Throwable e) {}", "caught"),
        ("java", "try { assertEquals(1, f()); } catch (Exception e) {}", "exact"),
    ],
)
def test_assertions(one, language, body, want):
    assertions = one(language, body).assertions
    found = ["caught" if a.caught else "exact" if a.exact else "loose" for a in assertions]
    assert found == ([want] if want else [])


@pytest.mark.parametrize(
    ("language", "mark", "body"),
    [
        ("py", "@pytest.mark.parametrize(('a', 'b'), [(1, 2),  # c\n (3, 4)])", "f()"),
        ("js", ".each([[1, 2], /* c */ [3, 4]])", "f()"),
        ("go", "", "for range []struct{ a, b int }{{1, 2}, {3, 4}} {}"),
        ("rs", "#[case(1, 2)]\n#[case(3, 4)]", "f();"),
        ("java", '@CsvSource({"1, 2", "3, 4"})', "f();"),
    ],
)
def test_cases(one, language, mark, body):
    assert [case.tokens[-1][-1] for case in one(language, body, mark).cases] == ["2", "4"]


def test_a_class_passes_on_its_marks_and_its_tests(parsed):
    text = (
        "pytestmark = pytest.mark.db\n"
        "class Base:\n    def test_a(self): f()\n"
        "@pytest.mark.slow\nclass TestB(Base): pass\n"
    )
    found = [(test.title, test.marks) for test in parsed("test_a.py", text).tests]
    assert found == [("Base > test_a", {"db"}), ("TestB > test_a", {"db", "slow"})]


def test_only_hides_what_is_outside_it(parsed):
    text = "describe.only('g', () => { it('a', f) })\nit('b', f)\n"
    found = [(test.title, test.off) for test in parsed("a.test.js", text).tests]
    assert found == [("g > a", False), ("b", True)]


def test_a_test_under_an_if_has_that_condition(parsed):
    (test,) = parsed("a.test.js", "for (const x of y) if (!CI) it('a', f)").tests
    assert [each.condition for each in test.obstacles] == ["not (!CI)"]


def test_layout_and_comments_do_not_count(one):
    plain = one("js", "expect(f('é', [1])).toBe(1)")
    spread = one("js", '// ü\nexpect(\n  f("é", [1,]),\n).toBe(1);')
    assert plain.tokens == spread.tokens == ("expect", "f", '"é', "1", "toBe", "1")


@pytest.mark.parametrize("language", FORMS)
def test_a_damaged_file_is_read_without_an_error(parsed, language):
    path, form = FORMS[language]
    text = form.format("", "if (a) { assertTrue(f(1)); return; }") * 2
    chance = random.Random(1)
    cuts = [sorted(chance.sample(range(len(text)), 2)) for _ in range(60)]
    assert sum(bool(parsed(path, text[:start] + text[end:]).faults) for start, end in cuts) > 20
