import json
import random
from importlib.resources import files

import jsonschema
import pytest
import yaml

from harness.errors import InvalidInput, Place
from harness.formats.languages import ALIASES, LANGUAGES
from harness.records.check_fields import CHECK_KEYS
from harness.records.constraint_files import KEYS, load_constraints, parse_constraint

HEAD = "rule: R.\nenforcement: deterministic\n"


def parse(text):
    return parse_constraint("constraints/x.yaml", text)


def test_every_key_is_read_with_its_line():
    found = parse(
        HEAD + "id: no-print\nwhy: W.\nscope: [commit, pr]\npaths: ['src/**', '!src/gen']\n"
        "tool: ruff check\nrules: [T201, 1001]\nexamples:\n  bad: ['print()']\n  good: log()\n"
    )
    assert (found.id, found.rule, found.why, found.tool) == ("no-print", "R.", "W.", "ruff check")
    assert (found.scope, found.rules) == (("commit", "pr"), ("T201", "1001"))
    assert (found.bad, found.good) == (("print()",), ("log()",))
    assert [found.covers(path) for path in ("src/a", "src/gen/a", "a")] == [True, False, False]
    assert found.place_of("rules") == Place("constraints/x.yaml", 8)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_people_type_it(repo, encoding):
    text = (
        "Rule: R.\r\nENFORCEMENT: Deterministic\r\nScope: Commit + Session_End\r\nwhy:\r\n"
        "Paths: src/, *.{js, ts}\r\nCheck: {Imports: {From: a.web, Forbid: 'a.db, a.io'}}\r\n"
    )
    (found,) = load_constraints(repo.write({"constraints/x.YML": text.encode(encoding)}).tree())
    assert (found.id, found.enforcement) == ("x", "deterministic")
    assert (found.scope, found.paths) == (("commit", "session-end"), ("src/", "*.{js, ts}"))
    assert found.check == {"imports": {"from": "a.web", "forbid": ["a.db", "a.io"]}}


def test_only_a_block_loses_its_last_line_break():
    assert parse(HEAD + "check:\n  regex: |\n    a$\n").check == {"regex": "a$"}
    assert parse(HEAD + 'check:\n  regex: "a\\n"\n').check == {"regex": "a\n"}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (HEAD + "tool: t\nrulez: [A]", 4, "unknown key 'rulez'. Did you mean 'rules'?"),
        (HEAD + "tol: t", 3, "Did you mean 'tool'?"),
        ("rule: R.\nenforcment: agent", 2, "Did you mean 'enforcement'?"),
        ("rule: R.\nenforcement: determinstic", 2, "Did you mean 'deterministic'?"),
        ("rule: R.\nenforcement: ci", 2, "Use: unverified, agent, deterministic."),
        (HEAD + "tool: t\nscope:\n- pr\n- comit", 6, "Did you mean 'commit'?"),
        ("enforcement: agent", 1, "'rule' is missing"),
        ("rule: {a: b}\nenforcement: agent", 1, "Put it in quotes"),
        (HEAD + "tool: a\ntool: b", 4, "written twice"),
        (HEAD + "tool: a\nTool: b", 4, "written twice"),
        (HEAD + "tool: a\n---\nrule: b", 5, "second YAML document"),
        (HEAD, 2, "needs a 'tool' or a 'check'"),
        (HEAD + "tool: a\ncheck: {regex: a}", 4, "cannot stand together"),
        (HEAD + "check: {regex: a}\nrules: A", 4, "does not go with 'check'"),
        (HEAD + "check: TODO", 3, "must be a mapping"),
        (HEAD + "check:\n  regexp: a", 4, "Did you mean 'regex'?"),
        (HEAD + "check:\n  regex: a(", 4, "not a valid regular expression"),
        (HEAD + 'check: {regex: "\\bx"}', 3, "backspace"),
        (HEAD + "check: {regex: '[[:space:]]'}", 3, "no [:classes:]"),
        (HEAD + "check: {regex: ''}", 3, "needs a value"),
        (HEAD + "check:\n  regex: a\n  command: b", 5, "one kind"),
        (HEAD + "check: {ast: f()}", 3, "'language' is missing"),
        (HEAD + "check: {ast: f(), language: pyton}", 3, "Did you mean 'python'?"),
        (HEAD + "check: {ast: f($A, language: py}", 3, "brackets"),
        (HEAD + "check: {ast: {kind: nope}, language: go}", 3, "Kind `nope` is invalid"),
        (HEAD + "check: {imports: {from: a}}", 3, "'forbid' is missing"),
        (HEAD + "check: {imports: {from: a.*, forbid: b}}", 3, "not one module"),
        (HEAD + "check: {secrets: false}", 3, "checks nothing"),
        (HEAD + "tool: t\npaths: '!tests'", 4, "covers no file"),
        (HEAD + "tool: t\npaths: ../x", 4, "from the root"),
        (HEAD + "tool: t\npaths: src\\app", 4, "backslash"),
        (HEAD + "tool: t\nexamples: {bed: x}", 4, "Did you mean 'bad'?"),
        ("- rule: R.", 1, "must be a mapping"),
        (HEAD + "tool: [a", 3, "not valid YAML"),
    ],
)
def test_one_mistake_is_one_fault_on_its_line(text, line, cause):
    with pytest.raises(InvalidInput) as caught:
        parse(text)
    (fault,) = caught.value.faults
    assert fault.place.line == line
    assert cause in fault.cause


def test_all_faults_of_all_files_come_together(repo):
    good = HEAD + "tool: t\n"
    repo.write({"constraints/a.yaml": good, "constraints/b.yaml": good + "id: A\n"})
    repo.write({"constraints/c.yaml": good + "scope: x\nwhyy: y\n", "constraints/d.yaml": ""})
    (repo.root / "constraints/e.yaml").symlink_to("../../outside.yaml")
    with pytest.raises(InvalidInput) as caught:
        load_constraints(repo.tree())
    places = [str(fault.place).removeprefix("constraints/") for fault in caught.value.faults]
    assert places == ["b.yaml:4", "c.yaml:4", "c.yaml:5", "d.yaml:1", "d.yaml:1", "e.yaml:1"]
    assert "already used at constraints/a.yaml:1" in str(caught.value)


def test_other_files_are_not_constraints(repo):
    names = ("gc/a.yaml", "py311.txt", ".#a.yaml", "README.md")
    assert load_constraints(repo.write({f"constraints/{n}": "x: [" for n in names}).tree()) == []


ENTRIES = """
## Constraints
### No `print` calls!
- **Rule**: None
- **Enforcement**: `Deterministic` (in CI)
- **Tool**: `ruff check` (see
  `ruff.toml`)
- **Scope**: Commit and pull request (on push, too)
### Reviewed
- **Enforcement**: manual
- **Scope**: weekly
"""


def test_harness_md_is_lenient(repo):
    first, second = load_constraints(repo.write({".claude/HARNESS.md": ENTRIES}).tree())
    assert (first.id, first.enforcement) == ("no-print-calls", "deterministic")
    assert (first.tool, first.scope) == ("`ruff check` (see `ruff.toml`)", ("commit", "pr"))
    assert first.place_of("tool") == Place(".claude/HARNESS.md", 5)
    assert (second.rule, second.enforcement, second.scope) == (
        "Reviewed",
        "unverified",
        ("weekly",),
    )


def test_a_yaml_file_wins_and_so_does_the_root(repo):
    repo.write({"HARNESS.md": ENTRIES, ".claude/HARNESS.md": ENTRIES.replace("Reviewed", "Other")})
    repo.write({"constraints/reviewed.yaml": HEAD + "tool: t"})
    found = {c.id: c.place.file for c in load_constraints(repo.tree())}
    assert found == {"reviewed": "constraints/reviewed.yaml", "no-print-calls": "HARNESS.md"}


def test_a_misspelt_level_in_harness_md_does_not_demote_it_in_silence(repo):
    repo.write({"HARNESS.md": ENTRIES.replace("Deterministic", "determinstic")})
    with pytest.raises(InvalidInput, match=r"HARNESS.md:4: .* Did you mean 'deterministic'"):
        load_constraints(repo.tree())


SCHEMA = json.loads(files("harness.records").joinpath("constraint.schema.json").read_text())
CHECKS = [
    *({"regex": value} for value in ("a+", "", ["a"])),
    *({"ast": "f($A)", "language": name} for name in ("python", "TS", "c++", "cobol")),
    *({"ast": {"kind": "call"}, "language": "py"}, {"ast": "f()"}, {"language": "go"}),
    *({"imports": {"from": "a", "forbid": value}} for value in ("b", ["b", "c"], [], "b.*")),
    *({"imports": {"layers": v}} for v in (["a", ["b", "c"]], ["a", "b.*"], "a", [[], "a"])),
    {"imports": {"layers": ["a", "b"], "from": "a"}},
    *({"secrets": True}, {"secrets": False}, {"command": "make"}, {"imports": {"from": "a"}}),
    *({"regex": "a", "command": "b"}, {"regex": "a", "language": "go"}, {"grep": "a"}, "a"),
]
VALUES = {
    "rule": ["R."] * 12 + [" ", ["R."]],
    "enforcement": ["deterministic", "Deterministic", "agent", "UNVERIFIED"] * 3 + ["ci"],
    "id": ["x", 7, ["x"]],
    "why": ["W.", {"a": 1}],
    "scope": ["pr", "PR + commit", ["commit", "Session_End"], "weekly", ["pr", "x"]],
    "paths": ["src/", ["a", "b"], [["a"]]],
    "tool": ["ruff-check", "make lint", True],
    "rules": ["A1", ["A1", 2], {"A": 1}],
    "check": CHECKS,
    "prompt": ["P?", ["P?"]],
    "examples": [{"bad": "x"}, {"bad": ["x"], "good": ["y"]}, {"ugly": "x"}, ["x"]],
    "other": ["x"],
}


def test_the_schema_names_the_keys_and_languages_of_the_reader():
    jsonschema.Draft7Validator.check_schema(SCHEMA)
    check = SCHEMA["properties"]["check"]["properties"]
    assert (set(SCHEMA["properties"]), set(check)) == (set(KEYS), set(CHECK_KEYS))
    assert set(check["language"]["anyOf"][0]["enum"]) == {*LANGUAGES, *ALIASES}


def test_the_schema_and_the_reader_agree_on_random_files():
    rng, validator, accepted = random.Random(2), jsonschema.Draft7Validator(SCHEMA), 0
    chance = {"rule": 0.95, "enforcement": 0.95, "check": 0.5, "other": 0.03}
    for _ in range(800):
        data = {k: rng.choice(v) for k, v in VALUES.items() if rng.random() < chance.get(k, 0.15)}
        try:
            read = bool(parse(yaml.safe_dump(data)))
        except InvalidInput:
            read = False
        assert read == validator.is_valid(data), data
        accepted += read
    assert 100 < accepted < 700
