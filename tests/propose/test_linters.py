"""Turning a rule on in the real linters: old violations, scopes and the forms of a config."""

from pathlib import Path

import pytest
import yaml

from harness.errors import Place
from harness.formats.syntax import faults, parse
from harness.propose.context import open_context
from harness.propose.rules.linters.eslint import Eslint
from harness.records.constraints import Constraint
from tests.propose.making import Proposed, statuses
from tests.rigs.linters import apply, exactly, fails, linter_fails, reviews, start


def lesson(name):
    return yaml.safe_load((Path(__file__).parents[1] / f"lessons/{name}.yaml").read_bytes())


@pytest.mark.parametrize(
    ("name", "mark"),
    [
        ("ts-non-null", "// eslint-disable-next-line @typescript-eslint/no-non-null-assertion"),
        ("go-wrap-errors", "//nolint:errorlint"),
        ("rs-no-unwrap", "#[allow(clippy::unwrap_used)]"),
    ],
)
def test_an_old_violation_is_suppressed_in_the_linter_s_own_way(repo, monkeypatch, name, mark):
    case = lesson(name)
    start(
        repo, case["language"], monkeypatch, exactly(case["files"]) | reviews(case["reflections"])
    )
    repo.commit(exactly(case["catches"]))
    result = Proposed(repo)
    assert mark in result.files[min(case["catches"])]
    assert [result.one["backtest"][key] for key in ("today", "failed", "at_least")] == [1, 1, True]
    apply(repo, result.one)
    assert not linter_fails(repo, case["language"])
    assert "unenforced" not in statuses(repo).values()


SCOPED = {
    "python": ("app/core/{}.py", "print(1)", "str(1)", "{}\n", "app/show.py"),
    "typescript": ("src/core/{}.ts", "console.log(1);", "String(1);", "{}\n", "src/show.ts"),
    "go": (
        "core/{0}/{0}.go",
        "fmt.Println(1)",
        "_ = fmt.Sprint(1)",
        'package p\n\nimport "fmt"\n\nfunc F() {{\n\t{}\n}}\n',
        "show/show.go",
    ),
}


@pytest.mark.parametrize("language", SCOPED)
def test_a_rule_for_one_folder_is_on_only_there(repo, monkeypatch, language):
    path, bad, good, whole, elsewhere = SCOPED[language]
    said = f"No {bad.partition('(')[0]} in core, it is forbidden there."
    written = [
        {"proposal": said, "paths": [path.format(n)], "bad": [bad], "good": [good]} for n in "abc"
    ]
    files = {path.format(name): whole.format(good) for name in "abc"}
    start(repo, language, monkeypatch, exactly(files) | reviews(written))
    result = Proposed(repo)
    assert "\ntool: " in "".join(result.files.values())
    apply(repo, result.one)
    assert fails(repo, {path.format("d"): whole.format(bad)}, language)
    assert not fails(repo, {elsewhere: whole.format(bad)}, language)


def test_a_rule_that_is_on_already_is_not_proposed(repo, monkeypatch):
    case = lesson("py-request-timeout")
    config = {"ruff.toml": 'lint.select = ["S113"]\n'}
    start(repo, "python", monkeypatch, case["files"] | config | reviews(case["reflections"]))
    result = Proposed(repo)
    assert result.all == [] and "S113 (request-without-timeout) stops it already" in result.reasons


def test_a_preview_rule_brings_no_other_along(repo, monkeypatch):
    case = lesson("py-open-encoding")
    spacing = {"app/old.py": "a=1\n"}  # E225 is a preview rule of the family that is selected
    start(repo, "python", monkeypatch, case["files"] | spacing | reviews(case["reflections"]))
    apply(repo, Proposed(repo).one)
    assert not linter_fails(repo, "python")


@pytest.mark.parametrize(
    "config",
    [
        "export default [];\n",
        "export default [js.configs.recommended];\n",
        "export default tseslint.config(\n  js.configs.recommended // é\n);\n",
        "export default defineConfig([\r\n  { rules: {} },\r\n]);\r\n",
        "module.exports = [{ 'rules': { semi: 'error' } }];\n",
        "// ü\nexport default [\n  {\n    rules: {\n      semi: 'off', // why\n    },\n  },\n];\n",
    ],
)
def test_each_edit_of_an_eslint_config_keeps_the_rest_and_parses(repo, monkeypatch, config):
    start(repo, "typescript", monkeypatch, exactly({"eslint.config.js": config, "src/a.js": ""}))
    wanted = Constraint("a", "A.", "deterministic", Place("a"), tool="eslint", rules=("eqeqeq",))
    with open_context(repo.tree()) as context:
        edits = list(Eslint(context, "src/a.js").enablings(wanted, None))
    assert edits
    for text in (each["eslint.config.js"] for each in edits):
        rest = iter(text)
        assert all(letter in rest for letter in config), text
        assert "eqeqeq" in text and not faults(parse(text, "javascript")), text
        assert ("\r" in config) == (text.count("\r\n") == text.count("\n"))


@pytest.mark.parametrize(
    ("language", "path", "bad", "good"),
    [
        ("typescript", "tools/rules.js", "fs.writeFileSync({}, '');", "fs.existsSync('a');"),
        ("rust", "build.rs", 'std::fs::write({}, "").unwrap();', 'println!("a");'),
    ],
)
def test_code_that_a_reviewer_turned_down_is_never_run(
    repo, monkeypatch, tmp_path, language, path, bad, good
):
    mark = tmp_path / "ran"
    files = {
        "typescript": {
            "eslint.config.js": f'import "./{path}";\nexport default [{{rules: {{semi: 2}}}}];\n',
            path: f'import fs from "node:fs";\n{good}\n',
        },
        "rust": {"src/lib.rs": "", path: f"fn main() {{\n    {good}\n}}\n"},
    }
    said = "Never writeFileSync or unwrap in a build."
    one = {"proposal": said, "paths": [path], "bad": [bad.format(f'"{mark}"')], "good": [good]}
    start(repo, language, monkeypatch, files[language] | reviews([one] * 3))
    Proposed(repo)
    assert not mark.exists()


def test_a_reflection_s_path_leads_nowhere_outside(repo, monkeypatch, tmp_path):
    case = lesson("py-request-timeout")
    away = [each | {"paths": [f"{tmp_path}/away/a.py"]} for each in case["reflections"]]
    start(repo, "python", monkeypatch, case["files"] | reviews(away))
    assert "S113" in Proposed(repo).one["backtest"]["rule"]
    assert not (tmp_path / "away").exists()


def test_a_reason_spells_the_linter_s_name_rightly(repo, monkeypatch):
    path, bad, good, whole, _ = SCOPED["typescript"]
    said = "Why console.log here?"
    written = [
        {"proposal": said, "paths": [path.format(n)], "bad": [bad], "good": [good]} for n in "abc"
    ]
    files = {path.format(name): whole.format(bad) for name in "abc"}
    start(repo, "typescript", monkeypatch, exactly(files) | reviews(written))
    assert "still break ESLint no-console" in Proposed(repo).reasons
