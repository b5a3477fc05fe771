from tests.tools.calls import check
from tests.tools.python_cases import Case, each

TOML = '[tool.flake8]\nextend-ignore = ["F401"]'
CASES = [
    Case("fails", "flake8 --max-complexity=1 --extend-select=C --ignore=C", {}, "C901"),
    Case("prints", "flake8 --exit-zero"),
    Case("fails", "flake8", {".flake8": "[flake8]\nexit-zero = true"}),
    Case("fails", "flake8 --select=E9,F63,F7,F82 --count", {}, "F821"),
    Case("rule-off", "flake8 --select=E9,F63,F7,F82 --count", {}, "F401"),
    Case("fails", "flake8", {}, "E"),
    Case("rule-off@tox.ini:2", "flake8", {"tox.ini": "[flake8]\nextend-ignore = E501"}, "E"),
    Case("fails", "flake8", {"pyproject.toml": TOML}, "F401"),
    Case(
        "rule-off",
        "flake8",
        {"pyproject.toml": TOML, "requirements.txt": "Flake8-pyproject"},
        "F401",
    ),
    Case("rule-off", "flake8 --extend-select T201", {"requirements.txt": "# flake8-print"}, "T201"),
    Case("fails", "flake8", {"requirements.txt": "flake8-print==5"}, "T201"),
    Case("fails", "flake8", {"requirements.txt": "flake8-bugbear"}, "B"),
    Case("rule-off", "flake8", {"requirements.txt": "flake8-bugbear"}, "B950"),
    Case("rule-off", "flake8", {}, "F410"),
    Case("unknown", "flake8", {}, "WPS421"),
]


@each(CASES)
def test_call(repo, case):
    case.verify(repo)


def test_exit_zero_keeps_the_doubt_about_a_rule(repo):
    found = check(repo, "flake8 --exit-zero")
    assert found.on("a.py", "F401").doubt is None
    said = found.on("a.py", "WPS421")
    assert (said.reaction.value, said.doubt.reaction.value) == ("prints", "unknown")
