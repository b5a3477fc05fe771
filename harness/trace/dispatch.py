"""Decide what a command line is: a utility, a launcher, a runner, a tool or a script."""

import re
from importlib import import_module

from harness.errors import Place, Unreadable
from harness.repo.tree import Tree, join
from harness.text.regex import lazy
from harness.tools.arguments import Arguments, program_name
from harness.tools.base import COMPUTED
from harness.tools.spec_registry import specs
from harness.trace import scripts
from harness.trace.context import Context, Dispatcher
from harness.trace.launchers import launch
from harness.trace.recording import record_program, record_tool
from harness.trace.replay import BUNDLE, Replay, known
from harness.trace.runners import CMAKE_CACHE, RUNNERS
from harness.trace.runners.jvm.wrappers import WRAPPERS, run_wrapper
from harness.trace.shell import SHELLS
from harness.trace.shell.interpreter import run_script
from harness.trace.utilities import UTILITIES

MAX_HOPS = 60
_MAY_CHECK = lazy(rf"lint|check|test|verify|format|run ci|^(tox|nox|pre)|{COMPUTED}$")


def new_context(tree: Tree, replay: Replay, chain: tuple[Place, ...], cwd: str = "") -> Context:
    """Where a run starts."""
    return Context(tree, replay, DISPATCHER, chain, cwd)


def is_known(tree: Tree, word: str) -> bool:
    name = program_name(word)
    tables = (["harness"], RUNNERS, WRAPPERS, UTILITIES, scripts.INTERPRETERS)
    coded = any(name in table for table in tables)
    return coded or specs(tree).is_program(name) or bool(specs(tree).launcher(name))


def dispatch(context: Context, argv: list[str]) -> int:
    if not argv:
        return 0
    context.replay.tick()
    if len(context.chain) + len(context.active) > MAX_HOPS:
        return context.opaque(f"The chain of calls is longer than {MAX_HOPS} hops.")
    try:
        return _dispatch(context, argv)
    except Unreadable as error:
        return context.via(error.place).opaque(f"{error}.")


def _dispatch(context: Context, argv: list[str]) -> int:
    if context.mount:
        argv = [context.unmount(word) if "/" in word else word for word in argv]
    if argv[0] in SHELLS and program_name("".join(argv[1:2])) in WRAPPERS:
        argv = argv[1:]
    word, name = argv[0], program_name(argv[0])
    if not known(name):
        return context.opaque("The command is computed at run time.")
    own = "/" in word and (path := join(context.cwd, word)) and scripts.exists(context, path)
    if not own and name in UTILITIES:
        return UTILITIES[name](context, [name, *argv[1:]])
    args = [_blurred(part) for arg in argv[1:] for part in _unbundled(arg)]
    if name in WRAPPERS:
        return run_wrapper(context, word, name, args)
    # A wrapper such as bin/rubocop is that tool, unless it is a script that can be followed.
    if ("/" in word and not is_known(context.tree, name)) or (
        own and scripts.is_shell(context, word)
    ):
        return scripts.run_file(context, word, args)
    return _by_name(context, [name, *args])


def _by_name(context: Context, argv: list[str]) -> int:
    name = argv[0]
    if name in scripts.INTERPRETERS:
        return scripts.INTERPRETERS[name](context, argv)
    if (status := launch(context, argv)) is not None:
        # c8 runs the tests, and then checks their coverage.
        measures = name in specs(context.tree).index["coverage"].get("tool", ())
        return status or (record_tool(context, argv) if measures else 0) or 0
    runner = "cmake" if _builds_with_cmake(context, argv) else RUNNERS.get(name)
    is_tool = runner != "cmake" and specs(context.tree).is_program(name)
    if is_tool and (status := record_tool(context, argv)) is not None:
        return status
    if not runner:
        return record_program(context, argv)
    if context.cwd == COMPUTED and runner != "cmake":
        why = f"{name} runs in a folder that is not part of the repository."
        line = " ".join(argv)
        return context.opaque(why, None if _MAY_CHECK.search(line) else line)
    return int(import_module(f"harness.trace.runners.{runner}").run(context, argv))


def _builds_with_cmake(context: Context, argv: list[str]) -> bool:
    """make or ninja, on the files that CMake has written."""
    if argv[0] not in ("make", "ninja") or CMAKE_CACHE not in context.replay.world.files:
        return False
    folder = context.cd(Arguments(argv[1:], {"-C"}).value("-C") or ".").cwd
    return argv[0] == "ninja" or join(folder, "Makefile") not in context.tree


def _unbundled(word: str) -> list[str]:
    return [part for part in word.split(BUNDLE) if part] if BUNDLE in word else [word]


def _blurred(word: str) -> str:
    """Tools and runners know only one kind of unknown text."""
    return word if known(word) else re.sub("[\ue001-\ue004]", COMPUTED, word)


DISPATCHER = Dispatcher(dispatch, run_script, is_known)
