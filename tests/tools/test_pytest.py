from tests.tools.calls import react
from tests.tools.python_cases import Case, each
from tests.tools.python_support import check

TEST = "tests/test_a.py"
OTHER = {"other/test_b.py": "def test_b(): ..."}
IGNORE = '[tool.pytest.ini_options]\naddopts = "-q --ignore=tests"'
CASES = [
    Case("fails", "pytest -xvs", path=TEST),
    Case("fails", "pytest --cov src --plugin-option value", {"src/a.py": ""}, path=TEST),
    Case("skips", "pytest other", OTHER, path=TEST),
    Case("skips", "pytest other/test_b.py::test_b", OTHER, path=TEST),
    Case(
        "skips@pytest.ini:2",
        "pytest",
        {"pytest.ini": "[pytest]\ntestpaths = other", **OTHER},
        path=TEST,
    ),
    Case("skips@pyproject.toml:2", "pytest", {"pyproject.toml": IGNORE, **OTHER}, path=TEST),
    Case("fails", "pytest -o addopts=", {"pyproject.toml": IGNORE}, path=TEST),
    Case("skips", "pytest --ignore-glob '*_a.py'", OTHER, path=TEST),
    Case("skips", "pytest --deselect tests/test_a.py", OTHER, path=TEST),
    Case("skips", "pytest -k test_b", OTHER, path=TEST),
    Case("fails", "pytest -m 'not slow'", path=TEST),
    Case(
        "skips@conftest.py:1",
        "pytest",
        {"conftest.py": 'collect_ignore = ["tests"]', **OTHER},
        path=TEST,
    ),
    Case("skips", "pytest", OTHER, path="build/test_a.py"),
    Case("prints", "pytest --co -q", path=TEST),
    Case(
        "prints@pyproject.toml:2",
        "pytest",
        {"pyproject.toml": '[tool.pytest]\naddopts = ["--co"]'},
        path=TEST,
    ),
    Case("rule-off", "pytest", {TEST: "import pytest\npytestmark = pytest.mark.skip\n"}, path=TEST),
    Case("fails", "pytest", {TEST: 'A = """\npytest.skip()\n"""\n'}, path=TEST),
    Case("fails", "pytest", {TEST: "A = '''\npytestmark = pytest.mark.skip\n'''\n"}, path=TEST),
    Case(
        f"rule-off@{TEST}:4",
        "pytest",
        {TEST: 'A = """\npytest.skip()\n"""  # it\'s text\npytest.skip("later")\n'},
        path=TEST,
    ),
    Case(
        "fails",
        "pytest",
        {TEST: "import pytest\npytestmark = pytest.mark.skipif(0, reason='')\n"},
        path=TEST,
    ),
]


@each(CASES)
def test_call(repo, case):
    case.verify(repo)


def test_source_files_fail_but_only_tests_are_read(repo):
    found = check(repo.write({TEST: "", **OTHER}), "pytest tests")
    assert found.on("src/a.py", None).reaction.value == "fails"
    assert [found.reads(path) for path in (TEST, "src/a.py", *OTHER)] == [True, False, False]


def test_options_from_the_environment(repo):
    found = check(repo, "pytest", env={"PYTEST_ADDOPTS": "--collect-only"})
    assert found.overall().reaction.value == "prints"


def test_a_computed_option_is_not_taken_for_the_one_in_addopts(repo):
    repo.write({"pytest.ini": "[pytest]\naddopts = --ignore=docs", "test_a.py": ""})
    assert react(repo, "pytest --ignore $X", "test_a.py") == "unknown"


def test_a_long_class_of_helpers_is_source_and_one_with_a_test_is_not(repo):
    helpers = "class TestSuite:\n" + "\n    a = 1\n\n" * 200
    repo.write({"testing/a.py": helpers, "testing/b.py": f"{helpers}    def test_b(): ...\n"})
    found = [react(repo.write(OTHER), "pytest", f"testing/{name}.py") for name in "ab"]
    assert found == ["fails", "skips"]
