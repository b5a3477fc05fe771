"""Forms of each runner's file that its own tests do not reach."""

import pytest

from tests.trace.runners.acting import act, assert_refused, assert_route

A, B = "ruff check a", "ruff check b"
MAKEFILE = "V = $(W)\noverride export define D\nb\nendef\nx:\n\truff check {}"
POE = """
[tool.poe]
include = "more.json"
[tool.poe.tasks]
mixed = ["far", { cmd = "ruff check b", cwd = "sub" }]
inline = { sequence = ["ruff check b", ["far"]], default_item_type = "cmd" }
python = { shell = "ruff", interpreter = "python" }
"""
PDM = """
[tool.pdm.scripts]
one = "ruff check"
placed = { composite = ["ruff check a", "one {args}"], keep_going = true }
"""
HATCH = """
[scripts]
shared = "ruff check {env_name} {{b}}"
[envs.base.env-vars]
D = "b"
[envs.lint]
template = "base"
extra-scripts = { own = "ruff check $D" }
"""
TASKFILE = """
tasks:
  x:
    aliases: [y]
    ignore_error: true
    cmds:
      - {cmd: ruff check windows, platforms: [windows]}
      - {cmd: ruff check never, if: "false"}
      - {cmd: "ruff check {{.ITEM}}", for: [a, b], if: "true"}
"""
LEFTHOOK = """
check:
  scripts:
    a.sh: {runner: bash}
  jobs:
    - root: sub
      group:
        jobs:
          - run: ruff check b || true
"""
TOX = """
[env.a]
words = ["ruff", "check", "a"]
commands = [[{ replace = "ref", env = "a", key = "words", extend = true }]]
"""
RAKEFILE = 'task(:x) { sh "ruff check a" }\ntask :y do\n  system("ruff check b") or abort\nend'


@pytest.mark.parametrize(
    ("name", "text", "command", "calls", "blame"),
    [
        (
            "Makefile",
            MAKEFILE.format("$(origin V) $(origin W)"),
            "make",
            ["ruff check file undefined"],
            None,
        ),
        ("Makefile", MAKEFILE.format("'$(value V)$(value W)'"), "make", ["ruff check $(W)"], None),
        ("Makefile", MAKEFILE.format("$(and x,a) $(and ,b)"), "make", [A], None),
        (
            "Makefile",
            MAKEFILE.format("$(abspath a) $(realpath /b)"),
            "make",
            ["ruff check //a /b"],
            None,
        ),
        ("Makefile", MAKEFILE.format("$$D"), "make D=a", [B], None),
        ("Makefile", MAKEFILE.format("a $(error no)"), "make", [], None),
        ("Makefile", "export\nD = b\nF = $1\nx:\n\truff check $$D$$F", "make", [B], None),
        ("pyproject.toml", POE, "poe mixed", [A, "sub: " + B], None),
        ("pyproject.toml", POE, "poe inline", [B, A], None),
        ("pyproject.toml", PDM, "pdm placed b", [A, B], None),
        ("hatch.toml", HATCH, "hatch run lint:own", [B], None),
        ("hatch.toml", HATCH, "hatch run lint:shared", ["ruff check lint {b}"], None),
        ("Taskfile.yml", TASKFILE, "task y", [A, B], 4),
        ("lefthook.yml", LEFTHOOK, "lefthook run check", [A, "sub: " + B], 8),
        (
            "lint-staged.config.js",
            "export default {\n'*': ['ruff check a']}",
            "lint-staged --diff x",
            [A],
            None,
        ),
        ("other.rb", RAKEFILE, "rake -f other.rb x y", [A, B], None),
        ("other.just", "x:\n  ruff check a", "just -f other.just", [A], None),
        ("justfile", "[script]\nx:\n  ruff check a\n  echo", "just", [A], None),
        ("tox.ini", "[testenv]\ncommands = ! ruff check a", "tox", [A], 2),
        ("tox.ini", "[testenv]\ncommands =\n  new: ruff check a", "tox -e new", [A], None),
        ("tox.toml", TOX, "tox -e a", [A], None),
        (
            "package.json",
            '{"workspaces": ["sub"]}',
            "npx --ws --package=ruff ruff check a",
            ["sub: " + A],
            None,
        ),
    ],
)
def test_routes(repo, name, text, command, calls, blame):
    repo.write({"more.json": '{"tasks": {"far": "ruff check a"}}', "sub/package.json": "{}"})
    repo.write({name: text.encode().lstrip(), ".lefthook/check/a.sh": A})
    assert_route(repo, command, calls, blame and f"{name}:{blame}")


@pytest.mark.parametrize(
    ("name", "text", "command", "cause"),
    [
        ("pyproject.toml", POE, "poe python", "`shell` task is not followed"),
        ("pyproject.toml", '[tool.tox]\nlegacy_tox_ini = "x"', "tox", "not a valid INI file"),
        ("justfile", "x := if a == b { c }", "just", "just expects 'else' here"),
        ("justfile", "x := a +", "just", "just expects more here"),
    ],
)
def test_refusals(repo, name, text, command, cause):
    assert_refused(repo.write({name: text}), command, cause)


def test_a_path_in_a_container_is_read_as_the_mounted_one(repo):
    assert act(repo, 'docker run -v "$PWD:/io" ruff check /io/a').calls == ["ruff check ./a"]
