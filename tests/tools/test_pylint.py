from tests.tools.python_cases import Case, each

DISABLED = '[tool.pylint."messages control"]\ndisable = ["eval-used"]'
CASES = [
    Case("fails", "pylint src"),
    Case("prints", "pylint --exit-zero src"),
    Case("prints@.pylintrc:2", "pylint src", {".pylintrc": "[MAIN]\nfail-under=0"}),
    Case("fails", "pylint --fail-under=10 src"),
    Case("fails", "pylint --fail-under=0 --fail-on=W -e W0123 src", {}, "W0123"),
    Case("skips", "pylint --ignore=a.py src"),
    Case("skips", "pylint --ignore-paths=^src/.* src"),
    Case("skips", "pylint src", {"src/__init__.py": ""}, path="src/loose/a.py"),
    Case("rule-off@pyproject.toml:2", "pylint src", {"pyproject.toml": DISABLED}, "eval-used"),
    Case("fails", "pylint -e eval-used src", {"pyproject.toml": DISABLED}, "eval-used"),
    Case("unknown", "pylint src", {"pyproject.toml": DISABLED}, "W0123"),
    Case("fails", "pylint --disable=all --enable=W0123 src", {}, "W0123"),
    Case("rule-off", "pylint -E src", {}, "W0123"),
    Case("rule-off", "pylint src", {"src/a.py": "# pylint: skip-file\n"}),
]


@each(CASES)
def test_call(repo, case):
    case.verify(repo)
