"""The spec files: their reader, their schema, their index, and who reads them."""

import contextlib
import json
import random
import runpy
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml
from referencing import Registry, Resource

from harness.errors import Unreadable
from harness.formats.documents import YamlDocument
from harness.formats.remedy import AddFlag, RemoveFlag, RemoveItem, RemoveKey
from harness.tools import recognise
from harness.tools.base import COMPUTED, Call
from harness.tools.spec_reader import BUILT_IN_KEYS, HOOK_KEYS, KEYS, read_spec
from harness.tools.spec_registry import BUILT_IN_FOLDER, Specs
from tests.programs.tables import rows
from tests.support import workflow
from tests.tools.calls import check, checks
from tests.tools.test_bad_input import TEXTS, MemoryTree, junk
from tests.trace.tables import cases

PROJECT = Path(__file__).parents[2]
BUILT_IN = Path(BUILT_IN_FOLDER)
SCHEMAS = {path.name: json.loads(path.read_text()) for path in BUILT_IN.parent.glob("*.json")}
SCHEMA = SCHEMAS["spec.schema.json"]
REGISTRY = Registry().with_resources((n, Resource.from_contents(s)) for n, s in SCHEMAS.items())
PATH = ".harness/tools/acme.yaml"
START = "role: lint\nprograms: [acme]\n"


def faults(text):
    found = []
    read_spec(YamlDocument(PATH, text), found)
    return found


def test_the_index_is_current():
    render = runpy.run_path(str(PROJECT / "scripts/spec_index.py"))["render"]
    assert (BUILT_IN / "index.json").read_text() == render(), "Run scripts/spec_index.py."


def test_each_built_in_spec_fits_the_schema():
    # A built-in file may hold only hooks or exclusions, so it needs no role or program.
    loose = {key: value for key, value in SCHEMA.items() if key not in ("required", "else")}
    validator = jsonschema.Draft202012Validator(loose, registry=REGISTRY)
    for path in BUILT_IN.glob("*.yaml"):
        data = YamlDocument(path.name, path.read_text()).data
        validator.validate({key: data[key] for key in data.keys() - {*BUILT_IN_KEYS}})


def test_each_tool_without_code_has_a_table_of_cases():
    plain = [
        spec.id for spec in Specs().every() if spec.role and not spec.model and not spec.plugins
    ]
    assert "hadolint" in plain
    tabled = {case.spec.get("tool") for case in cases()} | {row.tool for row in rows()}
    assert [name for name in plain if name not in tabled] == []


def test_the_schema_and_the_manual_name_the_keys_of_the_reader():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    assert set(SCHEMA["properties"]) == set(KEYS)
    assert set(SCHEMA["$defs"]["hook"]["properties"]) == set(HOOK_KEYS)
    manual = (PROJECT / "docs/own-tools.md").read_text()
    assert {key for key in (*KEYS, *HOOK_KEYS) if f"`{key}`" not in manual} <= {"launches", "tasks"}


def test_the_schema_and_the_reader_agree_on_random_files():
    values = ["lint", "--a", "-a --b", "a/b", "$A=b", "a: b", ["--a=b|c"], ["a", "b"], [["a"]], 1.5]
    values += [True, {"a": "b"}, {"a": ["b"]}, {"a": {"entry": "b"}}, {"a": {"entri": "b"}}]
    keys = [key for key in KEYS if key not in ("launches", "tasks", "plugins")] + ["model", "rol"]
    validator = jsonschema.Draft202012Validator(SCHEMA, registry=REGISTRY)
    rng, accepted = random.Random(3), 0
    for _ in range(1000):
        data = {"role": "lint", "programs": ["acme"], rng.choice(keys): rng.choice(values)}
        data.pop(rng.choice(["role", "programs", *[""] * 18]), None)
        valid = validator.is_valid(data)
        assert valid == (not faults(yaml.safe_dump(data))), data
        accepted += valid
    assert 200 < accepted < 800


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "'programs' is missing"),
        ("- a\n", 1, "must be a mapping"),
        ("programs: [acme]\n", 1, "'role' is missing"),
        ("role: linter\nprograms: [acme]\n", 1, "Did you mean 'lint'?"),
        ("role: lint\nprograms:\n  - a\n  - bin/acme\n", 4, "with no folder"),
        ("role: lint\n\tprograms: [acme]\n", 2, "tab"),
        (START + "exit_zero_with: [--a]\n", 3, "Did you mean 'exits_zero_with'?"),
        (START + "exits_zero_with: --a --b\n", 3, "Each item is one --flag"),
        (START + "exits_zero_with: [soft: true]\n", 3, "needs text"),
        (START + "model: ruff\n", 3, "unknown key 'model'"),
        (START + "launches: true\n", 1, "is for tools"),
        (START + "role: test\n", 3, "written twice"),
        (START + "files: ['!a']\n", 3, "covers no file"),
        (START + "configs: [.acme.*]\n", 3, "Name each file"),
        (START + "status: 0\n", 3, "from 1 to 255"),
        (START + "suppressions:\n  a: b\n  c: '('\n", 5, "not a regular expression"),
        (START + "suppressions: {a: 'x|'}\n", 3, "matches any text"),
        (START + "hooks:\n  a:\n    entri: b\n", 5, "Did you mean 'entry'?"),
        (START + "actions: [a/b]\n", 3, "must be a mapping"),
    ],
)
def test_an_invalid_spec_stops_the_audit(repo, text, line, cause):
    result = repo.write({PATH: text.encode()}).harness("audit")
    assert result.code == 2
    assert any(f"{PATH}:{line}:" in said and cause in said for said in result.err.splitlines())


def test_every_fault_is_told_in_one_pass(repo):
    files = {
        "a.yaml": "role: x\nprograms: [a/b]\n",
        "b.yaml": START,
        "b.yml": START,
        "é.yaml": START,
    }
    result = repo.write({f".harness/tools/{n}": text for n, text in files.items()}).harness("audit")
    assert result.code == 2
    assert all(place in result.err for place in ("a.yaml:1", "a.yaml:2", "b.yml:1", "é.yaml:1"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_spec_as_an_editor_saves_it(repo, encoding):
    text = "Role: Lint\r\nprograms: acme\r\nexits-zero-with: --soft, --dry\r\n"
    repo.write({".harness/tools/Acme_Lint.yml": text.encode(encoding)})
    assert repo.verdict("acme --dry", tool="acme_lint")["cause"] == "cannot-fail"


PARSED = """
import sys
from harness.cli import main
sys.addaudithook(lambda event, args: event == "open" and print(args[0]))
main(["audit"])
"""


def test_an_audit_parses_only_the_specs_that_it_needs(repo):
    ci = workflow({"uses": "actions/setup-python@v6"}, "mypy .")
    repo.write({".github/workflows/ci.yml": ci, "a.py": "", "pyproject.toml": "[project]\n"})
    done = subprocess.run([sys.executable, "-c", PARSED], cwd=repo.root, capture_output=True)
    opened = [
        Path(line).name for line in done.stdout.decode().splitlines() if "/tools/specs/" in line
    ]
    assert opened == ["index.json", "mypy.yaml"]


@pytest.mark.parametrize(
    ("command", "config", "kind", "target"),
    [
        ("acme", "", AddFlag, "--level high"),
        ("acme --level high --format sarif", "", RemoveFlag, "--format sarif"),
        ("acme --level high --fix", "", RemoveFlag, "--fix"),
        ("acme --level high", "soft = true", RemoveKey, "acme.toml"),
        ("acme --level high", "exclude = ['src']", RemoveItem, "acme.toml"),
    ],
)
def test_a_setting_gives_the_edit_that_undoes_it(repo, command, config, kind, target):
    spec = "configs: [acme.toml]\nexcludes: [exclude]\nrewrites: [--fix]\n"
    spec += "exits_zero_with: [--format=sarif, soft]\nfails_only_with: [--level=high]\n"
    repo.write({PATH: START + spec, "acme.toml": config})
    fix = check(repo, command).on("src/a", None).fix
    assert (type(fix), fix[0]) == (kind, target)


def test_a_spec_answers_whatever_the_call_and_the_config_hold(tmp_path):
    spec = "configs: [acme.json]\nconfig_flags: [-c]\nexits_zero_with: [a.*.b, -n, --to=x]\n"
    spec += "excludes: [a, -e]\nexcludes_regex: [b.*]\nrule_off: ['a.{rule}', 'b={rule}']\n"
    rng, reactions = random.Random(5), set()
    for _ in range(300):
        files = {PATH: START + spec, "acme.json": json.dumps(junk(rng, ["a", "b", "x"], 3))}
        words = rng.choices([*TEXTS, "-c", "-n", "-e", "--to", "--"], k=rng.randrange(4))
        call = Call("acme", tuple(words), rng.choice(["", "", "a", COMPUTED]))
        [found] = recognise(call, MemoryTree(tmp_path, files))
        with contextlib.suppress(Unreadable):
            found.overall()
            reactions.add(found.on("a/b", rng.choice(["x", None])).reaction.value)
    assert reactions == {"fails", "prints", "skips", "rule-off", "unknown"}


@pytest.mark.parametrize(
    "command",
    [
        "biome migrate",
        "black -qc x",
        "flake8 --bug-report",
        "isort --show-files .",
        "jest --listTests",
        "oxlint --rules",
        "pylint --help-msg=C0114",
        "pyright --createstub a",
        "pytest -qV",
        "rubocop --show-cops",
        "ty check --watch",
        "ty server",
        "vitest bench",
        "vitest run --merge-reports",
    ],
)
def test_a_call_that_does_something_else_is_no_check(repo, command):
    assert checks(repo, command) == []


@pytest.mark.parametrize(
    ("tool", "command", "rule", "status"),
    [
        ("flake8", 'test -z "$(flake8 --exit-zero)"', "F401", "enforced"),
        ("flake8", 'test -z "$(flake8 --exit-zero)"', "WPS421", "unknown"),
        ("flake8", "flake8 --exit-zero", "WPS421", "unenforced"),
        ("isort", 'test -z "$(isort --diff .)"', "x", "unknown"),
        ("gofmt", 'test -z "$(gofmt -l .)"', "x", "unknown"),
        ("gofmt", "gofmt -l .", "x", "unenforced"),
    ],
)
def test_a_test_of_the_output_enforces_only_a_rule_that_is_on(repo, tool, command, rule, status):
    repo.write({"a.py": "", "a.go": "package a\n"})
    assert repo.verdict(command, tool=tool, rules=[rule])["status"] == status


def test_a_flag_that_checks_nothing_may_take_a_value(repo):
    repo.write({PATH: START + "takes_value: -h --explain\nchecks_nothing_with: --explain\n"})
    assert checks(repo, "acme --explain A1") == []
    assert checks(repo, "acme -h host")


def test_a_named_config_is_read_at_its_table(repo):
    spec = "configs: [setup.cfg#acme]\nconfig_flags: [-c]\nexits_zero_with: [soft]\n"
    repo.write({PATH: START + spec, "setup.cfg": "[acme]\nsoft = true\n"})
    assert check(repo, "acme -c setup.cfg").overall().reaction.value == "prints"
