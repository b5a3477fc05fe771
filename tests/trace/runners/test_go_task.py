import pytest

from tests.trace.runners.acting import assert_broken, assert_route

A, B = "ruff check a", "ruff check b"
TASKFILE = """
version: '3'
includes:
  sub: {taskfile: ./sub, dir: sub}
vars: {WHERE: a}
tasks:
  default: ['ruff check {{.WHERE}}']
  soft:
    ignore_error: true
    cmd: ruff check {{.CLI_ARGS | default "a"}}
  both:
    deps: [default]
    cmds: [{task: default, vars: {WHERE: b}}]
  each:
    cmds: [{for: [a, b], cmd: 'ruff check {{.ITEM}}'}]
  branch: 'ruff check {{if .CI}}b{{else}}a{{end}}'
  fresh: {status: ['true'], cmds: [ruff check a]}
"""


@pytest.mark.parametrize(
    ("command", "calls", "blame"),
    [
        ("task", [A], None),
        ("task WHERE=b", [B], None),
        ("task soft -- b", [B], "Taskfile.yml:8"),
        ("task both", [A, B], None),
        ("task each", [A, B], None),
        ("task branch", [B], None),
        ("task fresh", [], None),
        ("task sub:lint", ["sub: " + B], None),
    ],
)
def test_routes(repo, command, calls, blame):
    repo.write({"Taskfile.yml": TASKFILE, "sub/Taskfile.yml": "tasks: {lint: ruff check b}"})
    assert_route(repo, command, calls, blame)


def test_a_missing_task_is_broken(repo):
    assert_broken(repo.write({"Taskfile.yml": "tasks: {lint: x}"}), "task lnit", "'lint'")


def test_without_a_taskfile_the_program_is_taskipy(repo):
    tasks = '[tool.taskipy.tasks]\npre_lint = "ruff check a"\nlint = { cmd = "ruff check" }'
    assert_route(repo.write({"pyproject.toml": tasks}), "task lint b", [A, B])
