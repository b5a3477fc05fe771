"""The steps that most tools share: is the file checked, is the rule on, does the call fail."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from harness.errors import Place
from harness.formats.documents import Document, read_json, read_toml, read_yaml
from harness.formats.globs import IgnoreRules
from harness.repo.tree import Tree, ancestors, inside, join, per_tree
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED, FAILS, Answer, Call, Check, Reaction
from harness.tools.targets import Targets

INFORMATION = ("--help", "-h", "--version")


def skips(why: str, fix: str, place: Place | None = None) -> Answer:
    return Answer(Reaction.SKIPS, why, fix, place)


def rule_off(why: str, fix: str, place: Place | None = None) -> Answer:
    return Answer(Reaction.RULE_OFF, why, fix, place)


def prints(why: str, fix: str, place: Place | None = None) -> Answer:
    return Answer(Reaction.PRINTS, why, fix, place)


def rewrites(why: str, fix: str, place: Place | None = None) -> Answer:
    return Answer(Reaction.REWRITES, why, fix, place)


def unknown(why: str, fix: str, place: Place | None = None) -> Answer:
    return Answer(Reaction.UNKNOWN, why, fix, place)


def computed(args: Arguments, *names: str) -> Answer | None:
    """UNKNOWN when one of these options has a value that is known only at run time."""
    for name, value in args.options:
        if name in names and COMPUTED in (value or ""):
            return unknown(f"The value of {name} is computed at run time.", "Write the value out.")
    return None


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def relative(path: str, folder: str) -> str | None:
    """`path` as seen from `folder`, or None when it is not below it."""
    if not inside(path, folder):
        return None
    return path[len(folder) + 1 :] if folder else path


def line_at(path: str, text: str, offset: int) -> Place:
    return Place(path, text.count("\n", 0, offset) + 1)


def find_in(tree: Tree, folder: str, names: Iterable[str]) -> str | None:
    return next((path for name in names if (path := join(folder, name) or "") in tree), None)


@per_tree
def find_up(tree: Tree, folder: str, names: tuple[str, ...]) -> str | None:
    """The first of these files in the folder, or in the nearest folder above it."""
    return next(filter(None, (find_in(tree, above, names) for above in ancestors(folder))), None)


def read_data(tree: Tree, path: str | None) -> Document | None:
    """A settings file in the format that its name tells; with no ending, JSON or YAML."""
    if path is None:
        return None
    if path.endswith(".toml"):
        return read_toml(tree, path)
    if path.endswith((".yml", ".yaml")):
        return read_yaml(tree, path)
    braced = (tree.read(path) or "").lstrip().startswith(("{", "/"))
    is_json = braced or path.endswith((".json", ".jsonc"))
    return read_json(tree, path) if is_json else read_yaml(tree, path)


@per_tree
def _ignore_file(tree: Tree, path: str) -> IgnoreRules:
    return IgnoreRules((tree.read(path) or "").split("\n"))


def ignored_by(tree: Tree, file: str | None, path: str, base: str | None = None) -> Answer | None:
    """SKIPS when a gitignore-style file lists the path. Patterns start at `base`, or beside it."""
    if file is None or file not in tree:
        return None
    seen = relative(path, folder_of(file) if base is None else base)
    if seen is None or (index := _ignore_file(tree, file).match(seen)) is None:
        return None
    place = Place(file, index + 1)
    return skips(f"{file} lists `{tree.line(place)}`.", f"Remove that line at {place}.", place)


class Linter(Check):
    def __init__(self, tool: str, call: Call, tree: Tree, args: Arguments) -> None:
        super().__init__(tool, call, tree)
        self.args = args
        # Each file is asked about twice: whether the tool reads it, then what a violation does.
        self._answers: dict[tuple[str, str | None], Answer] = {}

    @property
    def operands(self) -> Sequence[str]:
        return self.args.operands + self.args.rest

    @cached_property
    def targets(self) -> Targets:
        return Targets(self.call, self.operands)

    def on(self, path: str, rule: str | None) -> Answer:
        if COMPUTED in self.call.cwd:
            why = f"The folder that {self.call.program} runs in is computed at run time."
            return unknown(why, "Name the folder in the workflow.")
        if (path, rule) not in self._answers:
            self._answers[path, rule] = self.miss(path) or self.react(path, rule)
        return self._answers[path, rule]

    def miss(self, path: str) -> Answer | None:
        """Why the file is not checked, or None when it is."""
        return self.targets.miss(path)

    def react(self, path: str, rule: str | None) -> Answer:
        """What a violation does in a file that is checked."""
        overall = self.overall()
        if rule is None or (overall.reaction is Reaction.PRINTS and not self.quiet):
            return overall
        answer = self.rule(path, rule)
        return overall if answer == FAILS else answer

    def rule(self, path: str, rule: str) -> Answer:
        """FAILS when the rule is certainly on for this file."""
        why = f"The audit cannot tell whether {self.tool} has `{rule}` on."
        return unknown(why, "Drop `rules` from the constraint, or show it with `audit --prove`.")

    def path_option(self, *names: str) -> str | None:
        """The file that an option names, from the root; "" when it is outside the repository."""
        value = self.args.value(*names)
        return None if value is None else join(self.call.cwd, value) or ""

    def absent(self, *names: str) -> Answer | None:
        """UNKNOWN when an option names a settings file that the repository does not hold."""
        path = self.path_option(*names)
        if path is None or path in self.tree:
            return None
        why = f"The file `{self.args.value(*names)}` is not in the repository."
        return computed(self.args, *names) or unknown(why, "Commit that file.")
