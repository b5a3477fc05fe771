"""Every step that can fail a pull request is listed, and chores are not."""

import pytest

from tests.support import workflow

CI = ".github/workflows/ci.yml"


def audit(repo, *steps, form="json", files=None):
    repo.write({CI: workflow(*steps), **(files or {})})
    return repo.harness("audit", "--format", form)


def listed(repo, *steps, files=None):
    return [(s["kind"], s["name"]) for s in audit(repo, *steps, files=files).json["steps"]]


def test_each_kind_of_step_is_listed(repo):
    files = {"ci/smoke.sh": "acme-a\nacme-b\n", "ci/all.sh": "set -e\nmypy .\nacme-c run\n"}
    steps = [
        "acme-docs build --strict",
        "sh ci/smoke.sh",
        "sh ci/all.sh",
        {"uses": "acme/licences@v1"},
        {
            "name": "No tabs",
            "run": 'if [ -n "$TABS" ]; then\n  exit 1\nfi',
            "env": {"TABS": "${{ vars.T }}"},
        },
        "acme-advice || true",
    ]

    assert listed(repo, *steps, files=files) == [
        ("program", "acme-docs build --strict"),
        ("script", "ci/smoke.sh"),
        ("program", "acme-c run"),
        ("action", "acme/licences"),
        ("inline", "No tabs"),
    ]


def test_a_step_that_only_installs_caches_uploads_or_prints_is_left_out(repo):
    chores = [
        "sudo apt-get -y install acme-test-tools",
        "acme-test install --with-deps",
        "acme-lint --version",
        "docker login -u me",
        "git diff --stat",
        'echo "v=$(acme-name)" >> "$GITHUB_OUTPUT"',
        {"name": "Set up the test database", "run": "acme-db"},
        {"uses": "acme/setup-lint-tools@v1"},
        {"uses": "codecov/codecov-action@v5"},
    ]

    assert listed(repo, *chores) == []


@pytest.mark.parametrize(
    "step",
    [
        {"name": "Install and test", "run": "acme-db"},
        {"name": "Start the app and click through it", "run": "acme-robot"},
        {"name": "Install", "run": "acme-verify"},
        "acme-docs -b html docs",
        "acme-deps update --check",
        {"uses": "acme/commitlint-action@v1"},
    ],
)
def test_a_check_that_looks_like_a_chore_is_listed(repo, step):
    assert len(listed(repo, step)) == 1


def test_a_program_with_no_spec_carries_its_assumption(repo):
    [step] = audit(repo, "acme-contracts").json["steps"]

    assert step["evidence"][-1]["text"] == "- run: acme-contracts"
    assert step["assumptions"][0].startswith("acme-contracts exits non-zero on findings.")


@pytest.mark.parametrize("form", ["text", "markdown"])
def test_a_workflow_that_was_not_read_is_listed_with_the_reason(repo, form):
    calls = "on: pull_request\njobs:\n  a:\n    uses: acme/ci/.github/workflows/node.yml@v1\n"

    out = audit(repo, form=form, files={CI: calls}).out

    assert "workflow, not read" in out
    assert "another repository" in out
    assert ".harness/tools/" in out
    assert "1 step can fail a pull request. harness found no tests and no linter" in out


def test_a_long_list_is_cut_short_only_for_people(repo):
    steps = [f"acme-{number}" for number in range(20)]

    assert "And 5 more" in audit(repo, *steps, form="text").out
    assert len(listed(repo, *steps)) == 20


@pytest.mark.parametrize(
    ("steps", "missing"),
    [
        (["ruff check .", "pytest"], []),
        (["ruff check .", "pytest || true"], ["test"]),
        (["mypy .", "pytest"], ["lint"]),
    ],
)
def test_missing_tests_and_linters_are_named(repo, steps, missing):
    files = {"tests/test_app.py": "def test_it():\n    assert 1\n"}

    assert audit(repo, *steps, files=files).json["missing"] == missing


@pytest.mark.parametrize(
    ("call", "status"),
    [
        ('"ruff", "format", path', "unenforced"),
        ('"ruff", "check", path', "unenforced"),
        ('"ruff", "check", "--select", "T201", path', "unknown"),
    ],
)
def test_a_script_hides_a_rule_that_is_off_only_if_it_may_turn_it_on(repo, call, status):
    repo.write({"gen.py": f"import subprocess\nsubprocess.Popen([{call}])\n"})

    assert repo.verdict("ruff check .", "python gen.py", rules=["T201"])["status"] == status


def test_the_workflows_of_init_hide_no_drift(repo):
    repo.commit({CI: workflow("echo"), "app.py": "X = 1\n"})
    repo.harness("init", "--yes", "--source", "https://example.invalid/harness.whl")

    assert repo.verdict(tool="mypy")["cause"] == "not-run"


def test_the_stop_hook_of_init_can_stop_an_agent(repo):
    repo.commit({"CLAUDE.md": "Notes\n"})
    repo.harness("init", "--yes", "--features", "constraints")
    repo.write({"constraints/no-secrets.yaml": None})

    verdict = repo.verdict(tool=None, check={"secrets": True}, scope=["session-end"])

    assert (verdict["status"], verdict["local"]) == ("enforced", True)


def test_a_step_goes_by_a_name_that_a_reader_knows(repo):
    script = {"uses": "actions/github-script@v9", "with": {"script": "// Why\ncore.setFailed('a')"}}

    assert listed(repo, "acme deps.get --check", script) == [
        ("program", "acme deps.get --check"),
        ("inline", "actions/github-script"),
    ]


def test_the_values_of_options_are_not_taken_for_tasks_or_for_logic(repo):
    files = {"Taskfile.yml": "version: '3'\ntasks:\n  test:\n    cmds: [pytest]\n"}
    step = {"run": "task test --output-group-begin '::group::{{.TASK}}'", "shell": "pwsh"}

    report = audit(repo, step, files=files | {"test_a.py": "def test_a(): pass\n"}).json

    assert (report["steps"], report["checks"][0]["status"]) == ([], "enforced")
