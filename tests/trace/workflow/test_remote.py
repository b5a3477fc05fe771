"""`audit --fetch` follows workflows and actions into other repositories."""

import pytest
import yaml

from tests.rigs.elsewhere import CI, RULE, SHARED, calling, composite, reusable
from tests.support import workflow

CALL = f"acme/ci/{SHARED}@v1"


def audit(repo, text, *flags):
    result = repo.write({**RULE, CI: text}).harness("audit", "--format", "json", *flags)
    assert result.code in (0, 1), result.err
    return result.json["constraints"][0], result.json["problems"]


def test_the_evidence_names_each_repository_and_commit(repo, elsewhere):
    script = 'sh "$(dirname "$0")/../common/lint.sh" "$1"'
    tools = {
        "lint/action.yml": composite({"uses": "$/inner", "with": {"path": "src"}}),
        "inner/action.yml": composite("bash ${{ github.action_path }}/run.sh ${{ inputs.path }}"),
        "inner/run.sh": script,
        "common/lint.sh": 'ruff check "$1"',
    }
    pinned = elsewhere.add("acme/tools", tools).git("rev-parse", "HEAD")
    shared = {
        SHARED: calling("./.github/workflows/nested.yml", on="workflow_call"),
        ".github/workflows/nested.yml": reusable({"uses": f"acme/tools/lint@{pinned}"}),
    }
    tagged = elsewhere.add("acme/ci", shared).git("rev-parse", "HEAD")

    verdict, problems = audit(repo, calling(CALL), "--fetch")

    assert (verdict["status"], problems) == ("enforced", [])
    files = [hop["file"] for hop in verdict["evidence"]]
    assert f"acme/ci@{tagged[:12]}/.github/workflows/nested.yml" in files
    last = {"file": f"acme/tools@{pinned[:12]}/common/lint.sh", "line": 1}
    assert verdict["evidence"][-1] == last | {"text": 'ruff check "$1"'}


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        (["ruff check . || true"], "failure-ignored"),
        (["echo nothing"], "not-run"),
        # The workspace holds the caller's files, whoever wrote the step.
        ([{"uses": "./own"}], None),
        (["ruff check --exit-zero ."], "cannot-fail"),
    ],
)
def test_a_fetched_workflow_is_judged_like_a_local_one(repo, elsewhere, steps, cause):
    elsewhere.add("acme/ci", {SHARED: reusable(*steps), "own/action.yml": composite("true")})
    repo.write({"own/action.yml": composite("ruff check .")})

    assert audit(repo, calling(CALL), "--fetch")[0]["cause"] == cause


def test_the_fix_for_an_input_names_the_callers_line(repo, elsewhere):
    elsewhere.add("acme/lint", {"action.yml": composite({"if": "inputs.on", "run": "ruff check"})})

    verdict, _ = audit(repo, workflow({"uses": "acme/lint@v1"}), "--fetch")

    assert verdict["cause"] == "never-runs" and f"inputs of the call at {CI}:7" in verdict["fix"]


def test_a_call_that_does_not_fit_is_rejected(repo, elsewhere):
    elsewhere.add("acme/ci", {SHARED: reusable("ruff check .")})

    verdict, _ = audit(repo, calling(CALL, **{"with": {"lint": True}}), "--fetch")

    assert verdict["status"] == "unknown" and "has no input 'lint'" in verdict["why"]


def test_an_action_that_checks_nothing_out_has_nothing_to_check(repo, elsewhere):
    elsewhere.add("acme/lint", {"action.yml": composite("ruff check .")})
    job = {"runs-on": "ubuntu-latest", "steps": [{"uses": "acme/lint@v1"}]}
    text = yaml.safe_dump({"on": "pull_request", "jobs": {"lint": job}})

    assert audit(repo, text, "--fetch")[0]["cause"] == "never-runs"


def test_nothing_is_fetched_without_the_flag_or_without_need(repo, elsewhere):
    elsewhere.add("acme/ci", {SHARED: reusable("ruff check .")})

    verdict, problems = audit(repo, calling(CALL))
    assert (verdict["status"], problems) == ("unknown", []) and "--fetch" in verdict["why"]
    assert not elsewhere.cache.exists()

    known = ("astral-sh/setup-uv@v7", "acme/upload-report@v1", "astral-sh/ruff-action@v3")
    steps = [*({"uses": uses} for uses in known), {"uses": "acme/lint@v1", "if": "false"}]
    verdict, problems = audit(repo, workflow(*steps), "--fetch")
    assert (verdict["status"], problems) == ("enforced", [])


@pytest.mark.parametrize(
    ("uses", "reason"),
    [
        (f"acme/gone/{SHARED}@v1", "does not exist, or git has no access"),
        (f"acme/ci/{SHARED}@v9", "has no tag or branch v9"),
        (f"acme/ci/{SHARED}@{'a' * 40}", "has no such commit"),
        ("acme/ci/.github/workflows/other.yml@v1", "has no .github/workflows/other.yml"),
        ("acme/ci/../../x.yml@v1", "leaves that repository"),
        ("acme/ci/link.yml@v1", "link that leaves the repository"),
        (f"acme/ci/{SHARED}@--upload-pack=x", "not a plain OWNER/NAME@REF"),
        (f"acme/ci/{SHARED}@v*", "not a plain OWNER/NAME@REF"),
        (f"acme/../{SHARED}@v1", "not a plain OWNER/NAME@REF"),
        (f"-c/ci/{SHARED}@v1", "not a plain OWNER/NAME@REF"),
    ],
)
def test_what_cannot_be_fetched_is_listed_with_the_reason(repo, elsewhere, uses, reason):
    other = elsewhere.add("acme/ci", {SHARED: reusable("ruff check .")})
    (other.root / "link.yml").symlink_to(other.root / SHARED)
    other.git("tag", "-f", "v1", other.commit())

    verdict, [problem] = audit(repo, calling(uses), "--fetch")

    assert verdict["status"] == "unknown" and reason in verdict["why"]
    assert problem.startswith(f"{CI}:") and f"{uses} was not read" in problem


def test_a_workflow_that_no_pull_request_calls_is_read_but_never_a_problem(repo, elsewhere):
    assert audit(repo, calling(CALL, on="release"), "--fetch")[1] == []
    elsewhere.add("acme/ci", {SHARED: reusable("ruff check .")})

    assert audit(repo, calling(CALL, on="release"), "--fetch")[0]["cause"] == "not-on-pr"


def test_a_program_stays_unknown_and_a_cycle_ends(repo, elsewhere):
    elsewhere.add("acme/lint", {"action.yml": "runs: {using: node24, main: index.js}"})
    elsewhere.add("acme/ci", {"action.yml": composite({"uses": "acme/ci@v1"}, "ruff check .")})

    verdict, problems = audit(repo, workflow({"uses": "acme/lint@v1"}), "--fetch")
    assert "a program or a container" in verdict["why"] and not problems
    assert audit(repo, workflow({"uses": "acme/ci@v1"}), "--fetch")[0]["status"] == "enforced"


def test_a_proof_runs_nothing_that_was_fetched(repo, elsewhere, tmp_path):
    elsewhere.add("acme/ci", {SHARED: reusable(f"touch {tmp_path}/ran; ruff check .")})
    rule = RULE["constraints/rule.yaml"] + "paths: [src/**]\nexamples: {bad: [import os]}\n"
    repo.commit({**RULE, "constraints/rule.yaml": rule, CI: calling(CALL)})

    verdict = repo.harness("audit", "--fetch", "--prove", "--format", "json").json["constraints"][0]

    assert (verdict["status"], verdict["proof"]["result"]) == ("enforced", "not proved")
    assert not (tmp_path / "ran").exists()
