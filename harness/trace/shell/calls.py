"""Every program that a command line may start, in whichever branch. Nothing is played or run."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness.repo.tree import Tree, join
from harness.tools.arguments import Arguments, clustered, program_name
from harness.tools.base import COMPUTED
from harness.tools.spec_registry import specs
from harness.trace.shell import syntax as sh
from harness.trace.shell.parser import parse

MAX_DEPTH = 12
_SHELLS = ("sh", "bash", "zsh", "dash")
# Starters that have no launcher spec, with their options that take a value.
_STARTERS = {
    "builtin": "",
    "xargs": "-a -d -E -I -L -n -P -s",
    **dict.fromkeys(("npx", "pnpx", "bunx", "uvx"), "-p --package --from --with --python"),
    **dict.fromkeys(("npm exec", "pnpm exec", "pnpm dlx", "yarn exec", "yarn dlx"), "--package"),
}


class Started(NamedTuple):
    argv: tuple[str, ...]  # with COMPUTED for text that is known only at run time
    folder: str | None  # None outside the repository
    launchers: tuple[tuple[str, ...], ...]  # the calls through which it is started


class CommandLine:
    def __init__(self, tree: Tree, text: str, folder: str | None = "") -> None:
        self.calls: list[Started] = []
        self.unread = False  # a part of it does not parse
        self._tree = tree
        self._node(parse(text), Started((), folder, ()))

    def _node(self, node: sh.Node, at: Started) -> Started:
        """Gives the place where the next command starts."""
        if isinstance(node, sh.Simple):
            return self._simple(node, at)
        if isinstance(node, sh.Function):
            self._node(node.definition, at)
        elif isinstance(node, sh.Unparsed):
            self.unread = True
        elif not isinstance(node, sh.Extended | sh.Math | sh.Refused):
            inner = at
            for child in node.body:
                inner = self._node(child, inner)
            return at if isinstance(node, sh.Block) and node.subshell else inner
        return at

    def _simple(self, node: sh.Simple, at: Started) -> Started:
        for part in (part for word in node.words for part in sh.as_word(word)):
            if part.kind in ("command", "process"):
                self._script(part.text, at)
        starts = (n for n, word in enumerate(node.words) if not isinstance(word, sh.Assignment))
        words = map(sh.as_word, node.words[next(starts, len(node.words)) :])
        argv = ["".join(p.text if p.kind == "text" else COMPUTED for p in word) for word in words]
        if argv[:1] in (["cd"], ["pushd"]):
            return at._replace(folder=self._folder(at.folder, "".join(argv[1:][-1:]) or "~"))
        self._call(argv, at)
        return at

    def _folder(self, current: str | None, target: str) -> str | None:
        root = f"{self._tree.root}/"
        if f"{target}/".startswith(root):
            return join("", target[len(root) :])
        return None if current is None or COMPUTED in target else join(current, target)

    def _script(self, text: str, at: Started) -> None:
        if len(at.launchers) < MAX_DEPTH:
            self._node(parse(text), at._replace(launchers=(*at.launchers, ())))

    def _call(self, words: Sequence[str], at: Started) -> None:
        if not words or len(at.launchers) >= MAX_DEPTH:
            return
        name, args = program_name(words[0]), list(words[1:])
        self.calls.append(at._replace(argv=(name, *args)))
        inner = at._replace(launchers=(*at.launchers, (name, *args)))
        if name in _SHELLS:
            call = clustered(args, {"-o"})
            if call.has("-c"):
                self._script("".join(call.operands[:1]), inner)
            else:
                self._call(Arguments(args, {"-o"}, stop=True).operands, inner)
        elif name == "eval":
            self._script(" ".join(args), inner)
        else:
            for command in self._launched(name, args):
                self._call(command, inner)

    def _launched(self, name: str, args: list[str]) -> Iterator[list[str]]:
        if name == "python" and "-m" in args[:3]:
            yield args[args.index("-m") + 1 :]
        elif name == "command" and not {"-v", "-V"}.intersection(args[:1]):
            yield Arguments(args, stop=True).operands
        elif starter := next(
            (s for s in (name, " ".join([name, *args[:1]])) if s in _STARTERS), ""
        ):
            given = args[starter.count(" ") :]
            yield Arguments(given, _STARTERS[starter].split(), stop=True).operands
        elif spec := specs(self._tree).launcher(name):
            for form in (form for form in spec.launcher if not form.tasks and not form.unknown):
                for call in filter(None, (form.split(sub, args) for sub in form.after or ("",))):
                    words = call.operands
                    while words and re.match(r"[A-Za-z_]\w*=", words[0]):
                        words = words[1:]
                    yield words
