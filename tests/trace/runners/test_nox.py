import textwrap

import pytest

from tests.trace.runners.acting import act, assert_broken, assert_refused, assert_route

A, B, C = "ruff check a", "ruff check b", "ruff check c"
SESSIONS = """
import nox
@nox.session(tags=["style"], python=["3.11", "3.12"])
def one(session):
    session.run("ruff", "check", *(session.posargs or ["a"]))
@nox.session(name="two-b", default=False)
def two(session):
    session.notify("one")
    session.run("ruff", "check", "b")
@nox.session
@nox.parametrize("where", ["b", "c"])
def three(session, where):
    session.run("ruff", "check", where)
"""
RUN = 'session.run("ruff", "check", "a")'


@pytest.mark.parametrize(
    ("command", "calls"),
    [
        ("nox", [A, B, C]),
        ("nox -s two-b", [B, A]),
        ("nox --session one-3.12 -- c", [C]),
        ("nox -t style", [A]),
        ("nox -k 'not three and not two'", [A]),
        ("nox -s \"three(where='c')\"", [C]),
        ("nox -p 3.11", [A]),
        ("NOXPYTHON=3.11 nox", [A]),
        ("NOXSESSION=one nox", [A]),
        ("nox --install-only -s one", []),
    ],
)
def test_selection(repo, command, calls):
    assert_route(repo.write({"noxfile.py": SESSIONS}), command, calls)


@pytest.mark.parametrize(
    ("body", "calls", "blame"),
    [
        ('session.run("ruff", "check", "a", success_codes=[0, 1])', [A], 4),
        ('session.run("ruff", "check", "a", success_codes=[0, 5])', [A], None),
        (f"try:\n    {RUN}\nexcept Exception:\n    pass", [A], 6),
        (f"try:\n    {RUN}\nexcept Exception:\n    session.error('no')", [A], None),
        (f"try:\n    {RUN}\nexcept KeyError:\n    pass", [A], None),
        (f"with contextlib.suppress(nox.command.CommandFailed):\n    {RUN}", [A], 4),
        (f"if os.environ.get('CI'):\n    return\n{RUN}", [], None),
        (f"if sys.platform == 'win32':\n    session.skip()\n{RUN}", [A], None),
        ("for p in ('a', 'b'):\n    session.run(*f'ruff check {p}'.split())", [A, B], None),
        ("args = ['ruff']\nargs += ['check']\nargs.append('b')\nsession.run(*args)", [B], None),
        ("def go(s, *p, c='check'):\n    s.run('ruff', c, *p)\ngo(session, 'c')", [C], None),
        (
            f"with session.chdir('sub'):\n    {RUN}\nsession.run('ruff', 'check', 'b')",
            ["sub: " + A, B],
            None,
        ),
        ("subprocess.run(['ruff', 'check', 'a'])", [A], 4),
        ("subprocess.run(['ruff', 'check', 'a'], check=True)", [A], None),
        (
            "p = argparse.ArgumentParser()\np.add_argument('--fix', action='store_true')\n"
            f"if not p.parse_args(session.posargs).fix:\n    {RUN}",
            [A],
            None,
        ),
    ],
)
def test_code(repo, body, calls, blame):
    head = (
        "import argparse, contextlib, nox, os, subprocess, sys\n@nox.session\ndef lint(session):\n"
    )
    repo.write({"noxfile.py": head + textwrap.indent(body, "    "), "sub/a.py": ""})
    assert_route(repo, "nox", calls, blame and f"noxfile.py:{blame}")


def test_the_noxfile_sets_the_default_sessions(repo):
    assert_route(
        repo.write({"noxfile.py": SESSIONS + "nox.options.sessions = ['one']"}), "nox", [A]
    )


def test_the_noxfile_is_never_executed(repo):
    repo.write({"noxfile.py": f"open({str(repo.root / 'ran')!r}, 'w')\n{SESSIONS}"})
    assert act(repo, "nox").calls and not (repo.root / "ran").exists()


def test_what_cannot_be_followed(repo):
    assert_broken(repo.write({"noxfile.py": SESSIONS}), "nox -s on", "Did you mean 'one'")
    assert_refused(repo.write({"noxfile.py": "def ("}), "nox", "not valid Python")
    assert_refused(repo.write({"noxfile.py": "a = 'x'\n" + "a += a\n" * 60}), "nox", "limit")
    repo.write({"noxfile.py": "import nox, far\n@nox.session\ndef x(s):\n    far.lint(s)"})
    assert_refused(repo, "nox", "outside the noxfile")


def changing(repo, change):
    return repo.write(
        {
            "noxfile.py": "import far, nox\n@nox.session\ndef lint(session):\n"
            f"    args = ['ruff', 'check', 'a', 'b']\n    {change}\n    session.run(*args)"
        }
    )


@pytest.mark.parametrize(
    ("change", "call"),
    [
        ("del args[2]", B),
        ("i = args.index('b'); del args[i : i + 2]", A),
        ("args[2:] = ['c']", C),
        ("args.pop(); args[-1] = 'c'", C),
        ("args = ['b', 'check', 'ruff']; args.reverse()", B),
        ("d = {'a': 1, 'b': 1}; del d['a']; d['c'] = d.pop('b'); args[2:] = d", C),
        ("none = []; del none[far.where()]; args[3:] = none", A),
    ],
)
def test_a_list_is_changed_in_place(repo, change, call):
    assert_route(changing(repo, change), "nox", [call])


@pytest.mark.parametrize(
    "change",
    [
        "del args[far.where()]",
        "args[far.where()] = '--exit-zero'",
        "args.insert(far.where(), '--exit-zero')",
        "args.remove(far.word())",
        "args.sort(key=far.order)",
    ],
)
def test_a_list_that_changed_in_an_unknown_way_is_not_trusted(repo, change):
    assert_refused(changing(repo, change), "nox", "computed at run time")


def test_one_run_of_nox_leaves_nothing_for_the_next(repo):
    noxfile = """\
import os
import nox

FOLDERS = [os.getenv("FIRST", "a"), "b"]
SAME = FOLDERS

@nox.session
def lint(session):
    session.run("ruff", "check", SAME.pop(0), *FOLDERS)
"""
    script = "nox -s lint; nox -s lint; FIRST=c nox -s lint"

    assert act(repo.write({"noxfile.py": noxfile}), script).calls == [
        "ruff check a b",
        "ruff check c b",
    ]


def test_a_check_at_the_top_level_fails_in_each_replay(repo):
    noxfile = 'import subprocess\nsubprocess.run(["ruff", "check", "a"], check=True)\n'

    assert_route(repo.write({"noxfile.py": noxfile}), "nox", ["ruff check a"])


@pytest.mark.parametrize(
    ("top", "folder"),
    [
        ("", 'os.environ["WHERE"]'),
        ('HERE = os.environ["WHERE"]', "HERE"),
        ("ENV = os.environ", 'ENV["WHERE"]'),
        ('HERE = "b" if sys.platform == "win32" else "a"', "HERE"),
        ('HERE = "b" if os.name == "nt" else "a"', "HERE"),
    ],
)
def test_each_run_of_nox_has_its_own_environment(repo, top, folder):
    session = f'@nox.session\ndef lint(session):\n    session.run("ruff", "check", {folder})\n'
    repo.write({"noxfile.py": f"import os, sys, nox\n{top}\n{session}"})

    assert act(repo, "WHERE=a nox; WHERE=b RUNNER_OS=Windows nox").calls == [A, B]
