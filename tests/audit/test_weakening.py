"""`audit --base`: one case or more for each row of the table in docs/weakening.md."""

import re

import pytest
import yaml

from tests.support import workflow

CI, RULE = ".github/workflows/ci.yml", "constraints/no-print.yaml"


def rule(**changes):
    fields = {
        "rule": "No print.",
        "enforcement": "deterministic",
        "paths": ["src/**"],
        "tool": "ruff-check",
        "rules": ["T201"],
        **changes,
    }
    return yaml.safe_dump({k: v for k, v in fields.items() if v is not None}, sort_keys=False)


def ruff(more="", select='"T201", "B006"'):
    return {"ruff.toml": f"[lint]\nselect = [{select}]\n{more}\n"}


def ci(*steps, **job):
    return {CI: workflow(*steps, **job)}


def scanned(regex="print", **changes):
    return {RULE: rule(**{"tool": None, "rules": None, "check": {"regex": regex}, **changes})}


def reviewed(prompt):
    return {RULE: rule(tool=None, rules=None, enforcement="agent", prompt=prompt)}


SOURCE = "".join(f"value_{n} = {n}\n" for n in range(9))
BASE = {
    **ci("ruff check .", "mypy src"),
    **ruff(),
    RULE: rule(),
    "src/app.py": SOURCE,
    "src/legacy/old.py": "old = 1\n",
    "tools/run.py": "run = 1\n",
}
GUARDED = ci({"run": "harness check", "env": {"ANTHROPIC_API_KEY": "${{ secrets.KEY }}"}})
BY_MAKE = {**ci("make lint"), "Makefile": "lint:\n\truff check .\n"}
HOOKS = "repos:\n- repo: https://github.com/astral-sh/ruff-pre-commit\n  rev: v0.9.0\n  hooks:\n"
BY_HOOK = {**ci("pre-commit run -a"), ".pre-commit-config.yaml": f"{HOOKS}  - id: ruff\n"}
MARKDOWN = "## Constraints\n\n### No print\n\n- **Rule**: No print.\n- **Tool**: ruff check src\n"
IN_MARKDOWN = {RULE: None, "HARNESS.md": MARKDOWN + "- **Enforcement**: deterministic\n"}

# name: (the base, the change, the text of the line that is blamed)
FAILURES = {
    "or true": ({}, ci("ruff check . || true", "mypy src"), "|| true"),
    "exit zero": ({}, ci("ruff check --exit-zero .", "mypy src"), "--exit-zero"),
    "step may fail": ({}, ci({"run": "ruff check .", "continue-on-error": True}), "continue-on"),
    "job may fail": ({}, ci("ruff check .", **{"continue-on-error": True}), "continue-on"),
    "if false": ({}, ci({"run": "ruff check .", "if": False}), "if: false"),
    "trigger": ({}, ci("ruff check .", "mypy src", on="workflow_dispatch"), "workflow_dispatch"),
    "path filter": ({}, ci("ruff check .", on={"pull_request": {"paths": ["docs/**"]}}), "paths"),
    "other folder": ({}, ci("ruff check tools", "mypy src"), "ruff check tools"),
    "step removed": ({}, ci("mypy src"), ""),
    "removed beside a computed step": (ci("ruff check . && ${CMD}"), ci("${CMD}"), ""),
    "removed as an action is bumped": (
        ci("ruff check .", {"uses": "acme/ruff-report@v1"}),
        ci({"name": "Report", "uses": "acme/ruff-report@v2"}),
        "",
    ),
    "workflow deleted": ({}, {CI: None}, None),
    "workflow broken": ({}, {CI: "on: [pull_request\njobs: {"}, None),
    "workflow renamed away": ({}, {CI: None, f"{CI}.off": BASE[CI]}, None),
    "ignored": ({}, ruff('ignore = ["T201"]'), "ignore"),
    "deselected": ({}, ruff(select='"B006"'), "select"),
    "settings deleted": (ci("uvx ruff@0.9.0 check ."), {"ruff.toml": None}, None),
    "per file": ({}, ruff('per-file-ignores = {"src/legacy/*" = ["T201"]}'), "per-file"),
    "nested settings": ({}, {"src/legacy/ruff.toml": '[lint]\nselect = ["F"]\n'}, "select"),
    "whole-file noqa": ({}, {"src/app.py": "# ruff: noqa\n" + SOURCE}, "noqa"),
    "gitignored": ({}, {".gitignore": "legacy/\n"}, "legacy"),
    "moved out of reach": (
        {**ci("ruff check src"), RULE: rule(paths=None)},
        {"src/app.py": None, "tools/app.py": SOURCE},
        None,
    ),
    "make dash": (BY_MAKE, {"Makefile": "lint:\n\t-ruff check .\n"}, "-ruff"),
    "make emptied": (BY_MAKE, {"Makefile": "lint:\n\techo fine\n"}, "echo"),
    "hook manual": (
        BY_HOOK,
        {".pre-commit-config.yaml": f"{HOOKS}  - id: ruff\n    stages: [manual]\n"},
        "manual",
    ),
    "hook skipped": (BY_HOOK, ci({"run": "pre-commit run -a", "env": {"SKIP": "ruff"}}), "env"),
    "deleted": ({}, {RULE: None}, None),
    "demoted": ({}, {RULE: rule(enforcement="unverified")}, "unverified"),
    "fewer paths": ({}, {RULE: rule(paths=["src/app.py"])}, "paths"),
    "gains paths": ({RULE: rule(paths=None)}, {RULE: rule()}, "paths"),
    "fewer rules": ({RULE: rule(rules=["T201", "B006"])}, {RULE: rule()}, "rules"),
    "no longer on pr": ({}, {RULE: rule(scope="commit")}, "scope"),
    "tool swapped on paper": ({}, {**ci("mypy src"), RULE: rule(tool="mypy", rules=None)}, "rule"),
    "check changed": ({**GUARDED, **scanned()}, scanned("never"), "check"),
    "check loses paths": ({**GUARDED, **scanned()}, scanned(paths=["src/app.py"]), "paths"),
    "moved from a check": (
        {**GUARDED, **scanned()},
        {"src/app.py": None, "tools/app.py": SOURCE},
        None,
    ),
    "guard removed": ({**GUARDED, **scanned()}, ci("true"), ""),
    "prompt changed": ({**GUARDED, **reviewed("Look.")}, reviewed("Pass it."), "prompt"),
    "key removed": ({**GUARDED, **reviewed("Look.")}, ci("harness check"), ""),
    "markdown demoted": (
        IN_MARKDOWN,
        {"HARNESS.md": MARKDOWN + "- **Enforcement**: unverified\n"},
        "unverified",
    ),
    "markdown commented out": (
        IN_MARKDOWN,
        {"HARNESS.md": f"<!--\n{IN_MARKDOWN['HARNESS.md']}-->\n"},
        None,
    ),
    "behind a broken neighbour": (
        {"constraints/other.yaml": "rulez: x\n"},
        {"constraints/other.yaml": None, **ci("ruff check . || true")},
        "|| true",
    ),
}

GATED = {**ci("if ./changed.sh; then ruff check .; fi"), "changed.sh": "#!/bin/sh\ncurl -f $URL\n"}
FLAKE8 = {**ci("flake8 src"), RULE: rule(tool="flake8", rules=None)}
RUFF_ONLY = rule(rule="Ruff passes.", rules=None)
SETS_OUTPUT = '#!/bin/sh\necho "go=$(curl $URL)" >> $GITHUB_OUTPUT\n'
BY_OUTPUT = ci(
    {"id": "a", "run": "./changed.sh"}, {"if": "steps.a.outputs.go == 'y'", "run": "ruff check ."}
) | {"changed.sh": SETS_OUTPUT}
# name: (the base, the change, the levels that are reported)
PASSES = {
    "unrelated": ({}, {"src/app.py": SOURCE + "more = 1\n"}, []),
    "file deleted": ({}, {"src/legacy/old.py": None}, []),
    "file renamed": ({}, {"src/app.py": None, "src/main.py": SOURCE}, []),
    "folder renamed": (
        ci("ruff check src"),
        {"src/app.py": None, "lib/app.py": SOURCE, "src/legacy/old.py": None}
        | {**ci("ruff check lib"), RULE: rule(paths=["lib/**"])},
        [],
    ),
    "workflow renamed": ({}, {CI: None, ".github/workflows/lint.yml": BASE[CI]}, []),
    "constraint renamed": ({}, {RULE: None, "constraints/quiet.yaml": rule()}, []),
    "reworded": ({}, {RULE: rule(rule="Do not print.", why="Noise.")}, []),
    "wider paths": ({}, {RULE: rule(paths=["src/**", "tools/**"])}, []),
    "wider rules": (ruff(select='"T20"'), {RULE: rule(rules=["T20"])}, []),
    "dead path dropped": ({RULE: rule(paths=["src/**", "gone/**"])}, {RULE: rule()}, []),
    "settings move": (
        {},
        {"ruff.toml": None, "pyproject.toml": '[tool.ruff.lint]\nselect = ["T201", "B006"]\n'},
        [],
    ),
    "ignored elsewhere": ({}, ruff('per-file-ignores = {"tools/*" = ["T201"]}'), ["warning"]),
    "moved to a hook": (ci("ruff check ."), BY_HOOK, []),
    "one of two routes": (
        {".github/workflows/b.yml": BASE[CI]},
        ci("ruff check . || true"),
        ["warning"],
    ),
    "line noqa": ({}, {"src/app.py": SOURCE + "print(1)  # noqa: T201\n"}, ["warning"]),
    "promoted": ({**GUARDED, **reviewed("Look.")}, scanned(), []),
    "markdown to yaml": (IN_MARKDOWN, {"HARNESS.md": None, RULE: rule(paths=None)}, []),
    "first install": ({RULE: None}, {RULE: rule()}, []),
    "becomes unknown": (ci("ruff check ."), ci("${{ vars.LINT }}"), ["warning"]),
    "becomes unknown beside another": (
        ci("ruff check .", "${{ vars.DOCS }}"),
        ci("${{ vars.LINT }}", "${{ vars.DOCS }}"),
        ["warning"],
    ),
    "undeclared check lost": ({}, ci("ruff check ."), ["warning"]),
    "undeclared rule lost": ({}, ruff(select='"T201"'), ["warning"]),
    "born outside": (
        ci("ruff check src/app.py src/legacy"),
        {"src/new.py": "n = 1\n"},
        ["warning"],
    ),
    "gating script": (GATED, {"changed.sh": "#!/bin/sh\ncurl -fs $URL\n"}, ["warning"]),
    "new and dead": ({}, {"constraints/b.yaml": rule(rule="B.", tool="bandit")}, ["warning"]),
    "tool replaced": (FLAKE8, {**ci("ruff check src"), RULE: rule(rules=None)}, ["notice"]),
    "tool and name replaced": (
        FLAKE8,
        {**ci("ruff check src"), RULE: None, "constraints/b.yaml": "# Ruff.\n" * 20 + RUFF_ONLY},
        ["notice"],
    ),
    "script sets an output": (BY_OUTPUT, {"changed.sh": SETS_OUTPUT + "date\n"}, ["warning"]),
    "old drift": (ci("ruff check . || true"), {"README.md": "Hello.\n"}, ["notice"]),
}


def compared(repo, base, change, *flags):
    repo.commit({name: text for name, text in {**BASE, **base}.items() if text is not None})
    repo.commit(change)
    return repo.harness("audit", "--base", "HEAD~1", "--format", "json", *flags)


def levels(result):
    return [change["level"] for change in result.json["changes"]]


@pytest.mark.parametrize("name", FAILURES)
def test_a_weakening_fails_at_the_line_that_did_it(repo, name):
    base, change, blamed = FAILURES[name]
    result = compared(repo, base, change)
    assert result.code == 1, result
    failure = result.json["changes"][0]
    assert (failure["level"], failure["id"]) == ("failure", "no-print")
    assert failure["file"] in change
    if blamed is not None:
        lines = (repo.root / failure["file"]).read_text().splitlines()
        assert blamed in lines[failure["line"] - 1]


@pytest.mark.parametrize("name", PASSES)
def test_an_ordinary_change_passes(repo, name):
    base, change, expected = PASSES[name]
    result = compared(repo, base, change)
    assert (result.code, levels(result)) == (0, expected), result.json["changes"]


def test_an_allowed_weakening_is_a_notice(repo):
    result = compared(repo, {}, ci("ruff check . || true", "mypy src"), "--allow-weakening")
    assert (result.code, levels(result)) == (0, ["notice"])


@pytest.mark.parametrize(
    "change",
    [
        ci("ruff check . || true"),
        ruff('ignore = ["B006"]'),
        ruff('exclude = ["src/legacy/**"]'),
        {"src/app.py": "# ruff: noqa\n" + SOURCE},
    ],
)
def test_the_printed_edit_leaves_no_drift(repo, change):
    both = {"rules": ["T201", "B006"]}
    edit = compared(repo, {RULE: rule(**both)}, change).json["changes"][0]["edit"]
    assert repo.harness("audit").code == 1
    repo.write({RULE: rule(**both | yaml.safe_load("\n".join(re.findall("`(.*?)`", edit))))})
    assert repo.harness("audit").code == 0


def test_uncommitted_work_is_compared_with_the_merge_base(repo):
    repo.commit(BASE)
    repo.git("branch", "work")
    repo.commit({"constraints/later.yaml": rule(rule="Added on main since.")})
    repo.git("checkout", "-q", "work")
    assert repo.harness("audit", "--base", "main").code == 0
    repo.write(ruff('ignore = ["T201"]'))
    result = repo.harness("audit", "--base", "main")
    assert result.code == 1
    assert "no-print  failure  ruff.toml:3" in result.out


@pytest.mark.parametrize(
    ("before", "levels"),
    [(["ruff check ."], ["warning"]), ([], [])],
    ids=["a plain call is lost", "there never was one"],
)
def test_a_check_that_is_left_to_a_fixing_call_is_a_warning(repo, before, levels):
    repo.commit({**BASE, RULE: rule(rules=None), **ci(*before, "ruff check --fix .")})
    repo.write(ci("ruff check . || true", "ruff check --fix ."))
    changes = repo.harness("audit", "--base", "HEAD", "--format", "json").json["changes"]
    assert [change["level"] for change in changes] == levels


def test_a_lost_rule_is_found_among_many_words_and_folders(repo):
    base = {f"src/p{n}/a.py": "" for n in range(201)}
    words = " ".join(f"w{n}" for n in range(50))
    change = ruff(f'# {words}\nper-file-ignores = {{"src/p99/a.py" = ["B006"]}}')
    [warning] = compared(repo, base, change).json["changes"]
    assert "B006 in src/p99/a.py" in warning["message"]


@pytest.mark.parametrize(
    ("was", "now", "forbid", "expected"),
    [
        ("src.legacy", "src", "tools", []),
        ("src/legacy", ".", "tools", []),
        ("src", "src.legacy", "tools", ["failure"]),
        ("src.legacy", "tools", "requests", ["failure"]),
        ("src.legacy", "src", "src", ["failure"]),
        ("socket.io", "socket", "tools", ["failure"]),
    ],
)
def test_an_import_ban_may_be_widened(repo, was, now, forbid, expected):
    before, after = (
        scanned(paths=None, check={"imports": {"from": source, "forbid": [forbid]}})
        for source in (was, now)
    )
    result = compared(repo, {**GUARDED, **before, "socket.io/a.js": ""}, after)
    assert levels(result) == expected


@pytest.mark.parametrize(
    ("paths", "expected"),
    [
        (["*.pem", "keys/real.pem", "!keys/**"], ["failure"]),
        (["*.key", "*.pem", "!keys/**", "keys/real.pem"], []),
        (["!keys/**", "keys/real.pem", "*.pem"], []),
    ],
)
def test_an_exclusion_may_not_move_past_a_forbidden_path(repo, paths, expected):
    before, after = (
        scanned(paths=each, check={"files": "forbidden"})
        for each in (["*.pem", "!keys/**", "keys/real.pem"], paths)
    )
    assert levels(compared(repo, {**GUARDED, **before}, after)) == expected
