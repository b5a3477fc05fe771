"""Input past a limit is refused by a process that has little memory and little processor time."""

import json
import subprocess
import sys

import pytest

from tests.support import workflow

CI = ".github/workflows/ci.yml"
RULE = "rule: It passes ruff.\nenforcement: deterministic\ntool: ruff-check\n"
CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (500 << 20, 500 << 20))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
from harness.cli import console
sys.exit(console())
"""


def doubling(first, line):
    return "\n".join([first, *(line.format(n=n + 1, before=n) for n in range(60))]) + "\n"


BOMB = doubling("a0: &a0 [x, x]", "a{n}: &a{n} [*a{before}, *a{before}]")
MATRIX = {"matrix": {f"axis{n}": list(range(30)) for n in range(12)}}
NESTED = "${{ " + "join(fromJSON('[0,0,0,0,0,0,0,0,0]'), " * 40 + "'x'" + ")" * 40 + " }}"
FORMATS = "${{ " + "format('{0}{0}{0}{0}', " * 40 + "'x'" + ")" * 40 + " }}"
HOSTILE = {
    "aliases": {CI: BOMB + workflow("ruff check .")},
    "nesting": {CI: "a: " + "[" * 100_000 + "\n" + workflow("ruff check .")},
    "size": {CI: workflow("ruff check .") + "#" * 5_000_000},
    "matrix": {CI: workflow("ruff check .", strategy=MATRIX)},
    "join": {CI: workflow(f"{NESTED} check .")},
    "format": {CI: workflow(f"{FORMATS} check .")},
    "shell variable": {CI: workflow(doubling("a0=xx", "a{n}=$a{before}$a{before}") + "$a60 .")},
    "shell calls": {
        CI: workflow(doubling("f0() { $X; }", "f{n}() {{ f{before}; f{before}; }}") + "f60")
    },
    "shell nesting": {CI: workflow("( " * 5000 + "ruff check ." + " )" * 5000)},
    "make": {
        CI: workflow("make"),
        "Makefile": doubling("a0 = xx", "a{n} = $(a{before})$(a{before})") + "all:\n\t$(a60) .\n",
    },
    "tox": {CI: workflow("tox"), "tox.ini": "[tox]\nenvlist = " + "-".join(["{a,b,c}"] * 40)},
    "toml": {CI: workflow("ruff check ."), "pyproject.toml": "[tool.ruff]\na = " + "[" * 100_000},
    "json": {CI: workflow("npm test"), "package.json": "[" * 100_000},
}


def audit(repo, files):
    repo.write({"a.py": "", "constraints/lint.yaml": RULE, **files})
    command = [sys.executable, "-c", CAPPED, "audit", "--format", "json", "-C", repo.root]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize("kind", HOSTILE)
def test_what_depends_on_it_is_unknown(repo, kind):
    done = audit(repo, HOSTILE[kind])
    assert done.returncode == 0, done.stderr or json.loads(done.stdout)
    [verdict] = json.loads(done.stdout)["constraints"]
    assert verdict["status"] == "unknown" and verdict["why"]


def test_a_constraint_past_a_limit_is_an_error_with_its_place(repo):
    done = audit(repo, {"constraints/lint.yaml": BOMB})
    assert done.returncode == 2
    assert "constraints/lint.yaml:" in done.stderr and "200,000" in done.stderr
