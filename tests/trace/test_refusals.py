"""What the trace cannot follow is `unknown`, and the verdict says what would settle it."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

import harness.tools
from tests.support import workflow
from tests.trace.tables import START, Case
from tests.trace.test_cases import judge

TOOLS = Path(harness.tools.__file__).parent
CALLS = {
    f".github/workflows/{n}.yml": {
        "on": "workflow_call",
        "jobs": {"next": {"uses": f"./.github/workflows/{n + 1}.yml"}},
    }
    for n in range(12)
}
NOXFILE = """import nox
@nox.session
@nox.parametrize("tool", {})
def lint(session, tool):
    session.run(tool, "check")
"""


def matrix(size):
    return {"job": {"strategy": {"matrix": {"a": [*range(size)], "b": [*range(size)]}}}}


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ({"run": "acme exec -- ruff check"}, "launcher spec in .harness/tools/"),
        ({"run": "sh big.sh", "big.sh": "ruff check\n" + "#" * 300_000}, "300,000 characters"),
        ({"run": "ruff check", **matrix(17)}, "256 jobs"),
        ({"run": "ruff check", **matrix(101)}, "10,000 combinations"),
        ({"jobs": {"a": {"uses": "./.github/workflows/0.yml"}}, **CALLS}, "10 deep"),
        ({"run": "task", "Taskfile.yml": {"includes": {"a": "Taskfile.yml"}}}, "200 Taskfiles"),
        ({"run": "nox", "noxfile.py": NOXFILE.format(["echo"] * 70 + ["ruff"])}, "64 variants"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_cause_is_named(tmp_path, spec, words):
    verdict = judge(tmp_path, Case("", "", START | spec).files())
    assert verdict.status == "unknown"
    assert words in verdict.why


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("launches:\n  aftr: run\n", 3, "'after'"),
        ("launches:\n  - after: run\n  - takes_value: [vault]\n", 4, "Write an option"),
        ("launches:\n  - run\n", 3, "mapping"),
        ("launches: run\n", 2, "mapping"),
        ("launches: {skip: many}\n", 2, "whole number"),
        ("tasks: {table: scripts}\n", 2, "'file' is missing"),
        ("tasks:\n  file: tasks.ini\n", 3, ".toml"),
        ("tasks:\n  file: a.json\n  around: pre_\n", 4, "two prefixes"),
    ],
)
def test_a_faulty_launcher_spec_is_an_error_with_its_line(repo, text, line, cause):
    spec = {".harness/tools/acme.yaml": f"programs: [acme]\n{text}"}
    repo.commit({**spec, ".github/workflows/ci.yml": workflow("acme run mypy")})
    result = repo.harness("audit")
    assert result.code == 2
    assert f".harness/tools/acme.yaml:{line}" in result.err
    assert cause in result.err


def test_the_built_in_launchers_fit_the_schema():
    schema = json.loads((TOOLS / "launcher.schema.json").read_text())
    for path in (TOOLS / "specs").glob("*.yaml"):
        jsonschema.validate(yaml.safe_load(path.read_text()), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"launches": {"file": "a.json"}}, schema)
