"""What drops a failure is named by a remedy that holds its exact text."""

import random

import pytest

from harness.formats.remedy import Advice, RemoveKey, RemoveText, ReplaceText, remedy_of
from harness.trace.shell.parser import parse
from tests.trace.runners.acting import act
from tests.trace.tables import START, Case
from tests.trace.test_cases import Files, judge


def mended(repo, script):
    """The script after its remedy, or None where there is only advice."""
    match remedy_of(act(repo, script, failing="mypy").replay.blame.fix):
        case RemoveText(text=old):
            new = ""
        case ReplaceText(text=old, new=new):
            pass
        case Advice():
            return None
    assert script.count(old) == 1
    return script.replace(old, new).strip()


@pytest.mark.parametrize(
    "fallback",
    [
        "|| true",
        "||true",
        "|| echo failed $?",
        '|| echo   "a || b; é😀"   >&2',
        "|| echo a | tee -a log",
        "|| { echo a; echo b; } >&2",
        "|| {\n  echo a  # why\n  echo b\n}",
        "|| (cat log; exit 0)",
        "|| notify || true",
        "|| echo a && echo b",
        "||\n  echo a",
        "\\\n  || echo a \\\n  b",
        "|| if true; then echo a; fi",
        "|| cat <<EOF\nfailed\nEOF",
        "|| ! { false; }",
        "|| time { echo a; }",
    ],
)
def test_the_whole_fallback_goes(repo, fallback):
    assert mended(repo, f"echo é😀\nmypy src {fallback}") == "echo é😀\nmypy src"


@pytest.mark.parametrize(
    ("script", "after"),
    [
        ("mypy src || echo a && pytest", "mypy src  && pytest"),
        ("mypy src || true # why\necho b", "mypy src  # why\necho b"),
        ("mypy src || cat <<EOF && pytest\nfailed\nEOF", None),
        ("sh -c 'mypy src; true'", "sh -c 'mypy src'"),
        ("sh -c 'mypy src ; exit 0'", "sh -c 'mypy src '"),
        ("sh -c 'mypy src >log; echo a'", "sh -c 'mypy src >log || exit 1; echo a'"),
        ("mypy src && echo a # why\necho b", "mypy src && echo a || exit 1 # why\necho b"),
        ("set +e\nmypy src\necho a", "mypy src\necho a"),
        ("set +e; mypy src; echo a", "mypy src; echo a"),
        ("set +eu\nmypy src\necho a", None),
        ("if true; then\n  set +e\nfi\nmypy src\necho a", None),
        ("true &&\n  set +e\nmypy src\necho a", None),
    ],
)
def test_nothing_else_changes(repo, script, after):
    assert mended(repo, script) == after


@pytest.mark.parametrize(
    ("spec", "keys"),
    [
        ({"steps": [{"run": "ruff check", "if": False}]}, ("steps", 1, "if")),
        ({"run": "ruff check", "job": {"if": "${{ false }}"}}, ("if",)),
        ({"run": "ruff check", "job": {"continue-on-error": True}}, ("continue-on-error",)),
        ({"run": "ruff check", "job": {"if": "github.event_name == 'push'"}}, None),
    ],
)
def test_a_workflow_s_key_is_named(tmp_path, spec, keys):
    remedy = judge(tmp_path, Case("", "", START | spec).files()).gaps[0].remedy
    assert isinstance(remedy, RemoveKey if keys else Advice)
    assert not keys or remedy.keys == ("jobs", "lint", *keys)


@pytest.mark.parametrize(
    ("run", "name", "text", "gone"),
    [
        ("make", "Makefile", "a:\n\t@-ruff check --no-cache\n", "-"),
        ("make", "Makefile", ".IGNORE:\na:\n\truff check\n", ".IGNORE:\n"),
        ("make", "Makefile", "a:\n\truff check || echo $@ $$?\n", " || echo $@ $$?"),
        ("make", "Makefile", "a:\n\truff check \\\n\t  || true\n\techo\n", " \\\n\t  || true"),
        ("make", "Makefile", "a:\n\truff check; exit 0\n", "; exit 0"),
        ("just", "justfile", "a:\n  -ruff check\n", "-"),
        ("tox", "tox.ini", "[testenv]\ncommands =\n  - ruff check\n", "- "),
        (
            "tox",
            "tox.ini",
            "[testenv]\nignore_outcome=1\ncommands=ruff check\n",
            "ignore_outcome=1\n",
        ),
        ("hatch run a", "hatch.toml", '[envs.default.scripts]\na = "- ruff check"\n', "- "),
        (
            "task a",
            "Taskfile.yml",
            "tasks: {a: {cmd: ruff check, ignore_error: true}}",
            ", ignore_error: true",
        ),
        ("npm test", "package.json", '{"scripts": {"test": "ruff check; true"}}', "; true"),
        ("composer a", "composer.json", '{"scripts": {"a": ["ruff check || :"]}}', " || :"),
        ("sh a.sh", "a.sh", "set -e\nset +e; ruff check\necho\n", "set +e; "),
        ("sh a.sh", "a.sh", "echo\r\nexit 0\r\nruff check\r\n", "exit 0\r\n"),
        ("sh a.sh", "a.sh", "ruff check || {\n  echo a # b\n} # c\n", " || {\n  echo a # b\n}"),
    ],
)
def test_the_remedy_takes_only_the_cause_out_of_the_file(tmp_path, run, name, text, gone):
    files = Case("", "", START | {"run": run, name: text}).files()
    changes = judge(tmp_path, files).gaps[0].remedy.apply(Files(tmp_path, files))
    assert changes == {name: text.replace(gone, "", 1)}
    assert judge(tmp_path, files | changes).status == "enforced"


def test_a_command_knows_how_it_is_written(repo):
    call = 'A=1 uv run  mypy "$PWD"/src \\\n --strict'
    (command,) = act(repo, f"cd . && {call} || exit 1").of("tool")
    assert command.source == call


def test_spans_give_back_what_was_written():
    chance = random.Random(11)
    parts = ["a 'é; b'", 'x=1 b "$(c || d)" 2>&1', "{ a; b; }", "(a\nb)", "! { a; }", "a | b"]
    parts += ["if a; then b; fi >c", "[[ a && b ]]", "((1 + 2))", "a \\\n 😀"]
    for _ in range(300):
        chains = [chance.choices(parts, k=chance.randint(1, 3)) for _ in range(3)]
        statements = [chance.choice([" || ", "&&", " &&\n "]).join(chain) for chain in chains]
        script = chance.choice(["", "\n  # é\n"]) + chance.choice(["; ", " # a\n"]).join(statements)
        assert [span.text for span in parse(script).spans] == statements, script
