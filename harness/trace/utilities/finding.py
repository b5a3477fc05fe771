"""`find`, `ls` and `xargs`: which files reach a tool."""

import posixpath
import re
from collections.abc import Callable
from fnmatch import translate
from functools import partial

from harness.repo.tree import Tree, ancestors, join, per_tree
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.replay import Note, known
from harness.trace.runners.common import never
from harness.trace.shell.conditions import decide
from harness.trace.utilities.files import operands
from harness.trace.workspace import contents

_ACTIONS = ("-exec", "-execdir", "-print", "-print0", "-delete")
_XARGS_VALUED = ("-n", "-I", "-P", "-d", "-L", "-s", "-a", "-E")
Entry = tuple[str, bool]  # as find prints it, and whether it is a folder
Test = Callable[[Entry], bool]


def _note(log: list[str], entry: Entry) -> bool:
    log.append(entry[0])
    return True


class _Expression:
    """The tests of a find command. Raises ValueError or IndexError for one that is not known."""

    def __init__(self, words: tuple[str, ...]) -> None:
        self.words = list(reversed(words))
        self.depths = [0, 1000]
        self.pruned: list[str] = []
        self.acted: list[str] = []
        self.test = self._any()

    def _take(self, *choices: str) -> bool:
        return bool(self.words) and self.words[-1] in choices and bool(self.words.pop())

    def _any(self) -> Test:
        tests = [self._all()]
        while self._take("-o", "-or"):
            tests.append(self._all())
        return lambda entry: any(test(entry) for test in tests)

    def _all(self) -> Test:
        tests = []
        while self.words and self.words[-1] not in ("-o", "-or", ")"):
            if not self._take("-a", "-and"):
                tests.append(self._one(self.words.pop()))
        return lambda entry: all(test(entry) for test in tests)

    def _one(self, word: str) -> Test:
        if word in ("!", "-not"):
            inner = self._one(self.words.pop())
            return lambda entry: not inner(entry)
        if word == "(":
            group = self._any()
            self._take(")")
            return group
        if word in (*_ACTIONS, "-prune"):
            while word.startswith("-exec") and self.words.pop() not in (";", "+"):
                pass
            return partial(_note, self.pruned if word == "-prune" else self.acted)
        value = self.words.pop()
        if word in ("-mindepth", "-maxdepth"):
            self.depths[word == "-maxdepth"] = int(value)
            return lambda entry: True
        if word == "-type":
            return lambda entry: value == ("d" if entry[1] else "f")
        if word not in ("-name", "-iname", "-path", "-ipath", "-wholename"):
            raise ValueError(word)
        match = re.compile(translate(value), re.I * (word[1] == "i")).match
        whole = word not in ("-name", "-iname")
        return lambda entry: bool(match(entry[0] if whole else entry[0].rpartition("/")[2]))


@per_tree
def _search(tree: Tree, cwd: str, starts: tuple[str, ...], words: tuple[str, ...]) -> list[str]:
    found: list[str] = []
    try:
        expression = _Expression(words)
    except (ValueError, IndexError):
        return [COMPUTED]
    for start in starts:
        top = join(cwd, start)
        if top is None or not tree.exists(top) or not known("".join(words)):
            return [COMPUTED]
        names = [name[len(top) :].lstrip("/") for name in tree.under(top) or [top]]
        folders = {up for name in names if name for up in ancestors(posixpath.dirname(name))}
        for name in sorted({*names, *folders}):
            printed = posixpath.join(start, name) if name else start
            depth = name.count("/") + bool(name)
            if not expression.depths[0] <= depth <= expression.depths[1]:
                continue
            if any(printed.startswith(folder + "/") for folder in expression.pruned):
                continue
            if expression.test((printed, name in folders)):
                found.append(printed)
    return expression.acted if set(words) & set(_ACTIONS) else found


def find(context: Context, argv: list[str]) -> int:
    words = [word for word in argv[1:] if word not in ("-L", "-H", "-P")]
    split = next((i for i, word in enumerate(words) if word[:1] in "-(!"), len(words))
    starts, rest = tuple(words[:split]) or (".",), words[split:]
    names = _search(context.tree, context.cwd, starts, tuple(rest))
    start = next((i for i, word in enumerate(rest) if word.startswith("-exec")), None)
    if start is None:
        return context.emit("".join(f"{name}\n" for name in names))
    end = next((i for i in range(start, len(rest)) if rest[i] in (";", "+")), len(rest))
    status = _apply(context, rest[start + 1 : end], "{}", names) if names else 0
    if rest[end : end + 1] == ["+"]:
        return int(status != 0)
    why = "`find -exec ... \\;` succeeds whatever the command returns."
    fix = f"End the -exec with `{{}} +` at {context.place}."
    return context.swallow(status, context.place, why, fix)


def _apply(context: Context, command: list[str], mark: str, names: list[str]) -> int:
    """Run the command once with every name, where the real program may run it once for each."""
    argv: list[str] = []
    for word in command:
        argv += names if word == mark else [word.replace(mark, " ".join(names))]
    return context.but(stdin=None).run(argv)


def xargs(context: Context, argv: list[str]) -> int:
    words, mark, source = argv[1:], "", list[str]()
    while words and words[0].startswith("-"):
        flag = words.pop(0)
        value = flag[2:]
        if words and re.fullmatch(r"-[0rt]*.", flag) and "-" + flag[-1] in _XARGS_VALUED:
            flag, value = "-" + flag[-1], words.pop(0)
        mark = value if flag.startswith("-I") else mark
        source = [value] if flag == "-a" else source
    names = contents(context, source).replace("\0", " ").split()
    if not names and (mark or "-r" in argv or "--no-run-if-empty" in argv):
        why = "xargs gets no names here, so it runs nothing."
        idle = Note(context.place, why, f"Correct the list of files at {context.place}.")
        idle = context.replay.explained(idle._replace(cause="never-runs"))
        return never(context.but(stdin=None, stdout=None), idle, lambda inner: inner.run(words))
    command = (words or ["echo"]) + ([] if mark else ["{}"])
    return 123 if _apply(context, command, mark or "{}", names) else 0


def ls(context: Context, argv: list[str]) -> int:
    names = operands(argv)
    if names and all(join(context.cwd, name) in context.tree for name in names):
        return context.emit("".join(f"{name}\n" for name in names))
    context.emit(COMPUTED + "\n")
    return decide(context, None, " ".join(argv), "") if context.tested else 0
