import pytest

from tests.trace.runners.acting import assert_broken, assert_refused, assert_route

A, B = "ruff check a", "ruff check b"


@pytest.mark.parametrize(
    ("justfile", "command", "calls", "blame"),
    [
        ("x:\n  ruff check a\ny:\n  ruff check b", "just", [A], None),
        ("x: && y\n  @ruff check a\n\n# it's\ny:\n  ruff check b", "just x", [A, B], None),
        ("x:\n  echo\n  -ruff check a", "just x", [A], "justfile:3"),
        ("d := 'a'\nx:\n  ruff check {{ d }}", "just d=b x", [B], None),
        ("d := 'a'\nx:\n  ruff check {{d}}", "just --set d b x", [B], None),
        ("x: (y 'a') (y 'b')\n@y d='c' *e:\n  ruff check {{d}} {{e}}", "just", [A, B], None),
        ("x d:\n  ruff check {{d}}", "just x a x b", [A, B], None),
        (
            "d := if env('CI', '') == '' { 'a' } else { 'b' }\nx:\n  ruff check {{d}}",
            "just",
            [B],
            None,
        ),
        ("x:\n  #!/usr/bin/env bash\n  ruff check a\n  echo", "just", [A], "justfile:3"),
        ("x:\n  #!/bin/bash\n  set -e\n  ruff check a\n  echo", "just", [A], None),
        (
            'set shell := ["bash", "-o", "pipefail", "-c"]\nx:\n  ruff check a | cat',
            "just",
            [A],
            None,
        ),
        ('set positional-arguments\nx *a:\n  ruff check "$@"', "just x b", [B], None),
        ("export D := 'b'\nalias l := x\nx:\n  ruff check $D", "just l", [B], None),
        ("[linux]\nx:\n  ruff check a\n[windows]\nx:\n  ruff check b", "just x", [A], None),
        ("[working-directory: 'sub']\nx:\n  ruff check a", "just", ["sub: " + A], None),
        ("mod sub", "just sub inner", ["sub: " + B], None),
        ("mod sub\nx: sub::inner", "just x", ["sub: " + B], None),
        ("import 'sub/mod.just'", "just inner", [B], None),
        ("x:\n  just x\n  ruff check a", "just --dry-run x", [], None),
    ],
)
def test_routes(repo, justfile, command, calls, blame):
    repo.write({"justfile": justfile, "sub/mod.just": "inner:\n  ruff check b"})
    assert_route(repo, command, calls, blame)


def test_what_cannot_be_followed(repo):
    assert_broken(repo.write({"justfile": "lint:\n  true"}), "just lnit", "Did you mean 'lint'")
    bomb = "".join(f"v{n} := v{n + 1} + v{n + 1}\n" for n in range(30))
    assert_refused(repo.write({"justfile": bomb + "x:\n  echo {{v0}}"}), "just", "200,000")
