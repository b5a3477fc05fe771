import pytest

from harness.tools.base import Reaction
from tests.trace.runners.acting import act, assert_broken, assert_route

CHECK, FORMAT = "ruff check --force-exclude --quiet", "ruff format --force-exclude"
CONFIG = """
exclude: ^vendor/
repos:
  - repo: https://github.com/astral-sh/ruff-pre-commit
    rev: 0123abc  # frozen: v0.9.1
    hooks:
      - id: ruff
        alias: lint
        args: [--quiet]
        files: ^(src|vendor)/
      - id: ruff-format
  - repo: https://example.invalid/nbqa
    rev: v1.0
    hooks: [{id: nbqa-mypy}]
  - repo: local
    hooks:
      - {id: late, entry: ruff check a, language: system, stages: [push], pass_filenames: false}
"""


@pytest.fixture
def repo(repo):
    return repo.write({".pre-commit-config.yaml": CONFIG, "src/a.py": ""})


@pytest.mark.parametrize(
    ("command", "calls"),
    [
        ("pre-commit run --all-files", [CHECK, FORMAT]),
        ("prek -a", [CHECK, FORMAT]),
        ("pre-commit run --from-ref origin/main --to-ref HEAD", [CHECK, FORMAT]),
        ("pre-commit run -a lint", [CHECK]),
        ("SKIP=lint,other pre-commit run -a", [FORMAT]),
        ("prek run -a --skip ruff-format", [CHECK]),
        ("pre-commit run -a --hook-stage pre-push late", ["ruff check a"]),
        ("pre-commit run", []),
        ("pre-commit install", []),
    ],
)
def test_routes(repo, command, calls):
    assert_route(repo, command, calls)


def test_files_are_handed_over_with_the_line_that_excludes_them(repo):
    call = act(repo, "pre-commit run -a").of("tool")[0].checks[0].call
    assert (call.handed("src/a.py"), call.version) == (None, "0.9.1")
    assert [call.handed(p).place.line for p in ("vendor/a.py", "b.py", "src/a.js")] == [1, 9, 6]


def test_named_files_limit_the_run(repo):
    handed = act(repo, "pre-commit run --files src/a.py").of("tool")[0].checks[0].call.handed
    assert handed("src/a.py") is None and handed("src/b.py").reaction is Reaction.SKIPS


def test_a_hook_that_rewrites_a_file_fails(repo):
    assert act(repo, "pre-commit run -a", failing="format", reaction=Reaction.REWRITES).status
    assert not act(repo, "pre-commit run -a", failing="format", reaction=Reaction.PRINTS).status


def test_an_unknown_hook_hides_only_what_it_names(repo):
    [opaque] = act(repo, "pre-commit run -a").of("opaque")
    assert opaque.mentions.split() == ["nbqa-mypy", "nbqa"]


def test_a_hook_outside_the_stage_is_broken(repo):
    assert_broken(repo, "pre-commit run -a late", "pre-commit stage")


@pytest.mark.parametrize(
    ("entry", "handed"),
    [
        ("bash -c 'ruff check a'", [False]),
        ("""bash -c 'ruff check "$@"' --""", [True]),
        ("./lint.sh", [False]),
        ("npm run lint --", [False, True]),
    ],
)
def test_only_a_command_that_takes_the_files_is_handed_them(repo, entry, handed):
    config = f"repos:\n- repo: local\n  hooks:\n  - id: x\n    entry: {entry}"
    package = '{"scripts": {"lint": "ruff check a && ruff check b"}}'
    repo.write({".pre-commit-config.yaml": config, "package.json": package})
    seen = act(repo.write({"lint.sh": "#!/bin/sh\nruff check a"}), "pre-commit run -a")
    assert [command.checks[0].call.handed is not None for command in seen.of("tool")] == handed
