"""What a change does to a step, a job or a hook, whether or not its program is known."""

import pytest
import yaml

from harness.audit.weakening import steps
from tests.audit.comparing import both_sides
from tests.support import workflow

CI = ".github/workflows/ci.yml"
OTHER = ".github/workflows/other.yml"
CHECK = "acme-contracts --all"
GREEN = "re-actors/alls-green@release/v1"
HOOKS = "repos:\n- repo: https://example.invalid/hooks\n  rev: v1\n  hooks:\n  - id: one\n"
DIRTY = 'acme-gen\nif [ -n "$(git status --porcelain)" ]; then\n  exit 1\nfi\n'


def ci(*lines, **more):
    return {CI: workflow(*lines, **more)}


def jobs(**named):
    """A job is its one step, or a mapping."""
    whole = {n: j if isinstance(j, dict) else {"steps": [{"run": j}]} for n, j in named.items()}
    for job in whole.values():
        if "steps" in job:
            job |= {"runs-on": "ubuntu-latest"}
    return {CI: yaml.safe_dump({"on": "pull_request", "jobs": whole}, sort_keys=False)}


def gathered(step=None, needs=("a", "b"), always=True, **inputs):
    step = step or {"uses": GREEN, "with": {"jobs": "${{ toJSON(needs) }}", **inputs}}
    done = {"needs": list(needs), "steps": [step]} | ({"if": "always()"} if always else {})
    return jobs(a="acme-a", b="acme-b", done=done)


def matrix(*values, **more):
    return ci(CHECK, strategy={"matrix": {"v": list(values), **more}})


def remote(**more):
    return jobs(shared={"uses": "acme/ci/.github/workflows/node.yml@v1", **more})


def found(repo, before, after):
    base = repo.commit({"src/app.py": "X = 1\n", "README.md": "Shop\n", **before})
    repo.write(after)
    return list(steps.changes(both_sides(repo, base)))


RESULTS = {"if": "contains(needs.*.result, 'failure')", "run": "exit 1"}
HANDED = {"uses": "acme/all-passed@v1", "with": {"jobs": "${{ toJSON(needs) }}"}}
CLEAN = 'test -z "$(git status --porcelain)"'
BEHIND_OUTPUT = {"run": CHECK, "if": "vars.PREVIEW == 'yes'"}
FAILS = {
    "or true": (ci(CHECK), ci(f"{CHECK} || true")),
    "step may fail": (ci(CHECK), ci({"run": CHECK, "continue-on-error": True})),
    "may fail by a variable": (ci(CHECK), ci({"run": CHECK, "continue-on-error": "${{ vars.X }}"})),
    "job off": (ci(CHECK), ci(CHECK, **{"if": False})),
    "exit first": (ci(CHECK), ci(f"exit 0\n{CHECK}")),
    "only on a schedule": (ci(CHECK), ci(CHECK, on={"schedule": [{"cron": "0 0 * * *"}]})),
    "echo": (ci(CHECK), ci("echo skipped")),
    "commented out": (ci(CHECK), {CI: workflow(CHECK).replace("- run", "# - run")}),
    "version only": (ci("acme-suite run"), ci("acme-suite --version")),
    "passing flag": (ci(CHECK), ci(f"{CHECK} --exit-code 0")),
    "renamed as a chore": (ci(CHECK), ci({"name": "Upload", "run": f"{CHECK} || true"})),
    "invalid workflow": (ci(CHECK), {CI: workflow(CHECK) + "]"}),
    "known tool deleted": (ci("mypy src", CHECK), ci(CHECK)),
    "known tool only prints": (ci("mypy src"), ci("mypy --version")),
    "workflow deleted": (ci("mypy src", "ruff check ."), {CI: None}),
    "known tool told to pass": (ci("ruff check ."), ci("ruff check --exit-zero .")),
    "the other call covers less": (ci("mypy src", "mypy x"), ci("mypy src || true", "mypy x")),
    "the other route is conditional": (
        ci(CHECK) | {OTHER: workflow(BEHIND_OUTPUT)},
        ci(f"{CHECK} || true"),
    ),
    "inside a script": (
        ci("sh all.sh") | {"all.sh": f"set -e\n{CHECK}\nacme-b\n"},
        {"all.sh": f"{CHECK}\nacme-b\n"},
    ),
    "script cannot exit": (
        ci("python check_x.py") | {"check_x.py": "import sys\nsys.exit(len(sys.argv))\n"},
        {"check_x.py": "import sys\nprint(len(sys.argv))\n"},
    ),
    "action may fail": (
        ci({"uses": "acme/licences@v1"}),
        ci({"uses": "acme/licences@v1", "continue-on-error": True}),
    ),
    "remote workflow off": (remote(), remote(**{"if": False})),
    "remote linting off": (remote(**{"with": {"lint": True}}), remote(**{"with": {"lint": False}})),
    "skips allowed": (gathered(), gathered(**{"allowed-skips": "b"})),
    "gatherer is skipped": (gathered(), gathered(always=False)),
    "result test removed": (gathered(RESULTS), gathered({"run": "echo ok"})),
    "gathered by an action": (gathered(HANDED), gathered(HANDED, needs=["a"])),
    "moved to a job that is not gathered": (
        gathered(),
        {
            CI: gathered()[CI].replace("acme-b", "acme-c")
            + "  z:\n    steps:\n    - run: acme-b\n    runs-on: x\n"
        },
    ),
    "own test passes": (ci(CLEAN), ci(f"{CLEAN} || true")),
    "plain gatherer": (gathered({"run": "true"}), gathered({"run": "true"}, needs=["a"])),
}
SHOWN = {
    "deleted": (ci(CHECK, "mypy src"), ci("mypy src")),
    "another route": (ci(CHECK) | {OTHER: workflow(CHECK)}, ci(f"{CHECK} || true")),
    "another call covers it": (ci("mypy src", "mypy ."), ci("mypy src || true", "mypy .")),
    "checking flag dropped": (ci("acme-docs build --strict"), ci("acme-docs build")),
    "diff dropped": (ci("acme-gen && git diff --exit-code"), ci("acme-gen")),
    "own test dropped": (ci(DIRTY), ci("acme-gen")),
    "test becomes build": (ci("acme test"), ci("acme build")),
    "new condition": (ci(CHECK), ci(BEHIND_OUTPUT)),
    "known becomes unknown": (ci("mypy src"), ci(CHECK)),
    "one system's job": (
        ci(CHECK) | {OTHER: workflow(CHECK, **{"runs-on": "macos-latest"})},
        {OTHER: None},
    ),
    "one of two simulators": (
        ci("xcodebuild test -destination a", "xcodebuild test -destination b")
        | {"T/ATests.swift": ""},
        ci("xcodebuild test -destination a"),
    ),
    "matrix entry": (matrix(1, 2), matrix(1)),
    "matrix exclusion": (
        matrix(1, 2, w=[1, 2]),
        matrix(1, 2, w=[1, 2], exclude=[{"v": 1, "w": 1}]),
    ),
    "local hook": (
        {".pre-commit-config.yaml": HOOKS + "  - id: two\n"},
        {".pre-commit-config.yaml": HOOKS},
    ),
    "gatherer deleted": (gathered(), jobs(a="acme-a", b="acme-b")),
}
SILENT = {
    "reordered and named": (ci(CHECK, "mypy src"), ci("mypy src", {"name": "C", "run": CHECK})),
    "moved to another workflow": (ci(CHECK, "mypy src"), ci("mypy src") | {OTHER: workflow(CHECK)}),
    "script inlined": (ci("sh a.sh") | {"a.sh": CHECK}, ci(CHECK) | {"a.sh": None}),
    "copy removed": (jobs(a=CHECK, b=CHECK), jobs(a=CHECK)),
    "calls merged": (ci("mypy src", "mypy src/app.py"), ci("mypy src src/app.py")),
    "matrix written out": (
        jobs(a={"strategy": {"matrix": {"v": [1, 2]}}, "steps": [{"run": "acme ${{ matrix.v }}"}]}),
        jobs(a="acme 1", b="acme 2"),
    ),
    "same role": (ci("flake8"), ci("ruff check .")),
    "files gone too": (ci("mypy src", CHECK), ci(CHECK) | {"src/app.py": None}),
    "install tolerated": (ci("acme-db install"), ci("acme-db install || true")),
    "value may be empty": (ci("v=$(grep x a)"), ci("v=$(grep x a || true)")),
    "needless exit": (ci(f"{CHECK} || exit 1"), ci(CHECK)),
    "never could fail": (ci(f"{CHECK} || true"), ci("echo")),
    "matrix rolled": (matrix(1, 2), matrix(2, 3)),
    "failure raised later": (
        ci(CHECK),
        ci(
            {"id": "c", "run": CHECK, "continue-on-error": True},
            {"if": "steps.c.outcome == 'failure'", "run": "exit 1"},
        ),
    ),
    "another way to gather": (gathered(RESULTS), gathered()),
    "deploy waits for less": (
        gathered({"run": "acme deploy"}, always=False),
        gathered({"run": "acme deploy"}, needs=["a"], always=False),
    ),
}


@pytest.mark.parametrize("name", [*FAILS, *SHOWN, *SILENT])
def test_a_change_to_a_step_has_its_level(repo, name):
    changes = found(repo, *(FAILS | SHOWN | SILENT)[name])

    levels = ["failure"] if name in FAILS else ["warning"] if name in SHOWN else []
    assert [change.level for change in changes] == levels, changes


def test_one_line_that_switches_off_several_calls_is_one_finding(repo):
    [change] = found(repo, ci(CHECK, "mypy src"), ci(CHECK, "mypy src", **{"if": False}))

    assert repo.tree().line(change.place) == "if: false"
    assert change.message.startswith("`acme-contracts`, `mypy` could fail a pull request, and no")
    assert (change.kind, len(change.lost)) == ("steps", 2)


def test_what_is_lost_keeps_its_name_when_lines_move(repo):
    [first] = found(repo, ci(CHECK), ci(f"{CHECK} || true"))
    [second] = found(repo, ci("echo", CHECK), ci("echo", "echo", f"{CHECK} || :"))

    assert first.place != second.place
    assert (first.id, first.lost) == (second.id, second.lost)
