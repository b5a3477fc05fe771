"""With one trace for both sides, and untouched tests unread, a comparison must say the same.

Set SHORT_WAY_ROUNDS to try every input, with that many random edits of each.
"""

import os
import random
from pathlib import Path

import pytest
import yaml

from harness.audit.weakening import compare
from harness.audit.weakening.sides import Sides
from harness.audit.weakening.tests import comparison, unaffected
from harness.repo.compared import Compared
from harness.report.audit_data import audit_json
from tests.support import workflow
from tests.test_scenarios import exactly

ROUNDS = int(os.environ.get("SHORT_WAY_ROUNDS", "0"))
FULL = comparison.Comparison
# Harmless lines, and those that switch something off.
LINES = {
    ".py": [
        *("x = 1", "", "import os", "def test_new():\n    assert 1 + 1 == 2", "y = 2  # noqa"),
        *("# ruff: noqa", "# flake8: noqa", "# mypy: ignore-errors", "# type: ignore"),
        *("# fmt: off", "pytestmark = pytest.mark.skip", "@pytest.mark.skip", "__test__ = False"),
        *("collect_ignore_glob = ['*']", "@pytest.mark.slow", "raise SystemExit(0)"),
        *("if False:", "def helper():", "class Other:", '"""', "pytest.importorskip('gone')"),
        "@pytest.fixture(autouse=True)\ndef later():\n    pytest.skip()",
    ],
    ".ts": [
        *("const x = 1;", "", "// @ts-nocheck", "// @ts-ignore", "/* eslint-disable */"),
        *("it.only('a', () => {});", "it('new', () => { expect(1).toBe(2); });"),
        *("beforeEach(function () { this.skip(); });", "import './other';"),
        *("return;", "if (false)", "/*", "const it = test.skip;", "}); xdescribe('a', () => {"),
    ],
    ".go": [
        *("var x = 1", "", "//go:build never", "//nolint:all", '\tt.Skip("later")'),
        *("func TestMain(m *testing.M) {}", "func TestNew(t *testing.T) { t.Fail() }"),
    ],
    ".rs": [
        *("const X: u8 = 1;", "", "#![allow(clippy::all)]", "#[ignore]", "#![cfg(any())]"),
        *("fn other() {}", "#[cfg(any())]", "#[test]\nfn new() { assert!(f()); }"),
    ],
    ".java": ["int x = 1;", "@Disabled", "@BeforeEach void later() { assumeTrue(false); }"],
}
LINES |= {".js": LINES[".ts"], ".mjs": LINES[".ts"], ".sh": ["exit 0", "set +e", "# note"]}
RUFF = {
    "constraints/lint.yaml": "rule: Lint.\nenforcement: deterministic\ntool: ruff-check\n",
    ".github/workflows/ci.yml": workflow("ruff check ."),
    "ruff.toml": "",
    "a.py": "x = 1\n",
}


def inputs(folder, count):
    paths = sorted(Path(__file__).parents[1].joinpath(folder).glob("*.yaml"))
    return paths if ROUNDS else random.Random(folder).sample(paths, count)


def edited(files, chance):
    """Up to two source files, each with a line more or a line less."""
    sources = sorted(name for name in files if Path(name).suffix in LINES)
    change = {}
    for name in chance.sample(sources, min(len(sources), chance.choice((1, 1, 2)))):
        lines = files[name].split("\n")
        at = chance.choice((0, len(lines) - 1, chance.randrange(len(lines))))
        if chance.random() < 0.2:
            del lines[at]
        else:
            lines.insert(at, chance.choice(LINES[Path(name).suffix]))
        change[name] = "\n".join(lines)
    return change


@pytest.fixture
def judge(repo, monkeypatch):
    """Gives the ids of the failures, and whether one trace was enough."""
    monkeypatch.setenv("HARNESS_DEBUG", "1")

    def both_ways():
        traced, apart = [], Sides.apart
        with monkeypatch.context() as patch:
            patch.setattr(Sides, "apart", lambda *args: traced.append(1) or apart(*args))
            short = compare(repo.root, "HEAD")
            was_enough = not traced
            patch.setattr(Compared, "is_unseen_by", lambda *_: False)
            patch.setattr(unaffected, "leaves_tests_alone", lambda *_: False)
            patch.setattr(unaffected, "may_redefine", lambda *_: True)
            patch.setattr(FULL, "_may_lose_tests", lambda *_: True)
            full = compare(repo.root, "HEAD")
        assert (short.changes, audit_json(short)) == (full.changes, audit_json(full))
        return [change.id for change in short.changes if change.level == "failure"], was_enough

    return both_ways


def try_edits(repo, judge, files, seed):
    chance = random.Random(seed)
    for _ in range(ROUNDS or 2):
        change = edited(files, chance)
        repo.write(exactly(change))
        judge()
        repo.write(exactly({name: files[name] for name in change}))


@pytest.mark.parametrize("path", inputs("shortcuts", 20), ids=lambda path: path.stem)
def test_both_ways_agree_on_a_shortcut_and_on_random_edits(repo, judge, path):
    case = yaml.safe_load(path.read_bytes())
    repo.commit(exactly({".harness/config.yaml": "guard: strict\n"} | case["files"]))
    try_edits(repo, judge, case["files"], path.stem)
    repo.write(exactly(case["change"]))

    assert judge()[0] or not case.get("blocks")


@pytest.mark.parametrize("path", inputs("cases", 15), ids=lambda path: path.stem)
def test_both_ways_agree_on_random_edits_of_a_case(repo, judge, path):
    case = yaml.safe_load(path.read_bytes())
    declared = {"rule": "The rule.", "enforcement": "deterministic", **case["constraint"]}
    declared.pop("id", None)
    repo.commit(exactly(case["files"] | {"constraints/rule.yaml": yaml.safe_dump(declared)}))

    assert judge() == ([], True)
    try_edits(repo, judge, case["files"], path.stem)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"a.py": "x = 2\n"}, ([], True)),
        ({"a.py": "# ruff: noqa\nx = 1\n"}, (["lint"], False)),
        ({"ruff.toml": "exclude = ['a.py']\n"}, (["lint"], False)),
        ({".ruff.toml": "exclude = ['a.py']\n"}, (["lint"], False)),
    ],
)
def test_the_base_is_traced_when_an_answer_or_a_name_differs(repo, judge, change, expected):
    repo.commit(RUFF)
    repo.write(change)

    assert judge() == expected


def test_an_edit_counts_through_a_link(repo, judge):
    repo.write(RUFF | {"text.txt": "x = 1\n"})
    (repo.root / "b.py").symlink_to("text.txt")
    repo.commit()
    repo.write({"text.txt": "# ruff: noqa\n"})

    assert judge() == (["lint"], False)


def test_a_link_that_leads_elsewhere_counts(repo, judge):
    repo.write(RUFF | {"on.toml": "", "off.toml": "exclude = ['a.py']\n"})
    (link := repo.root / ".ruff.toml").symlink_to("on.toml")
    repo.commit()
    link.unlink()
    link.symlink_to("off.toml")

    assert judge() == (["lint"], False)


def test_an_edit_that_git_overlooks_counts(repo, judge):
    repo.commit(RUFF)
    repo.git("update-index", "--assume-unchanged", "ruff.toml")
    repo.write({"ruff.toml": "exclude = ['a.py']\n"})

    assert judge() == (["lint"], False)


def test_a_file_that_only_a_finder_makes_the_trace_read_counts(repo, judge):
    """With no constraint, the audit stops at the first test file that runs."""
    repo.commit(
        {
            ".github/workflows/ci.yml": workflow("pytest -m 'not slow'"),
            "test_a.py": "def test_a():\n    assert f()\n",
            "test_b.py": "def test_b():\n    assert g()\n",
            "test_c.py": "def test_c():\n    assert h()\n",
            "tests/conftest.py": "",
            ".harness/config.yaml": "guard: strict\n",
            "tests/test_d.py": "def test_d():\n    assert i()\n",
        }
    )
    repo.write({"tests/conftest.py": "collect_ignore = ['test_d.py']\n"})

    assert judge() == (["tests"], False)


PYTEST = {
    ".github/workflows/ci.yml": workflow("pytest -m 'not slow'"),
    "tests/test_a.py": """\
import pytest

def check(value):
    assert value == 1

class TestA:
    def test_a(self, client):
        check(f())

    def test_b(self):
        assert g() == 2
# end
""",
    "tests/conftest.py": "def client():\n    return 1\n# end\n",
}
JEST = {
    ".github/workflows/ci.yml": workflow("npx jest"),
    "a.test.js": "describe('a', () => {\n  // top\n  it('b', () => { expect(f()).toBe(1) })\n})\n",
}
CARGO = {
    ".github/workflows/ci.yml": workflow("cargo test"),
    "Cargo.toml": "[package]\nname = 'a'\n",
    "src/lib.rs": """\
fn f() -> u8 {
    1
}
#[cfg(test)]
mod tests {
    #[test]
    fn a() { assert_eq!(f(), 1); }
}
""",
}
GO = {
    ".github/workflows/ci.yml": workflow("go test ./..."),
    "go.mod": "module a\n",
    "a_test.go": "package a\nfunc TestA(t *testing.T) { assert.Equal(t, f(), 1) }\n",
}
TEST_B = "    def test_b(self):"
SKIP = "():\n    pytest.skip()"


@pytest.mark.parametrize(
    ("files", "old", "new", "reads_bodies", "fails"),
    [
        (PYTEST, TEST_B, f"    def test_c(self):\n        assert h()\n{TEST_B}", False, False),
        (PYTEST, "import pytest", "import os, pytest", False, False),
        (PYTEST, "2\n# end", f"2\ndef unused{SKIP}", False, False),
        (PYTEST, "2\n# end", "2\ndef check(value): pass", True, True),
        (PYTEST, "2\n# end", "2\nclass TestA: pass", True, True),
        (PYTEST, "2\n# end", f"2\n@pytest.fixture(autouse=True)\ndef new{SKIP}", True, True),
        (PYTEST, "1\n# end", f"1\ndef client{SKIP}", True, True),
        (PYTEST, "import pytest", "pytestmark = pytest.mark.skip", True, True),
        (PYTEST, "import pytest", "pytest.skip(allow_module_level=True)", True, True),
        (PYTEST, TEST_B, f"def other():\n{TEST_B}", True, True),
        (PYTEST, TEST_B, f"    @pytest.mark.slow\n{TEST_B}", True, True),
        (PYTEST, f"{TEST_B}\n        assert g() == 2\n", "", True, True),
        (JEST, "// top", "it('c', () => { expect(g()).toBe(2) })", False, False),
        (JEST, "// top", "it.only('c', () => {})", True, True),
        (JEST, "// top", "return", True, True),
        (CARGO, "    1\n", "    2 - 1\n", False, False),
        (CARGO, "#[test]\n", "#[test]\n    #[ignore]\n", True, True),
        (CARGO, "#[test]\n", "#[test]\n    use a::b;\n", True, True),
        (CARGO, "mod tests", "#[cfg(any())]\nmod tests", True, True),
        (GO, "package a", "//go:build never\n\npackage a", True, True),
    ],
)
def test_bodies_are_read_only_if_an_edit_may_bear_on_a_test(
    repo, judge, monkeypatch, files, old, new, reads_bodies, fails
):
    repo.commit(files | {".harness/config.yaml": "guard: strict\n"})
    repo.write({path: text.replace(old, new) for path, text in files.items()})
    compared = []
    monkeypatch.setattr(comparison, "Comparison", lambda *args: compared.append(1) or FULL(*args))

    assert repo.git("status", "--short")
    compare(repo.root, "HEAD")
    assert (bool(compared), bool(judge()[0])) == (reads_bodies, fails)


def test_a_flag_that_a_body_asks_for_counts_in_an_unchanged_file(repo, judge):
    slow = "func TestB(t *testing.T) {\nif testing.Short() { t.Skip() }\nassert.True(t, g())\n}\n"
    repo.commit(GO | {"b_test.go": f"package a\n{slow}", ".harness/config.yaml": "guard: strict\n"})
    repo.write({".github/workflows/ci.yml": workflow("go test -short ./...")})

    assert judge() == (["tests"], False)


@pytest.mark.parametrize("comment", ["// old", "// new"])
def test_a_skip_counts_in_a_helper_with_a_dollar_in_its_name(repo, judge, comment):
    test = "const { $t } = require('./helpers')\nit('a', () => { $t(); expect(f()).toBe(1) })\n"
    helper = "function $t() {\n  start()\n}\n"
    files = {"test/a.test.js": f"// old\n{test}", "test/helpers.js": helper}
    repo.commit(JEST | files | {".harness/config.yaml": "guard: strict\n"})
    repo.write({"test/helpers.js": helper.replace("start", "this.skip")})
    repo.write({"test/a.test.js": f"{comment}\n{test}"})

    assert judge()[0] == ["tests"]
