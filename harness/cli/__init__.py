"""The command line. Only the chosen command's module is imported.

Each module has `configure(parser)` and `run(args) -> int`; its docstring is its help.
`args.root` is the top of the repository.
"""

import argparse
import atexit
import contextlib
import functools
import gc as collector  # `gc` here is our own command, once that is loaded
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from harness import __version__
from harness.cli.output import allow_any_character, discard, flush, tell
from harness.cli.refusals import reporting_refusals
from harness.errors import HarnessError
from harness.repo.children import stop_on_signals
from harness.repo.tree import find_root

COMMANDS = {
    "init": "discover what is true already; write constraints, workflows and badges",
    "upgrade": "move this repository's workflows and hooks to this version of harness",
    "doctor": "check the settings on GitHub, and say how to mend those that are missing",
    "audit": "show whether each constraint can really fail a pull request",
    "check": "run the built-in checks and the agent constraints",
    "pr": "judge a pull request: the audit against its base, and the checks",
    "rules": "show which rules of AGENTS.md and its like are enforced, and turn more into checks",
    "badges": "make the badges and the report",
    "constrain": "add or change a constraint, and try it first",
    "reflect": "record what a piece of work taught",
    "brief": "tell a coding agent what it should know before it starts",
    "propose": "turn recurring lessons and drift into tested changes",
    "gc": "sweep for stale references, dead settings and other entropy",
    "fleet": "audit many repositories: a folder, a list of URLs or an organisation",
    "sync": "render the constraints into HARNESS.md",
    "fix": "let the agent repair a finding, and verify the repair",
    "digest": "digest new notes and reflections, and update the agents' self-model",
    "tune": "score each agent, and change a weak one's prompt under a gate",
    "bot": "run the bot's steps after a merge, or its weekly ones; the workflows call this",
    "completion": "print the script that completes these commands in a shell",
}


def console() -> int:
    """`main` as a whole process, which need not spend a tenth of its time collecting garbage."""
    stop_on_signals()
    collector.set_threshold(100_000)
    code = main()
    # Taking the interpreter apart would only delay the end.
    atexit._run_exitfuncs()
    with contextlib.suppress(OSError, AttributeError):
        flush()
    os._exit(code)


def main(argv: Sequence[str] | None = None) -> int:
    """Exit 0: fine. Exit 1: findings. Exit 2: could not run."""
    words = list(sys.argv[1:] if argv is None else argv)
    allow_any_character()
    failure = 1 if "--hook" in words else 2  # from a hook, 2 would block the agent
    try:
        args = parser_for(_chosen(words)).parse_args(words)
    except SystemExit as stop:
        return failure if stop.code else 0
    try:
        args.root = find_root(Path(args.directory))
        with reporting_refusals():
            code: int = args.run(args)
        flush()
        return code
    except HarnessError as error:
        tell(*str(error).splitlines())
    except BrokenPipeError:
        discard()
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        tell(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except Exception as error:
        if os.environ.get("HARNESS_DEBUG"):
            raise
        tell(
            f"internal error ({type(error).__name__}: {error}). This is a bug in harness; "
            "set HARNESS_DEBUG=1 to see where."
        )
    return failure


def _chosen(words: list[str]) -> list[str]:
    """The first word that is no option and no option's value, unless help is asked before it."""
    pairs = zip(["", *words], words, strict=False)
    chosen = next((word for before, word in pairs if before != "-C" and word[:1] != "-"), "")
    if chosen not in COMMANDS or {"-h", "--help"} & set(words[: words.index(chosen)]):
        return []
    return [chosen]


def parser_for(names: Sequence[str]) -> argparse.ArgumentParser:
    """With the options of these commands. Given none, it only lists them all."""
    # Asking for the terminal's width would import shutil, for help that is seldom shown.
    layout = functools.partial(argparse.RawDescriptionHelpFormatter, width=100)
    about = "Keep declared constraints really enforced."
    parser = argparse.ArgumentParser("harness", description=about, formatter_class=layout)
    parser.add_argument("--version", action="version", version=f"harness {__version__}")
    _add_directory(parser, ".")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in names or COMMANDS:
        command = commands.add_parser(name, help=COMMANDS[name], formatter_class=layout)
        if names:
            module = import_module(f"harness.cli.{name}")
            command.description = module.__doc__
            _add_directory(command, argparse.SUPPRESS)
            command.set_defaults(run=module.run)
            module.configure(command)
    return parser


def _add_directory(parser: argparse.ArgumentParser, default: str) -> None:
    about = "the repository (default: here)"
    parser.add_argument("-C", dest="directory", metavar="DIR", default=default, help=about)
