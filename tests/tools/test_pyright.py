from tests.tools.python_cases import Case, each

JSON = "pyrightconfig.json"
RULE = "reportAssignmentType"
WARNS = {JSON: f'{{"{RULE}": "warning"}}'}
CASES = [
    Case("fails", "pyright"),
    Case(
        "skips@pyproject.toml:2",
        "pyright",
        {"pyproject.toml": '[tool.pyright]\ninclude = ["lib"]', "lib/b.py": ""},
    ),
    Case("fails", "pyright src", {"pyproject.toml": '[tool.pyright]\ninclude = ["lib"]'}),
    Case("skips", "pyright", {JSON: '{"ignore": ["**/a.py"]}'}),
    Case(
        "skips",
        "pyright",
        {JSON: '{"extends": "b.json"}', "b.json": '{"exclude": ["src"]}', "b.py": ""},
    ),
    Case("rule-off", "pyright", {JSON: '{"typeCheckingMode": "off"}'}),
    Case("rule-off", "pyright", {JSON: "{}"}, "strict"),
    Case("fails", "pyright", {JSON: '{"strict": ["src"]}'}, "strict"),
    Case("rule-off", "pyright", {JSON: f'{{"{RULE}": false}}'}, RULE),
    Case("prints", "pyright", WARNS, RULE),
    Case("fails", "pyright --warnings", WARNS, RULE),
    Case("fails", "basedpyright", WARNS, RULE),
    Case("rule-off", "pyright", {"src/a.py": f"# pyright: {RULE}=false\n"}, RULE),
    Case("rule-off", "pyright", {"src/a.py": "# type: ignore\n"}),
    Case("unknown", "pyright", {}, RULE),
]


@each(CASES)
def test_call(repo, case):
    case.verify(repo)
