"""Ask the audit's models of the task runners whether a task exists. Nothing is run."""

import posixpath

from harness.errors import Place, Unreadable
from harness.repo.tree import Tree
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.dispatch import new_context
from harness.trace.replay import Replay, TooLong, World
from harness.trace.runners.make.functions import stem
from harness.trace.runners.make.reader import Makefile
from harness.trace.runners.make.variables import Stop

_CALLER = Place("")


def refuses(tree: Tree, folder: str, argv: list[str]) -> bool:
    """False also when it cannot be told."""
    try:
        context = new_context(tree, Replay(World(), {}), (_CALLER,), folder)
        if argv[0] == "make":
            return _make_refuses(context, argv[1])
        context.run(argv)
    except (TooLong, Stop, Unreadable):
        return False
    return any(note.place == _CALLER for note in context.replay.broken)


def _make_refuses(context: Context, target: str) -> bool:
    """A name that only .PHONY lists does nothing, so it counts as missing."""
    tree, makefile = context.tree, Makefile(context)
    names = (posixpath.join(context.cwd, n) for n in ("GNUmakefile", "makefile", "Makefile"))
    if (path := next((name for name in names if name in tree), None)) is None:
        templates = (posixpath.join(context.cwd, f"Makefile.{end}") for end in ("in", "am", "PL"))
        return not any(template in tree for template in templates)
    makefile.read(path)
    if makefile.missing or any(COMPUTED in name for name in makefile.rules):
        return False
    if target in makefile.rules or ".DEFAULT" in makefile.rules:
        return False
    return not any(stem(pattern, target) for pattern, _ in makefile.patterns)
