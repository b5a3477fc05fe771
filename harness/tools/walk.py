"""How a tool that walks folders comes to a file."""

import posixpath
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from harness.errors import Place
from harness.formats.documents import as_strings
from harness.formats.globs import IgnoreRules
from harness.formats.remedy import AddPaths, RemoveText
from harness.repo.tree import Tree, ancestors, inside, per_tree
from harness.tools.base import Answer, Call, cached_method, skips
from harness.tools.paths import folder_of, relative, seen_from
from harness.tools.settings import Setting
from harness.tools.targets import Targets

# Why an entry is left out, given its path and whether it is a folder.
Excluder = Callable[[str, bool], Answer | None]


class Walk(Targets):
    def __init__(
        self,
        call: Call,
        operands: Sequence[str],
        excluder: Excluder,
        default: Sequence[str] = (".",),
        *,
        listed_in: Setting | None = None,
    ) -> None:
        """Globs are a shell's, where `**` is no more than `*`, unless a config lists them."""
        globstar = listed_in and not listed_in.is_flag
        words = [word if globstar else re.sub(r"\*+", "*", word) for word in operands]
        super().__init__(call, words, default)
        self._excluder = excluder
        self._listed_in = listed_in

    def roots(self, path: str) -> list[str]:
        """The operands that lead to this file, nearest first."""
        above = self._folder_roots(folder_of(path))
        return [path, *above] if self.is_root(path) else above

    def is_root(self, path: str) -> bool:
        """Whether an operand names the file, or is a glob for it."""
        return self.named(path) or self._globbed(path)

    @cached_method
    def _folder_roots(self, folder: str) -> list[str]:
        return [f for f in ancestors(folder) if f in self.paths or self._globbed(f)]

    def miss(self, path: str, operand: Excluder | None = None) -> Answer | None:
        """Why no operand leads to the file. `operand` tests the operands themselves."""
        answer = None
        for root in self.roots(path):
            answer = operand(root, root != path) if operand else None
            if not answer and root != path:
                answer = self._folder(root, folder_of(path)) or self._excluder(path, False)
            if not answer:
                return None
        if answer or not (miss := super().miss(path)):
            return answer
        return self._unlisted or miss

    @cached_property
    def _unlisted(self) -> Answer | None:
        return self._listed_in and self._listed_in.omits()

    @cached_method
    def _folder(self, root: str, folder: str) -> Answer | None:
        if folder == root:
            return None
        return self._folder(root, folder_of(folder)) or self._excluder(folder, True)


def outside_packages(tree: Tree, program: str, root: str, path: str) -> Answer | None:
    """For a tool that enters, below `root`, only the folders that are Python packages."""
    for folder in ancestors(folder_of(path)):
        if folder == root:
            break
        if f"{folder}/__init__.py" not in tree:
            why = f"{program} does not enter {folder}/, which has no __init__.py."
            return skips(why, f"Add {folder}/__init__.py.")
    return None


def by_default(program: str, name: str) -> Answer:
    why = f"{program} leaves out '{name}' by default."
    return skips(why, AddPaths("Name the missed paths in the command."))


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
    return _listed(f"{file} lists `{tree.line(place)}`.", f"Remove that line at {place}.", place)


def _listed(why: str, say: str, place: Place) -> Answer:
    """A line of .gitignore serves git too, so only a person can drop it."""
    fix = say if place.file.endswith(".gitignore") else RemoveText(place, say=say)
    return skips(why, fix, place)


def ignored(tree: Tree, entry: str, is_folder: bool, name: str = ".gitignore") -> Answer | None:
    """The line of an ignore file that hides an entry, even a committed one."""
    lines = _ignore_lines(tree, folder_of(entry), name)
    # Compiling every line would cost more than the rest of the audit.
    likely = tuple([line for line in lines if line[0] in entry])
    if not likely:
        return None
    rules = _rules(tree, likely)
    if "/" in entry and rules(folder_of(entry) + "/"):
        # An operand led the walk into an ignored folder, so only the entry's own match counts.
        entered = [f"!/{folder}/" for folder in ancestors(folder_of(entry))[:-1]]
        rules = IgnoreRules([*(line[1] for line in likely), *entered])
    if (index := rules.match(entry + "/" * is_folder)) is None:
        return None
    why = f"These files match a line of {name}, which the tool obeys."
    return _listed(why, f"Narrow or remove that line of {name}.", likely[index][2])


# Text that a match must hold, the pattern as seen from the root, and its line.
_Line = tuple[str, str, Place]


@per_tree
def _rules(tree: Tree, lines: tuple[_Line, ...]) -> IgnoreRules:
    return IgnoreRules(line[1] for line in lines)


@per_tree
def _ignore_lines(tree: Tree, folder: str, name: str) -> list[_Line]:
    above = _ignore_lines(tree, folder_of(folder), name) if folder else []
    if (path := posixpath.join(folder, name)) not in tree:
        return above
    lines = list(above)
    for number, text in enumerate((tree.read(path) or "").split("\n"), 1):
        if (pattern := text.strip()) and not pattern.startswith("#"):
            body = pattern.removeprefix("!")
            literal = max(re.split(r"\[.*\]|[*?\\/]", body), key=len)
            if folder:
                body = f"/{folder}/{'' if '/' in body.rstrip('/') else '**/'}{body.lstrip('/')}"
            lines.append((literal, "!" * pattern.startswith("!") + body, Place(path, number)))
    return lines


class Patterns:
    """The items of some settings. `matcher` gives an item's test, in the tool's own dialect."""

    def __init__(
        self,
        settings: Iterable[Setting | None],
        matcher: Callable[[Setting, str], Callable[[str], object]],
        separators: str | None = None,
    ) -> None:
        self._items = [
            (setting, item, matcher(setting, item))
            for setting in filter(None, settings)
            for item in (setting.items(separators) if separators else as_strings(setting.value))
        ]

    def find(self, entry: str) -> tuple[Setting, str] | None:
        return next(((setting, item) for setting, item, fits in self._items if fits(entry)), None)

    def exclusion(self, entry: str) -> Answer | None:
        found = self.find(entry)
        return found and found[0].excludes(found[1])


class Selector:
    """A setting that holds gitignore-style patterns."""

    def __init__(self, setting: Setting | None, *, anchored: bool = False, dots: bool = False):
        """`anchored` patterns start at its folder. With `dots`, so do those with `./` in front."""
        self.setting = setting
        self._items = setting.items("\n") if setting else []
        start = r"^(!?)(\./|/)?" if anchored else r"^(!?)\./"
        typed = (re.sub(start, r"\1/", item) for item in self._items)
        self._rules = IgnoreRules(typed if anchored or dots else self._items, braces=True)

    def match(self, entry: str, is_folder: bool = False) -> int | None:
        if not self.setting or not inside(entry, self.setting.folder):
            return None
        return self._rules.match(seen_from(entry, self.setting.folder) + "/" * is_folder)

    def exclusion(self, entry: str, is_folder: bool = False) -> Answer | None:
        index = self.match(entry, is_folder)
        return None if index is None else self.setting and self.setting.excludes(self._items[index])
