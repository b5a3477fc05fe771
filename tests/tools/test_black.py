from tests.tools.python_cases import Case, each

EXCLUDE = "[tool.black]\nextend-exclude = '''\n^/( src\n | other )/\n'''"
CASES = [
    Case("rewrites", "black src"),
    Case("prints", "black --diff src"),
    Case("fails", "black -l 100 --check src"),
    Case("fails", "black .", {"pyproject.toml": "[tool.black]\ncheck = true"}),
    Case("skips@pyproject.toml:3", "black --check .", {"pyproject.toml": EXCLUDE}),
    Case("fails", "black --check src/a.py", {"pyproject.toml": EXCLUDE}),
    Case("skips", "black --check --force-exclude src/ src/a.py"),
    Case("skips", "black --check .", path="build/a.py"),
    Case("fails", "black --check --exclude other .", path="build/a.py"),
    Case("skips@.gitignore:1", "black --check .", {".gitignore": "a.py"}),
    Case("rule-off", "black --check .", {"src/a.py": "# fmt: off\n"}),
]


@each(CASES)
def test_call(repo, case):
    case.verify(repo)
