"""hatch, poe and pdm, which all keep their tasks in pyproject.toml."""

import pytest

from tests.trace.runners.acting import assert_broken, assert_route

A, B = "ruff check a", "ruff check b"
PYPROJECT = """
[tool.hatch.envs.default.scripts]
one = "ruff check {args:a}"
soft = ["- one b"]
[tool.hatch.envs.lint.scripts]
all = ["one", "ruff check b"]
[tool.poe.tasks]
one = "ruff check a"
two = { shell = "ruff check $D", env = { D = "b" } }
all = ["one", "two"]
soft = { sequence = ["one"], ignore_fail = true }
late = { sequence = ["one"], ignore_fail = "return_non_zero" }
needs = { cmd = "ruff check ${where}", deps = ["one"], args = [{ name = "where", default = "b" }] }
[tool.pdm.scripts]
one = "ruff check {args:a}"
pre_two = { cmd = ["ruff", "check", "a"] }
two = { shell = "ruff check b" }
all = { composite = ["one", "ruff check b"] }
"""


@pytest.mark.parametrize(
    ("command", "calls", "blame"),
    [
        ("hatch run one b", [B], None),
        ("hatch run soft", [B], 3),
        ("hatch run +py=3.12 lint:all", [A, B], None),
        ("hatch -e lint run all", [A, B], None),
        ("hatch run lint:ruff check a", [A], None),
        ("hatch fmt --check -l", ["ruff check ."], None),
        ("hatch fmt -f", ["ruff format ."], None),
        ("hatch build", [], None),
        ("poe one --quiet", [A + " --quiet"], None),
        ("poe all", [A, B], None),
        ("poe soft", [A], 10),
        ("poe late", [A], None),
        ("poe needs", [A, B], None),
        ("pdm run one b", [B], None),
        ("pdm two", [A, B], None),
        ("pdm run all", [A, B], None),
        ("pdm run ruff check a", [A], None),
        ("pdm install", [], None),
    ],
)
def test_routes(repo, command, calls, blame):
    repo.write({"pyproject.toml": PYPROJECT})
    assert_route(repo, command, calls, blame and f"pyproject.toml:{blame}")


@pytest.mark.parametrize("command", ["hatch run absent:one", "poe absent"])
def test_a_missing_name_is_broken(repo, command):
    assert_broken(repo.write({"pyproject.toml": PYPROJECT}), command, "'absent'")
