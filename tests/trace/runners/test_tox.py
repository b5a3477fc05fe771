import pytest

from tests.trace.runners.acting import act, assert_broken, assert_refused, assert_route

A, B, C = "ruff check a", "ruff check b", "ruff check c"
INI = """
[tox]
envlist = py{311,312}, lint
labels = static = lint
[gh-actions]
python =
    3.11: py311
    3.12: py312, lint
[testenv]
commands =
    py311: ruff check a
    !py311: ruff check b  # a comment
[testenv:lint]
setenv = WHERE = c
commands = {envpython} -m ruff check \\
    {posargs:{env:WHERE:x}}
[testenv:dash]
commands = - ruff check a
[testenv:outcome]
ignore_outcome = true
commands = {[testenv:lint]commands} a
[testenv:{errors,more}]
ignore_errors = true
labels = extra
changedir = {toxinidir}/sub
commands =
    ruff check a
[testenv:windows]
platform = win32
"""
TOML = """
env_list = ["one"]
[env_run_base]
commands = [["ruff", "check", { replace = "posargs", default = ["a"], extend = true }]]
[env.two]
commands = [
  { replace = "ref", of = ["env_run_base", "commands"], extend = true },
  ["-", "ruff", "check", "{env:WHERE:b}"],
]
"""


@pytest.mark.parametrize(
    ("command", "calls", "blame"),
    [
        ("tox", [A, B, C], None),
        ("HARNESS_PYTHON=3.11 tox", [A], None),
        ("HARNESS_PYTHON=3.12.1 tox p", [B, C], None),
        ("tox run -e lint -- a", [A], None),
        ("TOXENV=py311,lint tox", [A, C], None),
        ("tox -vve py", [B], None),
        ("tox -m static", [C], None),
        ("tox -m extra", ["sub: " + A], None),
        ("tox -f py311", [A], None),
        ("TOX_SKIP_ENV='py.*' tox", [C], None),
        ("tox -e lint --notest", [], None),
        ("tox list", [], None),
        ("tox -e windows", [], None),
        ("tox -e dash", [A], "tox.ini:17"),
        ("tox -e outcome", ["ruff check x a"], "tox.ini:19"),
        ("tox -e lint -x testenv:lint.ignore_outcome=true", [C], "ci.yml:1"),
    ],
)
def test_ini(repo, command, calls, blame):
    assert_route(repo.write({"tox.ini": INI, "sub/a.py": ""}), command, calls, blame)


@pytest.mark.parametrize(
    ("command", "calls", "blame"),
    [("tox", [A], None), ("tox -- c", [C], None), ("tox -e two", [A, B], "tox.toml:7")],
)
def test_toml(repo, command, calls, blame):
    assert_route(repo.write({"tox.toml": TOML}), command, calls, blame)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("setup.cfg", "[tox:tox]\n[testenv]\ncommands = -ruff check a"),
        (
            "pyproject.toml",
            '[tool.tox]\nlegacy_tox_ini = """[testenv]\ncommands = -ruff check a"""',
        ),
    ],
)
def test_other_homes(repo, name, text):
    text = text.replace('"""[', '"""\n[')
    assert_route(repo.write({name: text}), "tox", [A], f"{name}:{text.count(chr(10)) + 1}")


def test_an_unknown_environment_is_broken(repo):
    assert_broken(repo.write({"tox.ini": INI}), "tox -e lnit", "Did you mean 'lint'")


def test_a_computed_environment_is_opaque(repo):
    seen = act(repo.write({"tox.ini": INI}), 'tox -e "$(./pick)"')
    assert not seen.calls and "ruff" in seen.of("opaque")[-1].mentions


def test_explosions_are_refused(repo):
    assert_refused(repo.write({"tox.ini": "[tox]\nenvlist = " + "{a,b,c}" * 30}), "tox", "2,000")
    repo.write({"tox.ini": "[testenv]\ncommands = x {[testenv]commands}"})
    assert_refused(repo, "tox", "nest deeper")
