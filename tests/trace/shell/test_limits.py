"""Many conditions, turns or scripts never make a check that is off count as enforced."""

import pytest

from harness.errors import Place
from harness.trace.ci import Trace
from harness.trace.routes import Route


def conditions(count):
    return "".join(f"if [ -f out/f{n} ]; then echo; fi\n" for n in range(count))


def fails(repo, script):
    """For each call of flake8, whether it fails the step. None when that cannot be told."""
    repo.write({"a.py": ""})
    run = lambda context: context.shell(script, Place("step"), options="bash -e")  # noqa: E731
    commands = (exploration := Trace(repo.tree(), "main").follow(run, Place("step"))).commands
    calls = [each for each in commands.values() if each.kind in ("tool", "opaque")]
    return [None if c.kind == "opaque" else Route(c, exploration).gate().fails for c in calls]


@pytest.mark.parametrize(
    ("count", "end", "expected"),
    [
        (50, "flake8", True),
        (50, "exit 0\nflake8", False),
        (50, "if true; then exit 0; fi\nflake8", False),
        (300, "exit 0\nflake8", False),
        (300, "flake8 || true", False),
        (300, "if false; then flake8; fi", False),
        (300, "true || flake8", False),
        (300, "if [ -f out/last ]; then exit 0; fi\nflake8", None),
        (300, "[ -f out/last ] || set +e\nflake8\necho", None),
        (0, "[ -f out/last ] || set +e\nflake8\necho", None),
    ],
)
def test_many_conditions(repo, count, end, expected):
    assert fails(repo, conditions(count) + end) == [expected]


def test_a_late_turn_of_a_loop_is_not_left_out(repo):
    loop = "n=0\nwhile [ $n -lt 30 ]; do n=$((n+1)); [ $n != 20 ] || set +e; done\n"
    assert fails(repo, loop + "flake8\necho") == [None]


@pytest.mark.parametrize(("length", "expected"), [(20, False), (100, None)])
def test_a_chain_of_scripts(repo, length, expected):
    repo.write({f"s{n}.sh": f"bash s{n + 1}.sh" for n in range(length)})
    repo.write({f"s{length}.sh": "flake8 || true"})
    assert fails(repo, "bash s0.sh") == [expected]
