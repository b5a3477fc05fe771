"""A replay that passes over tasks must end as the full one does."""

import json
import os
import random

import pytest

from harness.trace import turns
from harness.trace.ci import Trace
from harness.trace.replay import Replay
from tests.support import workflow

CI = ".github/workflows/ci.yml"
CHECKS = ("ruff check p{n}", "mypy p{n}", "check-part {n}", "ruff check p{n} > log", "mypy .")
LINES = (
    *CHECKS * 4,
    *("echo {n}", "touch flag", "rm -f flag", "set +e", "set -e", "A=1", "export A=", "cd .."),
    *("ruff check p{n} || true", "ruff check p{n} || A=1", "ruff check p{n} || touch flag"),
    *("[ -f flag ] || ruff check p{n}", 'test -z "$A"', "[ ! -f flag ]", "false || true"),
    *("trap 'exit 0' EXIT", "trap '' EXIT", "! grep x log", "mypy p{n} | tee log", "B=$?"),
    *('test "$B" != 1', 'if [ -n "$RUNNER_X" ]; then set +e; fi', "mypy p{n} || mypy ."),
)


def makefile(pick, lines):
    text = pick.choice(["", "export\n", "export C = $(D)\n", ".IGNORE: t2\n"])
    text += f"all: {' '.join(f't{n}' for n in range(len(lines)))}\nshared:\n\tmypy shared\n"
    for n, line in enumerate(lines):
        need = pick.choice(["", "", "shared", f"t{max(n - 2, 0)}"])
        sign = pick.choice(["", "", "", "", "-", "$(S)", "$(eval S = -)", "$(eval S =)"])
        text += f"t{n}: D = {n}\nt{n}: {need}\n\t{sign}{line.replace('$', '$$')}\n"
    return {"Makefile": text}, pick.choice(["make all", "make -k all"])


def justfile(pick, lines):
    text = f"all: {' '.join(f't{n}' for n in range(len(lines)))}\nshared:\n    mypy shared\n"
    for n, line in enumerate(lines):
        text += f"t{n}: {pick.choice(['', 'shared'])}\n    {pick.choice(['', '', '-'])}{line}\n"
    return {"justfile": text}, "just all"


def tox(pick, lines):
    text = f"[tox]\nenvlist = {','.join(f'e{n}' for n in range(len(lines)))}\n"
    files = {f"s{n}.sh": line for n, line in enumerate(lines)}
    for n in range(len(lines)):
        text += f"[testenv:e{n}]\ncommands = {pick.choice(['', '', '- '])}bash s{n}.sh\n"
    return {"tox.ini": text, **files}, "tox"


def scripts(pick, lines):
    named = {f"s{n}": line for n, line in enumerate(lines)}
    joined = "".join(f"npm run {name} {pick.choice(['&&'] * 8 + ['||', ';'])} " for name in named)
    return {
        "package.json": json.dumps({"scripts": {**named, "all": joined + "true"}})
    }, "npm run all"


def script(pick, lines):
    return {"run.sh": "\n".join(lines)}, pick.choice(["bash -e run.sh", ". ./run.sh"])


def gates(repo):
    return {route.command.key: route.gate() for route in Trace(repo.tree(), "main").routes}


@pytest.mark.parametrize("shape", [makefile, justfile, tox, scripts, script])
def test_random_steps_fare_the_same_either_way(repo, monkeypatch, shape):
    outcomes = set()
    for seed in range(int(os.environ.get("TURNS_SEEDS", 12))):
        pick = random.Random(seed)
        files, command = shape(pick, [pick.choice(LINES).format(n=n) for n in range(9)])
        ending = pick.choice(["", "", " || true", "; test ! -f flag", " | tee log"])
        files[CI] = workflow(command + ending)
        repo.write({path: text.encode() for path, text in files.items()})
        monkeypatch.setattr(turns, "LONG", 1000)
        full = gates(repo)
        monkeypatch.setattr(turns, "LONG", 2)
        assert gates(repo) == full, files
        outcomes |= {gate.fails for gate in full.values()}
    assert outcomes >= {True, False}


@pytest.mark.parametrize("shape", [makefile, justfile, tox, scripts, script])
def test_each_check_of_a_long_list_is_replayed_alone(repo, monkeypatch, shape):
    class Plainest:
        choice = staticmethod(lambda options: options[0])

    files, command = shape(Plainest, [f"ruff check p{n}" for n in range(60)])
    repo.write({path: text.encode() for path, text in {**files, CI: workflow(command)}.items()})
    routes = [r for r in Trace(repo.tree(), "main").routes if r.command.kind == "tool"]
    recorded, record = [], Replay.record
    monkeypatch.setattr(Replay, "record", lambda *given: recorded.append(1) or record(*given))
    assert [route.gate().fails for route in routes] == [True] * 60
    assert len(recorded) < 60 * 10
