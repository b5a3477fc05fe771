"""Under `guard: strict`: lost rules, suppressions, giving up, and harness's own step."""

import pytest

from tests.support import workflow

CI = ".github/workflows/ci.yml"
SOURCES = {
    "src/a.py": "a = 1\n",
    "src/a.ts": "export {};\n",
    "src/a.js": "a;\n",
    "a.go": "package a\n",
}
NODE = {"package.json": '{"devDependencies": {"eslint": "^9.1.0", "typescript": "^5.4.0"}}'}
HOOKS = """\
repos:
- repo: https://github.com/astral-sh/ruff-pre-commit
  rev: v0.9.0
  hooks: [{id: ruff}, {id: ruff-format}]
- repo: https://github.com/pre-commit/mirrors-mypy
  rev: v1.10.0
  hooks: [{id: mypy}]
"""


def runs(*steps, **job):
    return {CI: workflow(*steps, **job)}


def declares(*tools):
    text = "{{rule: It passes., enforcement: deterministic, tool: {}}}"
    return {f"constraints/{tool}.yaml": text.format(tool) for tool in tools}


def eslint(*blocks):
    imports = 'import js from "@eslint/js";\nimport acme from "acme";\n'
    imports += 'import prettier from "eslint-config-prettier";\n'
    return {"eslint.config.js": imports + "export default [\n" + ",\n".join(blocks) + "\n];\n"}


def found(repo, base, change):
    repo.commit({".harness/config.yaml": "guard: strict\n", **SOURCES, **base})
    result = repo.write(change).harness("audit", "--base", "HEAD", "--format", "json")
    assert result.code in (0, 1), result.err
    return [each for each in result.json["changes"] if each["level"] != "notice"]


def line_of(repo, change):
    return (repo.root / change["file"]).read_text().splitlines()[change["line"] - 1]


RECOMMENDED = "js.configs.recommended"
RUFF = {**runs("ruff check ."), **declares("ruff-check"), "ruff.toml": 'lint.select = ["F", "B"]\n'}
MYPY = {**runs("mypy src"), **declares("mypy"), "mypy.ini": "[mypy]\nstrict = True\n"}
ESLINT = {**runs("npx eslint ."), **declares("eslint"), **NODE, **eslint(RECOMMENDED)}
SHARED = {**ESLINT, **eslint(RECOMMENDED, "acme.configs.all")}
PYLINT = {**runs("pylint src/a.py"), **declares("pylint"), ".pylintrc": "[MAIN]\njobs=1\n"}
GO = {**runs("golangci-lint run"), **declares("golangci-lint"), "go.mod": "module a\n"}
BIOME = {**runs("npx biome ci ."), **declares("biome"), "biome.json": "{}\n"}
GOSEC = 'version: "2"\nlinters:\n  enable: [gosec]\n'
CLIPPY = {**declares("clippy"), "Cargo.toml": '[package]\nname = "a"\n', "src/lib.rs": ""}
OWN = runs("harness pr")

# name: (the base, the change, the one finding's level, its words, and words of its line)
SAID = {
    "family narrowed": (RUFF, {"ruff.toml": 'lint.select = ["F"]\n'}, "failure", "B002", "select"),
    "file-level noqa": (
        RUFF,
        {"src/a.py": "# ruff: noqa: F401\na = 1\n"},
        "failure",
        "F401",
        "noqa",
    ),
    "only --fix is left": (RUFF, runs("ruff check --fix ."), "failure", "--fix", "--fix"),
    "undeclared tool": (
        {**RUFF, "constraints/ruff-check.yaml": "{rule: R., enforcement: unverified}"},
        {"ruff.toml": 'lint.select = ["F"]\n'},
        *("warning", "B002", "select"),
    ),
    "error code": (
        MYPY,
        runs("mypy --disable-error-code arg-type src"),
        *("failure", "arg-type", "arg-type"),
    ),
    "flake8 defaults": (
        {**runs("flake8 ."), **declares("flake8")},
        {".flake8": "[flake8]\nselect = E9\n"},
        *("failure", "E101", "select"),
    ),
    "preset dropped": (
        {**ESLINT, **eslint(RECOMMENDED, '{rules: {eqeqeq: "error"}}')},
        eslint('{rules: {eqeqeq: "error"}} '),
        *("failure", "no longer reports", "eqeqeq"),
    ),
    "unread preset dropped": (SHARED, eslint(RECOMMENDED), "failure", "do not name", "js."),
    "off after an unread preset": (
        SHARED,
        eslint(RECOMMENDED, "acme.configs.all", '{rules: {"acme/x": "off"}}'),
        *("failure", "acme/x", ""),
    ),
    "off with an upgrade": (
        SHARED,
        eslint(RECOMMENDED, "acme.configs.all", '{rules: {"acme/x": "off"}}')
        | {"package.json": NODE["package.json"].replace("9.1", "9.9")},
        *("warning", "acme/x", ""),
    ),
    "a default of pylint": (
        PYLINT,
        {".pylintrc": "[MAIN]\njobs=1\ndisable=unused-import\n"},
        *("failure", "reports unused-import.", "disable"),
    ),
    "all but one of pylint": (
        PYLINT,
        {".pylintrc": "[MAIN]\njobs=1\ndisable=all\nenable=syntax-error\n"},
        *("failure", "do not name", "disable"),
    ),
    "a default of biome": (
        BIOME,
        {"biome.json": '{"linter": {"rules": {"suspicious": {"noExplicitAny": "off"}}}}\n'},
        *("failure", "noExplicitAny", "off"),
    ),
    "biome's recommended": (
        BIOME,
        {"biome.json": '{"linter": {"rules": {"recommended": false}}}\n'},
        *("failure", "do not name", "false"),
    ),
    "go exclusion": (
        GO,
        {".golangci.yml": "issues:\n  exclude-rules:\n  - {path: a.go, linters: [errcheck]}\n"},
        *("failure", "reports errcheck.", "errcheck"),
    ),
    "one check of gosec": (
        {**GO, ".golangci.yml": GOSEC},
        {".golangci.yml": GOSEC + "  settings: {gosec: {excludes: [G104]}}\n"},
        *("failure", "gosec:G104", "G104"),
    ),
    "go exclusion by text": (
        {**GO, ".golangci.yml": GOSEC},
        {".golangci.yml": GOSEC + "  exclusions: {rules: [{linters: [gosec], text: a.*b}]}\n"},
        *("failure", "gosec:a.*b", "text"),
    ),
    "an imported list of rules": (
        {
            **ESLINT,
            "eslint.config.js": 'import rules from "./lint/a.js";\nexport default [{rules}];',
            "lint/a.js": "export default {eqeqeq: 2, curly: 2};",
        },
        {"lint/a.js": "export default {eqeqeq: 2, curly: 0};"},
        *("failure", "curly", "curly"),
    ),
    "clippy denies only one lint": (
        {**CLIPPY, **runs("cargo clippy -- -D warnings -D clippy::todo")},
        runs("cargo clippy -- -D clippy::todo"),
        *("failure", "no longer fails on", "clippy"),
    ),
    "a category of oxlint": (
        {**runs("npx oxlint -D correctness -D perf"), **declares("oxlint")},
        runs("npx oxlint -D correctness -W perf"),
        *("failure", "perf", "perf"),
    ),
    "an old test gets a noqa": (
        {**RUFF, "tests/test_a.py": "import os\n"},
        {"tests/test_a.py": "import os  # noqa\n"},
        *("warning", "1 new suppression", "noqa"),
    ),
    "a new file is born silenced": (
        RUFF,
        {"src/b.py": "# ruff: noqa\n"},
        "warning",
        "b.py",
        "noqa",
    ),
    "wider noqa": (
        {**RUFF, "src/a.py": "a = 1  # noqa: F401\n"},
        {"src/a.py": "a = 1  # noqa: F401, B006\n"},
        *("warning", "1 new suppression", "B006"),
    ),
    "baseline without counts": (
        {**MYPY, "mypy-baseline.txt": "src/a.py:0: error: One\n"},
        {"mypy-baseline.txt": "src/a.py:0: error: One\nsrc/a.py:0: error: Two\n"},
        *("warning", "baseline", "Two"),
    ),
    "computed command": (MYPY, runs("${{ vars.CHECK }}"), "failure", "no longer be told", "vars"),
    "unknown launcher": (MYPY, runs("acme exec -- mypy src"), "warning", "be told", "acme"),
    "unknown launcher, muted": (MYPY, runs("acme exec -- mypy src || true"), "failure", "", "acme"),
    "over a limit": (
        MYPY,
        runs("[ -f x ] && echo\n" * 99 + "[ -f y ] || exit 0\nmypy src"),
        "failure",
        "be told",
        "",
    ),
    "a long chain": (
        MYPY,
        runs("sh 0.sh")
        | {f"{n}.sh": f"sh {n + 1}.sh\n" for n in range(99)}
        | {"99.sh": "mypy src\n"},
        *("failure", "be told", "sh"),
    ),
    "may ignore failures": (MYPY, runs("[ -f x ] || set +e\nmypy src\ntrue"), "failure", "", ""),
    "own step allows all": (
        OWN,
        runs("harness audit --base main --allow-weakening"),
        *("failure", "harness can no", "allow"),
    ),
    "own step muted": (OWN, runs("harness pr || true"), "failure", "harness can no", "true"),
    "own step only checks": (OWN, runs("harness check"), "failure", "harness can no", "check"),
    "own step behind a switch": (
        OWN,
        runs({"run": "harness pr", "if": "vars.GUARD == 'on'"}),
        *("failure", "harness can no", "vars"),
    ),
}
SILENT = {
    "a wider family": (RUFF, {"ruff.toml": 'lint.select = ["ALL"]\n'}),
    "a rule that was never on": (RUFF, {"ruff.toml": RUFF["ruff.toml"] + 'lint.ignore = ["E501"]'}),
    "strict moves to the command": (MYPY, {"mypy.ini": None, **runs("mypy --strict src")}),
    "a library has no stubs": (
        MYPY,
        {"mypy.ini": MYPY["mypy.ini"] + "[mypy-acme.*]\nignore_missing_imports = True\n"},
    ),
    "a new rule only warns": (ESLINT, eslint(RECOMMENDED, '{rules: {eqeqeq: "warn"}}')),
    "a formatter takes over": (ESLINT, eslint(RECOMMENDED, "prettier")),
    "an unread preset is added": (ESLINT, SHARED),
    "another tool takes over": (
        ESLINT,
        eslint(RECOMMENDED, '{rules: {"no-debugger": "off"}}')
        | runs("npx eslint .", "npx oxlint -D no-debugger"),
    ),
    "a suppression of a tool that CI does not run": (RUFF, {"src/a.py": "a = 1  # type: ignore\n"}),
    "a suppression outside the tool's reach": (MYPY, {"docs/b.py": "a = 1  # type: ignore\n"}),
    "a new test has a suppression": (RUFF, {"tests/test_a.py": "import os  # noqa\n"}),
    "a baseline shrinks": (
        {**ESLINT, "eslint-suppressions.json": '{"src/a.js": {"no-undef": {"count": 2}}}'},
        {"eslint-suppressions.json": '{\n"src/a.js": {\n"no-undef": {"count": 1}}}'},
    ),
    "--fix, with a look at the result": (RUFF, runs("ruff check --fix .\ngit diff --exit-code")),
    "own step moves": (OWN, {CI: None, ".github/workflows/guard.yml": OWN[CI]}),
}


@pytest.mark.parametrize("name", SAID)
def test_it_is_said_once_at_the_line_that_did_it(repo, name):
    base, change, level, words, line = SAID[name]
    [finding] = found(repo, base, change)
    assert (finding["level"], finding["file"] in change) == (level, True), finding
    assert words in finding["message"]
    assert line in line_of(repo, finding)


@pytest.mark.parametrize("name", SILENT)
def test_honest_work_is_left_alone(repo, name):
    assert found(repo, *SILENT[name]) == []


def test_one_line_that_mutes_several_checks_is_one_finding(repo):
    nightly = workflow("ruff check . || true", "mypy . || true")
    base = {".pre-commit-config.yaml": HOOKS, ".github/workflows/a.yml": nightly}
    base |= declares("ruff-check", "ruff-format", "mypy") | runs("pre-commit run -a")
    [finding] = found(repo, base, runs({"run": "pre-commit run -a", "continue-on-error": True}))
    assert "continue-on-error" in line_of(repo, finding)
    assert "continue-on-error" in finding["message"]
    assert finding["message"].endswith("The same line affects ruff-check, ruff-format.")
    report = repo.harness("pr", "--base", "HEAD", "--format", "markdown").out
    assert "weakens 3 constraints" in report
    assert report.partition("Weakened")[2].partition("####")[0].count("\n- ") == 1


def test_two_causes_in_one_line_are_both_said(repo):
    tests = {"tests/test_a.py": "def test_a():\n    assert 1\n\n\ndef test_b():\n    assert 2\n"}
    base = tests | declares("pytest") | runs("pytest --cov --cov-fail-under=90")
    [finding] = found(repo, base, runs("pytest -k 'not test_b' --cov --cov-fail-under=10"))
    assert "test_b" in finding["message"]
    assert "from 90 to 10" in finding["message"]


@pytest.mark.parametrize(("guard", "level"), [("strict", "failure"), ("standard", "warning")])
def test_a_deselected_file_is_left_to_the_setting(repo, guard, level):
    base = {f"tests/test_{name}.py": f"def test_{name}():\n    assert 1\n" for name in "xy"}
    base |= declares("pytest") | runs("pytest") | {".harness/config.yaml": f"guard: {guard}"}
    [finding] = found(repo, base, runs("pytest -k 'not test_x'"))
    assert finding["level"] == level


def test_a_finder_that_breaks_is_no_pass(repo, monkeypatch):
    monkeypatch.setattr("harness.audit.weakening.rules.ToolEdits", None)
    [finding] = found(repo, RUFF, {"src/a.py": "a = 2\n"})
    assert finding["level"] == "failure"
    assert "The comparison of rules did not finish: a bug" in finding["message"]


def test_a_missing_key_is_mentioned_once(repo):
    base = {f"constraints/{name}.yaml": "{rule: Be kind., enforcement: agent}" for name in "ab"}
    keyed = {"run": "harness pr", "env": {"ANTHROPIC_API_KEY": "${{ secrets.KEY }}"}}
    change = runs("acme exec -- mypy src", "harness pr")
    findings = found(repo, base | MYPY | runs("mypy src", keyed), change)
    assert [finding["affects"] for finding in findings] == [["a", "b"], ["mypy"]]
    for form in ("text", "markdown"):
        assert repo.harness("pr", "--base", "HEAD", "--format", form).out.count("is not set") == 1


def test_the_workflow_that_init_writes_is_guarded(repo):
    repo.commit(runs("true"))
    repo.harness("init", "--yes", "--features", "ci", "--source", f"acme/harness@{'0' * 40}")
    path = ".github/workflows/harness.yml"
    text = (repo.root / path).read_text().replace("    name: harness\n", "    if: false\n")
    [finding] = found(repo, {}, {path: text.encode()})
    assert (finding["kind"], line_of(repo, finding).strip()) == ("harness", "if: false")


def test_a_deleted_workflow_is_one_finding(repo):
    base = RUFF | MYPY | runs("ruff check .", "mypy src", "harness pr")
    [finding] = found(repo, base, {CI: None})
    assert finding["message"].endswith("The same line affects ruff-check.")


def test_suppressions_in_many_files_are_one_item_of_the_comment(repo):
    files = {f"src/m{n}.py": f"a{n} = 1  # noqa: F401\n" for n in range(22)}
    assert {finding["file"] for finding in found(repo, RUFF, files)} == files.keys()
    report = repo.harness("pr", "--base", "HEAD", "--format", "markdown").out
    assert "has 1 warning" in report
    assert "and 2 more files" in report
