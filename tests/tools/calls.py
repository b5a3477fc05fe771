"""Ask the tool behind a command line what it does to a violation."""

import shlex

from harness.formats.remedy import remedy_of
from harness.tools import recognise
from harness.tools.base import COMPUTED, FAILS, Call


def checks(repo, command, **call):
    """`$X` stands for text that is computed at run time."""
    program, *args = shlex.split(command.replace("$X", COMPUTED))
    return recognise(Call(program, tuple(args), **call), repo.tree())


def check(repo, command, **call):
    (found,) = checks(repo, command, **call)
    return found


def said(answer):
    """The reaction's name. Anything but a failure must say why, and how to mend it."""
    assert answer == FAILS or (answer.why.endswith(".") and remedy_of(answer.fix).sentence())
    return answer.reaction.value


def react(repo, command, path, rule=None, **call):
    return said(check(repo, command, **call).on(path, rule))


def overall(repo, command, **call):
    """The tool's id and what a violation does; None when the call checks nothing."""
    found = checks(repo, command, **call)
    return f"{found[0].tool} {said(found[0].overall())}" if found else None
