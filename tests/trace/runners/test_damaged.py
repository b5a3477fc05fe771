"""No damage to a runner's file may crash the trace."""

import os
import random
import re

import pytest

from tests.trace import test_hooks
from tests.trace.runners import test_go_task, test_nox, test_pre_commit, test_rake, test_tox
from tests.trace.runners.acting import act
from tests.trace.runners.test_make import random_makefile
from tests.trace.runners.test_python_scripts import PYPROJECT

JUSTFILE = (
    "d := if a == 'b' { `x` } else { 'c' / e }\n[no-cd]\nx *a='1': (y d)\n  {{d}}\ny b:\n  -z"
)
PACKAGE = '{"workspaces": ["*"], "scripts": {"a": "run-s b*", "b": "concurrently npm:c", "c": "x"}}'
SCRAPS = [
    "",
    "1",
    "[]",
    "{}",
    "[1]",
    '""',
    "true",
    "null",
    "None",
    "(",
    "{",
    "$",
    ":",
    "\n",
    "'",
    "*",
]


@pytest.mark.parametrize(
    ("name", "text", "command"),
    [
        ("Makefile", random_makefile(random.Random(0)), "make"),
        ("justfile", JUSTFILE, "just"),
        ("package.json", PACKAGE, "npm run a; pnpm -r a; yarn a"),
        ("tox.ini", test_tox.INI, "tox -e ALL; tox; tox -m static"),
        ("tox.toml", test_tox.TOML, "tox -e ALL"),
        ("noxfile.py", test_nox.SESSIONS, "nox -s one two-b three; nox -t style"),
        ("pyproject.toml", PYPROJECT, "hatch run lint:all; poe all; poe needs; pdm all; pdm two"),
        ("Taskfile.yml", test_go_task.TASKFILE, "task both each branch soft fresh"),
        ("Rakefile", test_rake.RAKEFILE, "rake default soft py:two strict rescued"),
        (".pre-commit-config.yaml", test_pre_commit.CONFIG, "pre-commit run -a"),
        ("lefthook.yml", test_hooks.LEFTHOOK, "lefthook run pre-commit --all-files"),
    ],
    ids=lambda value: value[:12],
)
def test_damage_gives_a_status(repo, name, text, command):
    rng = random.Random(name)
    spans = [
        m.span()
        for p in (r"\w+|\S", r'"[^"]*"', r"\[.*?\]", r"\{.*?\}")
        for m in re.finditer(p, text)
    ]
    for _ in range(int(os.environ.get("DAMAGE_ROUNDS", 25))):
        start, end = rng.choice(spans)
        repo.write({name: (text[:start] + rng.choice(SCRAPS) + text[end:]).encode()})
        assert 0 <= act(repo, f"set +e; {command}").status < 256
