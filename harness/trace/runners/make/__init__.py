"""GNU make."""

import copy
import posixpath
import re
from collections.abc import Hashable

from harness.errors import Place
from harness.repo.tree import Tree, join, per_tree
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.recording import frozen
from harness.trace.runners.common import absolute
from harness.trace.runners.make.build import FAILED, Build, Prepared
from harness.trace.runners.make.reader import GOALS, Makefile, parse_assignment
from harness.trace.runners.make.variables import Stop, Variable

_LONG = {
    "--ignore-errors": "i",
    "--keep-going": "k",
    "--dry-run": "n",
    "--just-print": "n",
    "--recon": "n",
    "--touch": "t",
    "--question": "q",
    "--always-make": "B",
    "--environment-overrides": "e",
    "--version": "v",
    "--help": "h",
    "--directory": "C",
    "--file": "f",
    "--makefile": "f",
    "--include-dir": "I",
    "--jobs": "j",
}
_DEFAULTS = {"MAKE": "make", "SHELL": "/bin/sh", ".SHELLFLAGS": "-c", "RM": "rm -f", "CC": "cc"}
_DEFAULTS |= {"CXX": "g++", "AR": "ar", ".DEFAULT_GOAL": "", "MAKEFILE_LIST": ""}
_DEFAULTS |= {"MAKE_VERSION": "4.3", "HOME": COMPUTED, "PATH": COMPUTED}
_GENERATORS = ("CMakeLists.txt", "configure", "configure.ac", "Makefile.in", "Makefile.PL")


class CommandLine:
    def __init__(self) -> None:
        self.flags: dict[str, Place] = {}
        self.values: dict[str, list[str]] = {"C": [], "f": []}
        self.settings: list[str] = []
        self.goals: list[str] = []

    def add(self, words: list[str], place: Place) -> None:
        while words:
            word, *words = words
            if word.startswith("--"):
                name, _, value = word.partition("=")
                word = f"-{_LONG[name]}{value}" if name in _LONG else "-"
            if not word.startswith("-"):
                (self.settings if "=" in word else self.goals).append(word)
                continue
            for index, letter in enumerate(word[1:], 2):
                if letter not in "CfIoWEjlO":
                    self.flags.setdefault(letter, place)
                    continue
                value = word[index:]
                number = words and (words[0].isdigit() or words[0] == COMPUTED)
                if not value and words and (letter in "CfIoWE" or number):
                    value, *words = words
                self.values.setdefault(letter, []).append(value)
                break

    def add_makeflags(self, text: str, place: Place) -> None:
        words = [word.replace("\\ ", " ") for word in re.findall(r"(?:\\ |\S)+", text)]
        if words and words[0].isalpha():
            words[0] = "-" + words[0]
        goals = list(self.goals)
        self.add(words, place)
        self.goals = goals

    def makeflags(self) -> str:
        """What a make further down inherits."""
        letters = "".join(letter for letter in "ikntqBe" if letter in self.flags)
        settings = dict.fromkeys(word.replace(" ", "\\ ") for word in self.settings)
        return " ".join([letters, *settings]).strip()


def run(context: Context, argv: list[str]) -> int:
    line = CommandLine()
    line.add_makeflags(context.env.get("MAKEFLAGS", ""), context.place)
    line.add(argv[1:], context.place)
    if "v" in line.flags or "h" in line.flags:
        return 0
    for folder in line.values["C"]:
        context = context.cd(folder)
    if COMPUTED in "".join(line.values["C"] + line.values["f"]):
        return context.opaque("Which makefile runs is computed at run time.")
    paths = _makefiles(context, line.values["f"])
    if not paths or any(path not in context.tree for path in paths):
        return _no_makefile(context)
    key = ("make", context.cwd, *paths, *line.goals, *sorted(set(line.settings)))
    if (inner := context.but(handed=None).enter(key)) is None:
        return 0
    try:
        return _make(inner, line, paths)
    except Stop:
        return FAILED


def _makefiles(context: Context, given: list[str]) -> list[str]:
    if given:
        return [join(context.cwd, name) or name for name in given]
    paths = (posixpath.join(context.cwd, name) for name in ("GNUmakefile", "makefile", "Makefile"))
    return [path for path in paths if path in context.tree][:1]


def _no_makefile(context: Context) -> int:
    tree = context.tree
    sources = [p for name in _GENERATORS for p in (name, f"{context.cwd}/{name}") if p in tree]
    if sources or not tree.is_dir(context.cwd):
        text = "\n".join(tree.read(path) or "" for path in sources)
        return context.opaque("The makefile is made or fetched at run time.", text)
    why = f"There is no makefile for this command in {context.cwd or 'the root'}."
    return context.broken(why, FAILED)


def _make(context: Context, line: CommandLine, paths: list[str]) -> int:
    prepared = _prepared(context, line, paths)
    makefile = prepared.makefile.copy(context)
    if makefile.own_flags:
        line.add_makeflags(*makefile.own_flags)
    goals = [goal.removeprefix("./") for goal in line.goals]
    goals = goals or makefile.variables.get(".DEFAULT_GOAL").split() or ["all"]
    return Build(prepared, makefile, line.flags).all_of(context, goals, goals=True) and FAILED


@per_tree
def _readings(tree: Tree) -> dict[Hashable, Prepared]:
    return {}


def _prepared(context: Context, line: CommandLine, paths: list[str]) -> Prepared:
    """The last reading holds for as long as its commands and conditions come out the same."""
    readings, answers = _readings(context.tree), []
    key = (context.cwd, tuple(paths), frozen(context), line.makeflags(), tuple(line.settings))
    if last := readings.get((key, *line.goals)) or readings.get(key):
        for question, before in last.makefile.variables.asked:
            answers.append(question(context))
            if answers[-1] != before:
                break
        else:
            return last
    makefile = Makefile(context)
    makefile.variables.answered = answers[::-1]
    _read(makefile, copy.deepcopy(line), paths)
    prepared = readings[(key, *line.goals) if makefile.sees_goals else key] = Prepared(makefile)
    return prepared


def _read(makefile: Makefile, line: CommandLine, paths: list[str]) -> None:
    context, variables = makefile.context, makefile.variables
    variables.env_wins = "e" in line.flags
    values = variables.values
    values.update({name: Variable(text, origin="default") for name, text in _DEFAULTS.items()})
    for name, text in context.env.items():
        if name not in ("SHELL", "MAKEFILE_LIST"):
            values[name] = Variable(text, origin="environment")
    values["CURDIR"] = values["PWD"] = Variable(absolute(context.cwd), origin="default")
    values[GOALS] = Variable(" ".join(line.goals), origin="default")
    values["MAKEFLAGS"] = Variable(line.makeflags())
    makefile.sees_goals = GOALS in " ".join(line.settings)
    for assignment in filter(None, map(parse_assignment, line.settings)):
        variables.assign(assignment._replace(origin="command line"))
    for path in paths:
        makefile.read(path)
    if place := makefile.assigned.get("MAKEFLAGS"):
        makefile.own_flags = variables.get("MAKEFLAGS"), place
        line.add_makeflags(*makefile.own_flags)
        values["MAKEFLAGS"] = Variable(line.makeflags())
