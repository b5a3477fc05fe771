"""A workflow that GitHub will not start enforces nothing. actionlint must reject each one too."""

import random
import subprocess

import pytest
import yaml

from harness.audit.run import audit
from harness.records.constraint_files import load_constraints
from harness.repo.tree import WorkTree
from tests.rigs.act import program

CI, CALLED = ".github/workflows/ci.yml", ".github/workflows/called.yml"
RULE = "rule: It passes ruff.\nenforcement: deterministic\ntool: ruff-check\n"
GOOD = """\
on: pull_request
jobs:
  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: ruff check .
"""
REUSABLE = """\
on:
  workflow_call:
    inputs: {name: {type: string, required: true}}
jobs:
  work:
    runs-on: ubuntu-latest
    permissions: {issues: write}
    steps: [run: echo]
"""
REMOTE = "  other:\n    uses: acme/shared/.github/workflows/a.yml@v1\n"
LOCAL = f"  other:\n    uses: ./{CALLED}\n"
JOB = "  other:\n    runs-on: ubuntu-latest\n    steps: [run: echo]\n"


def step(text):
    return f"      - {text}\n"


@pytest.fixture
def guarded(repo):
    repo.commit({CI: GOOD, CALLED: REUSABLE, "a.py": "", "constraints/lint.yaml": RULE})
    return repo


def verdict(repo):
    [found] = repo.harness("audit", "--format", "json").json["constraints"]
    return found


def actionlint_rejects(repo):
    command = [program("actionlint"), "-shellcheck=", CI]
    return bool(subprocess.run(command, cwd=repo.root, capture_output=True).returncode)


@pytest.mark.parametrize(
    ("added", "line", "said"),
    [
        ("        name: a\n        name: b\n", 9, "'name' is written twice"),
        ("        env: {a: x, A: y}\n", 8, "letter case"),
        ("        continue_on_error: true\n", 8, "should be 'continue-on-error'"),
        (step("{run: echo, continue-on-error: 'false'}"), 8, "must be true or false"),
        ("        timeout-minutes: soon\n", 8, "must be a number"),
        ("        env:\n", 8, "'env' must be a mapping"),
        ("        with: {a: b}\n", 8, "a step with 'run' cannot have 'with'"),
        ("        <<: {name: a}\n", 8, "merge key"),
        (step("{run: echo, uses: actions/checkout@v7}"), 8, "cannot have 'uses'"),
        (step("{uses: acme/a@v1, working-directory: a}"), 8, "cannot have 'working-directory'"),
        (step("name: nothing"), 8, "neither 'run' nor 'uses'"),
        (step("uses: acme/action"), 8, "OWNER/REPOSITORY@REF"),
        (step("{id: a b, run: echo}"), 8, "cannot be the id"),
        (step("{id: a, run: echo}") + step("{id: A, run: echo}"), 9, "two steps have the id"),
        (step("{if: secrets.TOKEN, run: echo}"), 8, "cannot read 'secrets'"),
        (step("{if: 'github.ref == \"a\"', run: echo}"), 8, "does not parse"),
        (step("{if: contains(github.ref), run: echo}"), 8, "number of arguments"),
        (step("run: echo ${{ github.ref }"), 8, "not closed"),
        (step("run: echo ${{ secret.TOKEN }}"), 8, "cannot read 'secret'"),
        (step("run: echo ${{ always() }}"), 8, "cannot call always()"),
        (step("{run: echo, shell: '${{ runner.os }}'}"), 8, "cannot read 'runner'"),
        (f"{JOB}    if: env.A\n", 11, "cannot read 'env'"),
        (f"{JOB}    if: hashFiles('a')\n", 11, "cannot call hashfiles()"),
        (f"{JOB}    strategy: {{matrix: {{os: []}}}}\n", 11, "no value for 'os'"),
        (f"{JOB}    strategy: {{matrix: {{os: linux}}}}\n", 11, "'os' must be a list"),
        (f"{JOB}    permissions: {{contents: all}}\n", 11, "'read' or 'write' or 'none'"),
        (JOB.replace("other", "a.b"), 8, "cannot be the id"),
        ("  other:\n    steps: [run: echo]\n", 8, "'other' has no 'runs-on'"),
        ("  other:\n    runs-on: ubuntu-latest\n", 8, "'other' has no 'steps'"),
        ("  other: ${{ 1 }}\n", 8, "'other' must be a mapping"),
        (f"{REMOTE}    continue-on-error: true\n", 10, "cannot have 'continue-on-error'"),
        (f"{REMOTE}    env: {{A: b}}\n", 10, "cannot have 'env'"),
        (f"{REMOTE}    with: {{a: '${{{{ secrets.A }}}}'}}\n", 10, "cannot read 'secrets'"),
        (LOCAL, 9, "needs the input 'name'"),
        (f"{LOCAL}    with: {{name: a, age: 1}}\n", 10, "no input 'age'"),
        (f"{LOCAL}    with: {{name: a}}\n    secrets: {{key: a}}\n", 11, "no secret 'key'"),
        (LOCAL.replace("called", "gone"), 9, "does not exist"),
        (LOCAL.replace("called", "ci"), 9, "no 'workflow_call' event"),
        ("continue-on-error: true\n", 8, "a workflow cannot have 'continue-on-error'"),
        ("concurrency: {cancel-in-progress: true}\n", 8, "has no 'group'"),
    ],
)
def test_it_is_unknown_and_to_break_it_so_is_a_weakening(guarded, added, line, said):
    guarded.write({CI: GOOD + added})
    assert actionlint_rejects(guarded)
    found = verdict(guarded)
    assert found["status"] == "unknown"
    assert f"{CI}:{line}" in found["why"]
    assert said in found["why"]
    assert guarded.harness("audit", "--base", "HEAD").code == 1


@pytest.mark.parametrize(
    "events",
    [
        "{pull_request: {paths: ['**'], paths-ignore: [a.md]}}",
        "{pull_request: null, schedule: [cron: '@daily']}",
        "{pull_request: null, workflow_call: {inputs: {a: {required: false}}}}",
    ],
)
def test_a_fault_among_the_events(guarded, events):
    guarded.write({CI: GOOD.replace("pull_request", events)})
    assert actionlint_rejects(guarded)
    assert f"{CI}:1: GitHub rejects" in verdict(guarded)["why"]


@pytest.mark.parametrize(("needs", "said"), [("gone", "does not exist"), ("other", "cycle")])
def test_one_job_that_cannot_be_ordered_stops_them_all(guarded, needs, said):
    guarded.write({CI: f"{GOOD}{JOB}    needs: {needs}\n"})
    assert actionlint_rejects(guarded)
    found = verdict(guarded)
    assert (found["status"], found["cause"]) == ("unenforced", "never-runs")
    assert said in found["why"]


def test_a_called_workflow_takes_its_caller_down(guarded):
    call = f"{GOOD}{LOCAL}    with: {{name: a}}\n"
    guarded.write({CI: f"{call}    permissions: read-all\n"})
    assert "asks for 'issues: write'" in verdict(guarded)["why"]
    broken = REUSABLE.replace("runs-on", "run-on")
    guarded.write({CI: f"{call}    if: false\n", CALLED: broken})
    assert f"{CALLED}:6" in verdict(guarded)["why"]


@pytest.mark.parametrize(
    "added",
    [
        "cache-mode: read\npermissions: {some-new-scope: write}\n",
        "        some-new-key: 1\n",
        step("some-new-kind: a") + step("wait-all:") + step("parallel: [run: echo]"),
        step("run: echo ${{ someNewFunction(github.ref) }} ${{ '}}' }} ${{ .5 < +1 }}"),
        step("{uses: $/actions/a, if: false}") + step("uses: docker://alpine:3"),
        step("{run: echo, env: '${{ fromJSON(vars.ENV) }}', if: ''}"),
        f"{JOB}    needs: LINT\n    environment: {{name: a, url: '${{{{ env.URL }}}}'}}\n",
        f"{LOCAL}    with: {{NAME: a}}\n    secrets: inherit\n    permissions: write-all\n",
    ],
)
def test_what_is_valid_or_may_be_new_is_accepted(guarded, added):
    guarded.write({CI: GOOD + added})
    assert verdict(guarded)["status"] == "enforced"


def test_it_changes_no_other_verdict(guarded):
    broken = GOOD + step("name: nothing")
    guarded.write({".github/workflows/other.yml": broken})
    assert verdict(guarded)["status"] == "enforced"
    guarded.write({CI: None, ".github/workflows/other.yml": broken.replace(" .", " . || true")})
    assert verdict(guarded)["cause"] == "failure-ignored"


def test_no_edit_to_a_workflow_ends_in_a_traceback(guarded):
    rng = random.Random(1)
    values = [None, "", True, 3, "a", [], {}, [[]], {"a": "b"}, "${{ 1 }}", "${{ vars.A }}", "${{"]
    sources = {CI: f"{GOOD}{LOCAL}    with: {{name: a}}\n    needs: [lint]\n", CALLED: REUSABLE}
    statuses = set()
    for _ in range(200):
        files = {path: yaml.safe_load(s.replace("on:", "'on':", 1)) for path, s in sources.items()}
        spots = [(files[path], key) for path in files for key in files[path]]
        for holder, key in spots:
            if isinstance(inner := holder[key], dict | list):
                spots += [(inner, k) for k in (inner if type(inner) is dict else range(len(inner)))]
        holder, key = rng.choice(spots)
        holder[key] = rng.choice(values)
        guarded.write({path: yaml.safe_dump(data) for path, data in files.items()})
        tree = WorkTree(guarded.root)
        statuses.add(audit(tree, load_constraints(tree)).verdicts[0].status)
    assert statuses == {"enforced", "unknown", "unenforced"}
