"""Which tests a call runs. Each row lists the tests that are left out; `?` marks a doubt."""

import pytest

from harness.tools.frameworks.reader import read
from harness.tools.logic import MAYBE, NO, YES, evaluate
from tests.tools.calls import check, react, said

PYTHON = {
    "tests/test_a.py": """
        import pytest
        def test_sum(): ...
        @pytest.mark.slow
        def test_tax(): ...
        @pytest.mark.parametrize("kind", ["gift"])
        def test_kinds(kind): ...
        """,
}
SCRIPT = {
    "test/a.test.js": 'describe("cart", () => { it("adds", () => {}); it("taxes", () => {}) })',
    "test/e2e/b.test.js": 'it("pays", () => {})',
}
GO = {
    "go.mod": "module a",
    "a_test.go": """
        package a
        func TestSum(t *testing.T) { t.Run("no items", func(t *testing.T) {}) }
        func TestTax(t *testing.T) {
            if testing.Short() { t.Skip() }
        }
        """,
}
CARGO = '[package]\nname = "a"\n[features]\ndb = []\n'
RUST = {
    "Cargo.toml": CARGO,
    "src/lib.rs": "mod cart;",
    "src/cart.rs": '#[cfg(test)] mod tests { #[test] fn sum() {} #[cfg(feature = "db")] #[test] fn '
    "stored() {} }",
    "tests/api.rs": "#[test] fn serves() {}",
}
HOOK = (
    "import pytest, sys\ndef pytest_collection_modifyitems(config, items):\n for item in items:\n"
)
FIXTURE = """
    @pytest.fixture(autouse=True)
    def gate(request):
        if os.environ.get("CI") and request.node.name == "test_tax":
            pytest.skip()
    """
PROJECTS = """module.exports = { projects: [
    { displayName: "unit", testMatch: ["<rootDir>/test/*.js"] },
    { displayName: "e2e", rootDir: "test/e2e" }] }"""
MERGED = """import { mergeConfig } from "vitest/config"
    export default mergeConfig({ test: { exclude: ["**/e2e"] } }, { test: { exclude: ["x"] } })"""
MAIN = "package a\nfunc TestMain(m *testing.M) {\n\tm.Run()\n\tos.Exit(0)\n}\n"
ROWS = [
    (PYTHON, "pytest --co", {}, "test_sum test_tax test_kinds"),
    (PYTHON, "pytest -k 'not gift'", {}, "test_kinds?"),
    (PYTHON, "pytest --deselect 'tests/test_a.py::test_kinds[gift]'", {}, "test_kinds?"),
    (PYTHON, "pytest -m 'not $X'", {}, ""),
    (
        PYTHON,
        "pytest -m unit",
        {"conftest.py": HOOK + "  item.add_marker(pytest.mark.unit)"},
        "test_sum? test_tax? test_kinds?",
    ),
    (
        PYTHON,
        "pytest",
        {"conftest.py": HOOK + "  if sys.platform == 'a' and 'tax' in item.name: pytest.skip()"},
        "test_tax?",
    ),
    (
        PYTHON,
        "pytest",
        {"conftest.py": "def pytest_ignore_collect(path):\n return str(path).endswith('_a.py')"},
        "test_sum test_tax test_kinds",
    ),
    (PYTHON, "pytest", {"tests/conftest.py": FIXTURE}, "test_tax"),
    (SCRIPT, "jest --testPathIgnorePatterns e2e a.test", {}, "adds taxes pays"),
    (SCRIPT, "jest -t 'CART adds'", {}, "taxes pays"),
    (SCRIPT, "jest -t '^(?!.*taxes)'", {}, "taxes"),
    (SCRIPT, "jest", {"jest.config.js": PROJECTS}, ""),
    (SCRIPT, "jest --selectProjects unit", {"jest.config.js": PROJECTS}, "pays"),
    (SCRIPT, "jest --ignoreProjects unit", {"jest.config.js": PROJECTS}, "adds taxes"),
    (SCRIPT, "vitest run -t CART", {}, "adds taxes pays"),
    (SCRIPT, "vitest run", {"vitest.config.js": MERGED}, "pays"),
    (SCRIPT, "mocha", {}, "pays"),
    (SCRIPT, "mocha --recursive -g /TAX/i --invert", {}, "taxes"),
    (SCRIPT, "mocha --recursive", {".mocharc.yml": "fgrep: cart a"}, "taxes pays"),
    (SCRIPT, "mocha", {"test/c.js": 'it.only("x", () => {})'}, "adds taxes pays"),
    (SCRIPT, "mocha --forbid-only", {"test/c.js": 'it.only("x", () => {})'}, "pays"),
    (SCRIPT, "node-test --test --test-skip-pattern cart", {}, "adds taxes"),
    (GO, "go test -run Sum/other", {}, "no items TestTax"),
    (GO, "go test -run 'Sum/no_items|Tax'", {}, ""),
    (GO, "go test -skip Sum/no_", {}, "no items"),
    (GO, "go test -short", {}, "TestTax"),
    (GO, "go test", {"main_test.go": MAIN}, "TestSum no items TestTax"),
    (GO, "go test", {"main_test.go": MAIN.replace("\tos.Exit(0)\n", "")}, ""),
    (RUST, "cargo test", {}, "stored"),
    (RUST, "cargo test -F db", {}, ""),
    (RUST, "cargo test --all-features --lib", {}, "serves"),
    (RUST, "cargo test --all-features --test api", {}, "sum stored"),
    (RUST, "cargo test --all-features cart::tests::s -- --skip sum", {}, "sum serves"),
    (RUST, "cargo test --all-features -- --exact serves su", {}, "sum stored"),
    (RUST, "cargo test -F db", {"Cargo.toml": CARGO + "[lib]\ntest = false"}, "sum stored"),
    (RUST, "cargo test -F db", {"src/lib.rs": "// mod cart;"}, "sum stored"),
    (RUST, "cargo test -F db", {"src/lib.rs": "#[cfg(windows)]\nmod cart;"}, "sum stored"),
    (RUST, "cargo nextest run -F db -E 'all() - test(sum)'", {}, "sum"),
    (
        RUST,
        "cargo nextest run -F db",
        {".config/nextest.toml": '[profile.default]\ndefault-filter = "not test(/^serv/)"'},
        "serves",
    ),
]


@pytest.mark.parametrize(("suite", "command", "files", "expected"), ROWS, ids=[r[1] for r in ROWS])
def test_left_out(repo, suite, command, files, expected):
    run = check(repo.write(suite | files), command)
    tests = [test for path in suite for test in read(run.tree, path).tests]
    reasons = [(test.name, run.leaves_out(test)) for test in tests]
    left_out = [name + "?" * (said(reason) == "unknown") for name, reason in reasons if reason]
    assert len(tests) == 3
    assert " ".join(left_out) == expected


def test_the_line_that_deselects_is_named(repo):
    run = check(repo.write(PYTHON | {"tox.ini": "[pytest]\naddopts =\n  -q\n  -k tax"}), "pytest")
    first = read(run.tree, "tests/test_a.py").tests[0]
    assert str(run.leaves_out(first).place) == "tox.ini:4"


@pytest.mark.parametrize(
    ("command", "change", "same"),
    [
        ("pytest", {"pyproject.toml": "[project]\nname = 'a'"}, True),
        ("pytest", {"pyproject.toml": "[tool.pytest]\ntestpaths = ['a']"}, False),
        ("pytest", {"tests/conftest.py": "collect_ignore = ['a']"}, False),
        ("jest", {"package.json": '{"name": "a"}'}, True),
        ("jest", {"package.json": '{"jest": {"roots": []}}'}, False),
        ("cargo test", {"Cargo.toml": CARGO + '[dependencies]\nb = "1"'}, True),
        ("cargo test", {"src/lib.rs": ""}, False),
        ("go test", {"main_test.go": MAIN}, False),
    ],
)
def test_selection_differs_only_with_what_selects(repo, command, change, same):
    before = check(repo.write(RUST), command).selection()
    assert (check(repo.write(change), command).selection() == before) == same


@pytest.mark.parametrize(
    ("command", "text", "expected"),
    [
        ("jest", 'describe.only.each([1])("a", () => {})', "rule-off"),
        ("jest", '/*\nit.only("a")\n*/ const b = `\nit.only("a")`', "fails"),
        ("vitest run", 'it.only("a", () => {})', "fails"),
        ("vitest run --allowOnly", 'it.only("a", () => {})', "rule-off"),
        ("node-test --test", 'it.only("a", () => {})', "fails"),
    ],
)
def test_only(repo, command, text, expected):
    assert react(repo.write({"a.test.js": text}), command, "a.test.js") == expected


SKIPPED = 'import a from "a"\ndescribe.skip("a", () => {\n  it("b", () => {})\n})\n'
IGNORED = "#[test]\n#[ignore]\nfn a() {}"


@pytest.mark.parametrize(
    ("command", "path", "text", "expected"),
    [
        ("jest", "a.test.js", SKIPPED, "skips"),
        ("jest", "a.test.js", SKIPPED + "sharedTests(a)", "fails"),
        ("jest", "tests/a.js", 'it("a", () => {})', "skips"),
        ("pytest", "test_a.py", "\n\n@pytest.mark.skip\ndef test_a(): ...", "skips"),
        ("pytest", "test_a.py", "\n\n@pytest.mark.skipif(a)\ndef test_a(): ...", "fails"),
        ("pytest", "test_a.py", "class CartTests:\n    def test_a(self): ...", "skips"),
        ("pytest", "test_a.py", "class CartTests(Base):\n    def test_a(self): ...", "fails"),
        ("cargo test", "tests/a.rs", IGNORED, "skips"),
        ("cargo test -- --include-ignored", "tests/a.rs", IGNORED, "fails"),
        ("cargo test", "tests/a/b.rs", "#[test] fn a() {}", "skips"),
        ("cargo test", "tests/a/main.rs", "#[test] fn a() {}", "fails"),
        ("cargo clippy -- -D warnings", "src/cart.rs", '#![cfg(feature = "db")]', "skips"),
        ("go test", "cart_tests.go", "func TestA(t *testing.T) {}", "skips"),
    ],
)
def test_a_file_in_which_nothing_runs(repo, command, path, text, expected):
    assert react(repo.write(RUST | GO | {path: text}), command, path) == expected


def test_shared_tests_in_an_imported_file_are_not_taken_for_lost(repo):
    repo.write(PYTHON | {"tests/base.py": "class TestStore:\n    def test_put(self): ..."})
    assert react(repo, "pytest", "tests/base.py") == "skips"
    repo.write({"tests/test_b.py": "from .base import TestStore"})
    assert react(repo, "pytest", "tests/base.py") == "fails"


@pytest.mark.parametrize(
    ("above", "expected"), [("", "fails"), ("from marks import property", "unknown")]
)
def test_a_decorator_named_like_a_mark(repo, above, expected):
    repo.write({"test_a.py": f"{above}\n@property\ndef test_a(): ..."})
    assert react(repo, "pytest -m 'not property'", "test_a.py") == expected


def test_a_feature_that_another_package_asks_for_is_not_taken_for_off(repo):
    other = '[package]\nname = "b"\n[dependencies]\na = { path = "..", features = ["db"] }'
    repo.write(RUST | {"b/Cargo.toml": other, "tests/db.rs": '#![cfg(feature = "db")]'})
    assert react(repo, "cargo test", "tests/db.rs") == "unknown"


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("yes or no and no", YES),
        ("not(yes or no)", NO),
        ("!no && (maybe || yes)", YES),
        ("maybe and no", NO),
        ("not maybe", MAYBE),
        ("(yes", MAYBE),
        ("yes yes", MAYBE),
        ("(" * 5000, MAYBE),
    ],
    ids=lambda value: str(value)[:20],
)
def test_conditions(condition, expected):
    assert evaluate(condition, {"yes": YES, "no": NO, "maybe": MAYBE}.get) == expected
