from tests.tools.python_cases import Case, each

RULE = "invalid-assignment"
OVERRIDE = f'[[overrides]]\ninclude = ["src/**"]\n[overrides.rules]\n{RULE} = "ignore"'
CASES = [
    Case("fails", "ty check"),
    Case("prints", "ty check --exit-zero"),
    Case("skips@ty.toml:2", "ty check", {"ty.toml": '[src]\nexclude = ["src"]'}),
    Case("fails", "ty check src/a.py", {"ty.toml": '[src]\nexclude = ["src"]'}),
    Case("skips", "ty check", {"ty.toml": '[src]\ninclude = ["lib"]'}),
    Case("fails", f"ty check --warn {RULE}", {}, RULE),
    Case("prints", f"ty check --warn {RULE} --exit-zero-on-warning", {}, RULE),
    Case("rule-off@ty.toml:4", "ty check", {"ty.toml": OVERRIDE}, RULE),
    Case("rule-off", "ty check", {"src/a.py": "# type: ignore\n"}),
    Case("unknown", "ty check", {}, RULE),
]


@each(CASES)
def test_call(repo, case):
    case.verify(repo)
