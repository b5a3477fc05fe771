"""A remedy closes the gap that it comes with, and changes nothing else."""

import pytest

from harness.errors import Place
from harness.formats.remedy import AddPaths, Advice, placed, remedy_of
from harness.tools.base import FAILS
from tests.tools.calls import check

PY, TS, GO, RB, RS = (f"src/a.{ending}" for ending in ("py", "ts", "go", "rb", "rs"))
TEST, JS = "tests/test_a.py", "src/a.js"
BASE = {"go.mod": "module m\n", "Cargo.toml": '[package]\nname = "a"\n', "lib/b.py": ""}

# The command, the file and the rule; then the command once repaired.
COMMANDS = [
    ("ruff check --exit-zero .", PY, None, "ruff check ."),
    (
        "ruff check --select T201,F401 --ignore=T201,E5",
        PY,
        "T201",
        "ruff check --select T201,F401 --ignore=E5",
    ),
    ("ruff check --select E", PY, "T201", "ruff check --select E,T201"),
    ("ruff check --per-file-ignores src/*:F401", PY, "F401", "ruff check"),
    ("ruff check lib", PY, None, "ruff check lib src"),
    ("ruff format .", PY, None, "ruff format . --check"),
    ("flake8 --exclude src .", PY, None, "flake8 ."),
    ("flake8", PY, "W503", "flake8 --extend-select W503"),
    ("isort --diff .", PY, None, "isort --diff . --check-only"),
    ("pylint --fail-under=8 src", PY, None, "pylint src"),
    ("bandit src", PY, None, "bandit src -r"),
    ("mypy --strict --allow-untyped-defs src", PY, "no-untyped-def", "mypy --strict src"),
    ("pytest -q --ignore tests", TEST, None, "pytest -q"),
    ("biome check --write", TS, None, "biome check"),
    ("oxlint", TS, None, "oxlint --deny-warnings"),
    ("tsc --noCheck src/a.ts", TS, None, "tsc src/a.ts"),
    ("tsc --strict false src/a.ts", TS, "strict", "tsc --strict src/a.ts"),
    ("eslint --no-eslintrc --rule r:0", JS, "r", "eslint --no-eslintrc --rule r:0 --rule r:error"),
    ("rubocop --fail-level E", RB, None, "rubocop"),
    ("go vet -json ./...", GO, None, "go vet ./..."),
    ("go vet", GO, None, "go vet ./..."),
    ("golangci-lint run -D errcheck,lll", GO, "errcheck", "golangci-lint run -D lll"),
    ("golangci-lint run --issues-exit-code=0", GO, None, "golangci-lint run"),
    ("cargo clippy", RS, None, "cargo clippy -- -D warnings"),
    (
        "cargo clippy -- -D warnings",
        "tests/a.rs",
        None,
        "cargo clippy --all-targets -- -D warnings",
    ),
    ("cargo clippy -- -W clippy::all", RS, None, "cargo clippy -- -W clippy::all -D warnings"),
]
# The command, the file and the rule; then the file to repair, in which `<old|new>` is the edit.
FILES = [
    ("ruff check", PY, "T201", "ruff.toml", '[lint]\nextend-select = ["E"<|, "T201">]\n'),
    ("ruff check", PY, "F401", "ruff.toml", '[lint]\nignore = [<"F401", |>"E5"]  # why\n'),
    (
        "ruff check",
        PY,
        "F401",
        "ruff.toml",
        '[lint.per-file-ignores]\n"src/*" = [<"F401", |>"E"]\n',
    ),
    ("ruff check", PY, None, ".ignore", "docs\n<src\n|>"),
    ("ruff check", PY, "F401", PY, "<# ruff: noqa\n|>import os\n"),
    ("flake8", PY, "F401", ".flake8", "[flake8]\nextend-ignore = <F401,|>E501\n"),
    ("flake8", PY, "W503", ".flake8", "[flake8]\nextend-select = B950<|,W503>\n"),
    (
        "flake8",
        PY,
        "F401",
        ".flake8",
        "[flake8]\nper-file-ignores =\n  a/*: F401\n  src/*: <F401,|>E5\n",
    ),
    (
        "black --check .",
        PY,
        None,
        "pyproject.toml",
        '[tool.black]\n<exclude = "src"\n|>quiet = true\n',
    ),
    ("mypy src", PY, None, "mypy.ini", "[mypy]\n<ignore_errors = True\n|>pretty = True\n"),
    (
        "mypy src",
        PY,
        "warn_unreachable",
        "pyproject.toml",
        "[tool.mypy]\n<|warn_unreachable = true\n>",
    ),
    (
        "mypy src",
        PY,
        "warn_unreachable",
        "pyproject.toml",
        "[project]\n<|\n[tool.mypy]\nwarn_unreachable = true\n>",
    ),
    ("mypy src", PY, None, PY, "# mypy: <ignore-errors, |>warn-unreachable\n"),
    ("mypy src", PY, None, PY, "# mypy: warn-unreachable<, ignore-errors|>\n"),
    ("pyright", PY, "reportX", "pyrightconfig.json", '{"reportX": "<none|error>"}\n'),
    ("pyright", PY, "reportX", PY, "# pyright: basic, reportX=<false|true>\n"),
    ("ruff check", PY, "F401", PY, "# ruff: noqa: E501<, F401|>\n"),
    ("oxlint -D r", TS, "r", TS, "/* eslint-disable <r, |>q */ let a\n"),
    ("oxlint -D r", TS, "r", TS, "</* eslint-disable r -- why */ |>let a\n"),
    ("ty check", PY, "r", "ty.toml", '[rules]\nr = "<ignore|error>"\n'),
    ("pytest", TEST, None, "pytest.ini", "[pytest]\naddopts = -q< --ignore=tests|> -x\n"),
    ("pytest", TEST, None, "pytest.toml", '[pytest]\naddopts = [<"--co", |>"-q"]\n'),
    ("eslint", JS, "r", "eslint.config.js", "export default [{rules: {r: ['<warn|error>', 1]}}]\n"),
    ("eslint", JS, "r", ".eslintrc.json", '{"rules": {"q": 0, "r": <0|2>}}\n'),
    ("eslint", JS, "r", ".eslintrc.json", '{"rules": {"q": "off", "r": "<off|error>"}}\n'),
    ("eslint", JS, "r", ".eslintrc.yml", "rules: {r: 2}\nignorePatterns: [<src, |>b]\n"),
    (
        "eslint",
        JS,
        "r",
        "eslint.config.js",
        "export default [{ignores: [<'src', |>'b']}, {rules: {r: 2}}]\n",
    ),
    (
        "biome ci",
        TS,
        "r",
        "biome.json",
        '{"linter": {"rules": {"s": {"r": {"level": "<off|error>"}}}}}\n',
    ),
    ("biome ci", TS, None, "biome.json", '{"files": {"includes": ["**"<, "!src"|>]}}\n'),
    ("oxlint", TS, "r", ".oxlintrc.json", '{"rules": {"r": ["<off|error>", {}]}}\n'),
    ("oxlint --deny-warnings", TS, None, TS, "</* eslint-disable */\n|>let a\n"),
    ("tsc", TS, "strict", "tsconfig.json", '{"compilerOptions": {"strict": <false|true>}}\n'),
    ("tsc", TS, None, "tsconfig.json", '{"exclude": [<"src", |>"b"]}\n'),
    ("tsc src/a.ts", TS, None, TS, "<// @ts-nocheck\n|>let a\n"),
    ("rubocop", RB, "A/B", ".rubocop.yml", "A/B:\n  Enabled: <false|true>\n"),
    ("rubocop", RB, None, ".rubocop.yml", "AllCops:\n  Exclude:\n<    - src/*\n|>    - b\n"),
    ("golangci-lint run", GO, "lll", ".golangci.yml", "linters:\n  enable: [gosec<|, lll>]\n"),
    ("golangci-lint run", GO, "unused", GO, "<//nolint:unused\n|>package a\n"),
    ("cargo clippy -- -D clippy::todo", RS, "todo", RS, "<#![allow(clippy::todo)]\n|>fn a() {}\n"),
]


def repair(repo, command, path, rule):
    """The changed files, with the command standing in ci.sh."""
    repo.write({"ci.sh": f"{command}\n".encode()})
    remedy = remedy_of(placed(check(repo, command).on(path, rule).fix, Place("ci.sh"), command))
    if isinstance(remedy, AddPaths):
        remedy = remedy._replace(paths=(path,))
    changes = remedy.apply(repo.tree())
    repo.write({name: text.encode() for name, text in changes.items()})
    return changes


@pytest.mark.parametrize(("command", "path", "rule", "repaired"), COMMANDS)
def test_a_command_is_repaired(repo, command, path, rule, repaired):
    repo.write({**BASE, path: ""})
    assert repair(repo, command, path, rule) == {"ci.sh": f"{repaired}\n"}
    assert check(repo, repaired).on(path, rule) == FAILS


@pytest.mark.parametrize(("command", "path", "rule", "file", "text"), FILES)
def test_a_file_is_repaired(repo, command, path, rule, file, text):
    head, old, new, tail = text.replace("<", "|").replace(">", "|").split("|")
    repo.write({**BASE, path: "", file: (head + old + tail).encode()})
    assert repair(repo, command, path, rule) == {file: head + new + tail}
    assert check(repo, command).on(path, rule) == FAILS


def test_a_line_of_gitignore_is_left_to_a_person(repo):
    repo.write({".gitignore": "src\n", PY: ""})
    assert isinstance(remedy_of(check(repo, "ruff check").on(PY, None).fix), Advice)
