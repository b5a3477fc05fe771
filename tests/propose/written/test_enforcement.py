"""What enforces a written rule already."""

import json
import re
import subprocess

import pytest

from harness.formats.syntax import find_all, parse
from harness.propose.examples.constructs import constructs
from harness.propose.written.enforcement import stock
from harness.propose.written.english import english, pattern
from harness.tools.models.ruff.rules import table
from tests.check.declaring import declared
from tests.rigs.act import program
from tests.rigs.written import rules, stated
from tests.support import workflow

CI = ".github/workflows/ci.yml"
NO_PRINT = "- Never call `print()`.\n"
MORE = {f"src/shop/m{number}.py": "" for number in range(3)}


def ruff(settings, step="ruff check ."):
    return {CI: workflow(step), "pyproject.toml": f"[tool.ruff.lint]\n{settings}\n"} | MORE


def eslint(rules):
    config = f"export default [{{rules: {json.dumps(rules)}}}];\n"
    return {
        CI: workflow("npx eslint ."),
        "eslint.config.js": config,
        "src/a.js": "",
        "src/b.js": "",
    }


@pytest.mark.parametrize(
    ("text", "files", "status"),
    [
        (NO_PRINT, ruff('select = ["T20"]'), "enforced"),
        (NO_PRINT, ruff('select = ["T20"]', "ruff check . || true"), "checkable"),
        (NO_PRINT, ruff('select = ["T20"]\nignore = ["T201"]'), "checkable"),
        (NO_PRINT, ruff('select = ["T20"]\nper-file-ignores = {"tests/*" = ["T201"]}'), "enforced"),
        (NO_PRINT, ruff('select = ["T20"]\nper-file-ignores = {"m0.py" = ["T201"]}'), "judgement"),
        (
            "- Never call `print()` in tests.\n",
            ruff('select = ["T20"]\nper-file-ignores = {"tests/*" = ["T201"]}'),
            "checkable",
        ),
        ("- No `print()` or `eval()`.\n", ruff('select = ["T20"]'), "checkable"),
        ("- No `print()` or `goto out`.\n", ruff('select = ["T20"]'), "judgement"),
        ("- No relative imports.\n", ruff('select = ["TID"]'), "checkable"),
        ("- Type hints are required.\n", ruff('select = ["ANN"]'), "enforced"),
        ("- Type hints are required.\n", ruff('select = ["F"]'), "judgement"),
        (
            "- Never import `requests`.\n",
            ruff('select = ["TID"]\nflake8-tidy-imports.banned-api."requests".msg = "No."'),
            "enforced",
        ),
        (
            "- Never import `requests`.\n",
            ruff('select = ["TID"]\nflake8-tidy-imports.banned-api."six".msg = "Nor requests"'),
            "checkable",
        ),
        (
            "- No `console.warn`.\n",
            eslint({"no-console": ["error", {"allow": ["error"]}]}),
            "enforced",
        ),
        (
            "- No `console.warn`.\n",
            eslint({"no-console": ["error", {"allow": ["warn"]}]}),
            "checkable",
        ),
        ("- No `console.*`.\n", eslint({"no-console": "error"}), "enforced"),
        ("- No `console.*`.\n", eslint({"no-console": ["error", {"allow": ["a"]}]}), "checkable"),
        ("- No `window.*`.\n", eslint({}), "judgement"),
        (
            "- Run `pnpm dev` before you commit.\n",
            eslint({}) | {"package.json": '{"scripts": {"dev": "node src/a.js"}}'},
            "judgement",
        ),
        ("- Run `ruff check` before you commit.\n", ruff(""), "enforced"),
        (
            "- Run `ruff check` before you commit.\n",
            ruff("", "ruff check --exit-zero"),
            "unenforced",
        ),
        ("- `mypy src` must pass.\n", ruff(""), "unenforced"),
        ("- Run `ruff check`, and never hide a finding.\n", ruff(""), "judgement"),
        ("- Keep names short; this is enforced by `ruff`.\n", ruff(""), "judgement"),
        (NO_PRINT, declared({"regex": r"\bprint\("}), "enforced"),
        (NO_PRINT, declared({"regex": r"\bprint\("}, paths=["tests/"]), "checkable"),
    ],
)
def test_status(repo, text, files, status):
    rule = stated(repo, text, files)
    assert rule["status"] == status, rule["why"]
    assert status != "enforced" or rule["evidence"]


def test_an_applied_check_stands_for_its_rule_as_long_as_it_is_run(repo):
    stated(repo, NO_PRINT + "- Never run `pip`.\n", {"CONTRIBUTING.md": "Do not use `print()`.\n"})
    rules(repo, "--apply")
    found = {place: (each["status"], each["constraint"]) for place, each in rules(repo).items()}
    no_print = ("enforced", "no-print")
    assert found == {
        "AGENTS.md:1": no_print,
        "AGENTS.md:2": ("enforced", "no-pip"),
        "CONTRIBUTING.md:1": no_print,
    }
    assert "wrote nothing" in repo.harness("rules", "--apply").err
    repo.write({".github/workflows/harness.yml": None, ".claude/settings.json": None})
    assert {each["status"] for each in rules(repo).values()} == {"unenforced"}


def test_apply_writes_nothing_where_the_hook_cannot_be_added(repo):
    stated(repo, "- Never run `pip`.\n", {".claude/settings.json": "{\n,"})
    result = repo.harness("rules", "--apply")
    assert (result.code, ".claude/settings.json:2:" in result.err) == (2, True)
    assert repo.git("status", "--porcelain") == ""


@pytest.mark.parametrize("language", ["python", "typescript", "go", "rust"])
def test_each_construct_is_found_in_its_example_and_so_is_its_clue(language):
    for name, each in constructs(language).items():
        assert find_all(parse(each.example, language), each.rule), name
        assert re.search(each.clue, each.example), name


def test_every_form_is_a_regular_expression_that_names_something():
    for forms in english()["forms"].values():
        assert all(any(g.startswith("names") for g in pattern(form).groupindex) for form in forms)


def listed_rules(tool):
    families = (each for each in stock().values() if "names" in each)
    entries = [
        e
        for each in families
        for group in (*each["names"].values(), each["listing"])
        for e in group
    ]
    return {entry.split()[1] for entry in entries if entry.split()[0] == tool}


def test_the_linters_have_the_rules_that_are_listed():
    assert all(
        any(code.startswith(rule) for code in table()) for rule in listed_rules("ruff-check")
    )
    lints = subprocess.run(
        [program("clippy-driver"), "-Whelp"], capture_output=True, text=True
    ).stdout
    assert {
        rule for rule in listed_rules("clippy") if f" {rule.replace('_', '-')} " not in lints
    } == set()


@pytest.mark.parametrize(("folder", "command"), [("my web", "make lint"), ("[web]", "ruff")])
def test_a_command_is_followed_in_a_folder_with_an_odd_name(repo, folder, command):
    files = {
        CI: workflow("ruff check ."),
        f"{folder}/AGENTS.md": f"- Always run `{command}` before you commit.\n",
        f"{folder}/Makefile": "lint:\n\truff check .\n",
        f"{folder}/a.py": "",
    }
    repo.commit(files)
    assert rules(repo)[f"{folder}/AGENTS.md:1"]["status"] == "enforced"
