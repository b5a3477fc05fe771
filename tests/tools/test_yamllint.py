from tests.tools.python_cases import Case, each

YAML = "ci/a.yml"


def config(text):
    return {".yamllint": f"extends: default\n{text}\n"}


CASES = [
    Case("fails", "yamllint .", {}, "colons", YAML),
    Case("prints", "yamllint -d relaxed .", {}, "colons", YAML),
    Case("fails", "yamllint -s -d relaxed .", {}, "colons", YAML),
    Case("rule-off", "yamllint -d '{rules: {commas: enable}}' .", {}, "colons", YAML),
    Case("rule-off@.yamllint:3", "yamllint .", config("rules:\n  colons: disable"), "colons", YAML),
    Case("prints", "yamllint .", config("rules:\n  colons: {level: warning}"), "colons", YAML),
    Case("rule-off", "yamllint .", config("rules:\n  colons: {ignore: ci/}"), "colons", YAML),
    Case("skips", f"yamllint {YAML}", config("ignore: |\n  ci/"), None, YAML),
    Case("skips", "yamllint .", {**config("ignore-from-file: skip"), "skip": "ci/"}, None, YAML),
    Case("rule-off", "yamllint .", {YAML: "# yamllint disable-file\n"}, None, YAML),
    Case("rule-off", "yamllint .", {YAML: "# yamllint disable rule:colons\n"}, "colons", YAML),
    Case("rule-off", "yamllint .", {YAML: "# yamllint disable\n"}, None, YAML),
    Case("rule-off", "yamllint .", {YAML: "# yamllint disable\n"}, "colons", YAML),
    Case("fails", "yamllint .", {YAML: "# yamllint disable\n# yamllint enable\n"}, None, YAML),
    Case("fails", "yamllint .", {YAML: "# yamllint disable rule:colons\n"}, None, YAML),
    Case("unknown", "yamllint .", {}, "colon", YAML),
]


@each(CASES)
def test_call(repo, case):
    case.verify(repo)
