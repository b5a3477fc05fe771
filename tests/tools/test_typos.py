from tests.tools.python_cases import Case, each

EXCLUDE = {"_typos.toml": '[files]\nextend-exclude = ["src/"]'}
CASES = [
    Case("fails", "typos"),
    Case("rewrites", "typos -w"),
    Case("prints", "typos --diff"),
    Case("skips@_typos.toml:2", "typos", EXCLUDE),
    Case("fails", "typos src/a.py", EXCLUDE),
    Case("skips", "typos --force-exclude src/a.py", EXCLUDE),
    Case("skips", "typos", path=".github/a.md"),
    Case("rule-off", "typos", {"typos.toml": "[type.py]\ncheck-file = false"}),
]


@each(CASES)
def test_call(repo, case):
    case.verify(repo)
