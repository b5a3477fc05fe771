from tests.tools.python_cases import Case, each

SKIPS = '[tool.bandit]\nskips = ["B307"]'
CASES = [
    Case("fails", "bandit -qr src", {}, "B307"),
    Case("skips", "bandit src"),
    Case("prints", "bandit -r src --exit-zero"),
    Case("fails", "bandit -r . -x src"),
    Case("skips", "bandit -r . -x ./src"),
    Case("fails", "bandit -r src", {"pyproject.toml": SKIPS}, "B307"),
    Case(
        "rule-off@pyproject.toml:2",
        "bandit -c pyproject.toml -r src",
        {"pyproject.toml": SKIPS},
        "B307",
    ),
    Case("rule-off", "bandit -r .", {".bandit": "[bandit]\ntests = B101"}, "B307"),
    Case("unknown", "bandit -r src -lll", {}, "B307"),
]


@each(CASES)
def test_call(repo, case):
    case.verify(repo)
