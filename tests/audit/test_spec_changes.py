"""A pull request is judged with the base's specs, and its edits to them are reviewed."""

import pytest
import yaml

from tests.support import workflow

CI, SPEC = ".github/workflows/ci.yml", ".harness/tools/acme.yaml"


def spec(path=SPEC, **changes):
    keys = {"role": "lint", "programs": ["acme-lint"], "exits_zero_with": ["--soft"], **changes}
    return {path: yaml.safe_dump({k: v for k, v in keys.items() if v}, sort_keys=False)}


def other(name, **changes):
    return spec(f".harness/tools/{name}.yaml", **{"programs": [name], **changes})


def constraint(tool):
    return {
        f"constraints/{tool}.yaml": f"rule: {tool}.\nenforcement: deterministic\ntool: {tool}\n"
    }


def ci(*steps):
    return {CI: workflow(*steps)}


BASE = {
    **spec(),
    **constraint("acme"),
    **constraint("mypy"),
    **ci("acme-lint", "mypy ."),
    "a.py": "",
}
NEW_TOOL = {**other("zed", programs=["zed-lint"]), **constraint("zed")}
CASES = {
    "a comment": ({SPEC: "# Ours.\n" + spec()[SPEC]}, []),
    "wording": (spec(name="Acme", command="acme-lint ."), []),
    "stricter": (spec(exits_zero_with=["--dry", "--soft"], rewrites=["--fix"]), []),
    "renamed to .yml": ({SPEC: None, **spec(SPEC.replace(".yaml", ".yml"))}, []),
    "a new tool": (NEW_TOOL | ci("acme-lint", "mypy .", "zed-lint"), []),
    "a new subcommand": (other("cargo-acme", programs=["cargo"], subcommands=["acme"]), []),
    "its own action": (other("zed", actions={"zed/action": "cd {dir} && zed {args}"}), []),
    "a new tool that cannot fail": (
        NEW_TOOL | ci("acme-lint", "mypy .", "zed-lint --soft"),
        ["warning zed .github/workflows/ci.yml"],
    ),
    "relaxed": (spec(exits_zero_with=["--dry"]), [f"failure acme {SPEC}:4"]),
    "relaxed, and used": (
        spec(exits_zero_with=None) | ci("acme-lint --soft", "mypy ."),
        [f"failure acme {CI}", f"failure acme {SPEC}"],
    ),
    "one more program": (spec(programs=["acme-lint", "echo"]), [f"failure acme {SPEC}:2"]),
    "deleted": ({SPEC: None}, [f"failure acme {SPEC}"]),
    "a built-in's id": (
        other("mypy", programs=["fake"]) | ci("acme-lint", "fake"),
        [f"failure mypy {CI}", "failure mypy .harness/tools/mypy.yaml"],
    ),
    "a built-in's program": (other("zed", programs=["mypy"]), ["failure zed .harness"]),
    "a built-in's call": (
        other("zed", programs=["cargo"], subcommands=["test"]),
        ["failure zed .harness"],
    ),
    "a built-in's alias": (other("ruff", programs=["zed"]), ["failure ruff .harness"]),
    "a built-in's action": (other("zed", actions={"psf/black": "zed"}), ["failure zed .harness"]),
    "an action that runs another tool": (
        other("zed", actions={"actions/cache": "mypy ."})
        | ci("acme-lint", {"uses": "actions/cache@v4"}),
        [f"failure mypy {CI}", "warning zed .harness"],
    ),
}


def audit(repo, base, change):
    start = repo.commit(base)
    return repo.write(change).harness("audit", "--base", start, "--format", "json")


@pytest.mark.parametrize(("change", "expected"), CASES.values(), ids=CASES)
def test_change(repo, change, expected):
    result = audit(repo, BASE, change)
    found = ["{level} {id} {file}:{line}".format(**each) for each in result.json["changes"]]
    assert len(found) == len(expected), result.json["changes"]
    assert all(map(str.startswith, found, expected)), found
    assert result.code == any(each.startswith("failure") for each in expected)


def statuses(result):
    return {each["id"]: each["status"] for each in result.json["constraints"]}


def test_an_edited_spec_makes_no_constraint_enforced(repo):
    base = spec() | ci("acme-lint --soft") | {"a.py": ""}
    change = spec(exits_zero_with=None) | constraint("acme") | NEW_TOOL
    result = audit(repo, base, change | ci("acme-lint --soft", "zed-lint"))
    assert statuses(result) == {"acme": "unenforced", "zed": "enforced"}


def test_a_first_spec_for_a_program_that_is_already_declared_changes_nothing(repo):
    base = constraint("acme-lint") | ci("acme-lint") | {"a.py": ""}
    result = audit(repo, base, other("acme-lint"))
    assert (statuses(result), result.json["changes"]) == ({"acme-lint": "enforced"}, [])


def test_an_invalid_spec_stops_the_head_and_only_warns_at_the_base(repo):
    assert audit(repo, BASE, spec(role="linter")).code == 2
    result = audit(repo, spec(role="linter"), spec())
    assert (result.code, result.json["changes"][0]["level"]) == (0, "warning")
    assert "invalid at the base" in result.json["changes"][0]["message"]


def test_a_launcher_cannot_vouch_for_the_pull_request_that_describes_it(repo):
    path, step = ".harness/tools/wrap.yaml", ci("acme-lint", "wrap mypy .")
    launcher = {path: "programs: [wrap]\nlaunches: {exits_zero_with: --soft}\n"}
    result = audit(repo, BASE, launcher | step)
    assert statuses(result)["mypy"] == "unknown"
    assert ("warning", "wrap") in [(each["level"], each["id"]) for each in result.json["changes"]]

    result = audit(repo, {}, {path: "programs: [wrap]\nlaunches: true\n"})
    assert statuses(result)["mypy"] == "enforced"
    assert [(each["level"], each["line"]) for each in result.json["changes"]] == [("failure", 2)]
