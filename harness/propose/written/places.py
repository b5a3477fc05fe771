"""Look a rule's paths up in the repository, and say in which files it holds."""

import posixpath
import re
from collections.abc import Sequence
from typing import NamedTuple

from harness.formats.globs import fixed_starts, literal_glob, path_selector
from harness.formats.languages import LANGUAGES
from harness.gc.files import MANIFESTS, Endings, absent_on_purpose, all_folders
from harness.propose.examples.grammars import GRAMMARS, known_language
from harness.propose.written.clauses import Name
from harness.propose.written.documents import Document
from harness.propose.written.model import Area, Reading, Unread
from harness.repo.tree import Tree, join, per_tree

ENDINGS = {
    family: tuple(e for name, g in GRAMMARS.items() if g.family == family for e in LANGUAGES[name])
    for family in dict.fromkeys(grammar.family for grammar in GRAMMARS.values())
}
_PLACEHOLDER = re.compile(r"<[\w -]+>|\{\w+\}")
_FILE_NAME = re.compile(
    r"(?:^|/)\.(?:env[\w.-]*|\w+rc|DS_Store)$|\.(?:py|pyi|[cm]?[jt]sx?|go|rs|md|json|ya?ml|toml|lock|sum|mod|sql|sh|txt|snap)$"
)
# A heading names a folder only if that is a project, or one of the usual parts of one.
_PARTS = ("frontend", "backend", "client", "server", "web", "docs", "scripts", "examples")
_PARENTS = ("", "packages", "apps", "crates", "services")


class Places(NamedTuple):
    """The repository as one instruction file sees it."""

    tree: Tree
    document: Document

    def globs(self, name: Name, *, may_be_new: bool = False) -> list[str]:
        """Empty if the name is no path here. A path may start at the file's folder or the root."""
        tree, folder = self.tree, self.document.folder
        text = re.sub(r"^\.?/|(?<=/)\.\.\.$", "", _PLACEHOLDER.sub("*", name.text))
        if (
            name.noun == "construct"
            or (name.bare and name.noun != "heading")
            or not re.fullmatch(r"[\w.*?/@{},\[\]+-]*[\w*][\w.*?/@{},\[\]+-]*", text)
        ):
            return []
        if name.noun == "heading" and not name.bare:
            named = self.globs(Name(name.text))
            return [glob for glob in named if glob.endswith("/**") or known_language(glob)]
        if name.noun == "heading":
            homes = (join(folder, posixpath.join(parent, text)) or "" for parent in _PARENTS)
            parts = (
                h for h in homes if text in _PARTS or any(f"{h}/{m}" in tree for m in MANIFESTS)
            )
            return [f"{literal_glob(part)}/**" for part in parts if part and tree.is_dir(part)][:1]
        starts = [path for base in (folder, "") if (path := join(base, text))]
        if found := next(filter(tree.exists, starts), None):
            return [self.glob_of(found)]
        is_ending = re.fullmatch(r"_\w+\.\w+|(?:\.\w+){2,}", text) or (text[0], name.noun) == (
            ".",
            "path",
        )
        if is_ending and not text.startswith(".env"):
            text = f"*{text}"
        inside = "/**" * text.endswith("/")
        below = f"{literal_glob(folder)}/**/" if folder else "**/" * ("/" in text)
        anywhere = f"{below}{text.rstrip('/')}{inside}"
        if re.search(r"[*{]", text):
            rooted = [f"{start}{inside}" for start in starts if "/" in text.rstrip("/")]
            fitting = [glob for glob in (*rooted, anywhere) if selected(tree, (glob,))]
            return fitting[:1] or [*rooted, anywhere][:1] * may_be_new
        ends = (
            text.rstrip("/"),
            *(text.replace(".", "/") + e for e in ("", ".py") if "/" not in text),
        )
        same = [p for end in dict.fromkeys(ends) for p in _by_ending(tree, folder, end)]
        if len(same) == 1:
            return [self.glob_of(same[0])]
        if same:
            return [anywhere] * bool(may_be_new or inside or re.search("lock|sum$|CHANGELOG", text))
        if not (may_be_new and starts and (inside or _FILE_NAME.search(text))):
            return []
        # A local file, such as a config, has one place. Another may have the same name.
        is_local = not (inside or text[0] == ".") and absent_on_purpose(tree, starts[0])
        return [self.glob_of(starts[0]) if is_local or "/" in text.rstrip("/") else anywhere]

    def glob_of(self, path: str) -> str:
        if self.tree.is_dir(path):
            return f"{literal_glob(path)}/**"
        return "/" * ("/" not in path) + literal_glob(path)

    def every(self, names: Sequence[Name], *, may_be_new: bool = False) -> list[str]:
        """Raises Unread for a name that is not found, unless it comes from a heading."""
        found = {name: self.globs(name, may_be_new=may_be_new) for name in names}
        if lost := next(
            (name for name in found if not found[name] and name.noun != "heading"), None
        ):
            raise Unread(f"`{lost.text}` is not one file or folder of this repository")
        return [glob for globs in found.values() for glob in globs]

    def within(self, area: Area, family: str = "") -> list[str]:
        """Empty for the whole repository."""
        folder = literal_glob(self.document.folder)
        own = [
            f"{folder}/{'**/' * ('/' not in g)}{g}" if folder else g for g in self.document.globs
        ]
        if own and not selected(self.tree, tuple(own)):
            own = list(self.document.globs)
        globs = self.every(area.paths) or own or [f"{folder}/**"] * bool(folder)
        if not (area.tests and family) or area.source:
            return globs
        tests = self.tests(family)
        if all(map(path_selector(tests), selected(self.tree, tuple(globs)))):
            return globs
        starts = [glob.removesuffix("**") for glob in globs if glob.endswith("/**")]
        return [f"{start}**/{glob}" for start in starts for glob in tests] or tests

    def tests(self, family: str) -> list[str]:
        """The usual glob for tests, and the others that match something here."""
        usual, *others = GRAMMARS[family].tests
        files = [
            path for path in self.tree.under(self.document.folder) if path.endswith(ENDINGS[family])
        ]
        return [usual, *(glob for glob in others if any(map(path_selector([glob]), files)))]

    def scope(self, reading: Reading, family: str = "") -> tuple[str, ...]:
        """A constraint's `paths`."""
        unless = (*reading.unless.paths, *reading.allowed, *reading.spared)
        left_out = [glob for name in unless for glob in self.globs(name, may_be_new=True)]
        if family and spares_tests(reading):
            left_out += self.tests(family)
        if family and reading.where.library:
            programs = GRAMMARS[family].programs
            left_out += (glob for glob in programs if selected(self.tree, (glob,)))
        return narrowed(self.within(reading.where, family), left_out)


def spares_tests(reading: Reading) -> bool:
    return reading.unless.tests or (reading.where.source and not reading.where.tests)


def narrowed(globs: Sequence[str], left_out: Sequence[str]) -> tuple[str, ...]:
    everything = ["**"] * bool(left_out)
    return tuple(dict.fromkeys([*(globs or everything), *(f"!{glob}" for glob in left_out)]))


@per_tree
def selected(tree: Tree, globs: tuple[str, ...]) -> list[str]:
    """With no globs, every file."""
    if not globs:
        return tree.files
    return list(filter(path_selector(globs), tree.at_or_under(fixed_starts(globs))))


@per_tree
def _entries(tree: Tree) -> Endings:
    return Endings([*all_folders(tree), *tree.files])


def _by_ending(tree: Tree, folder: str, end: str) -> list[str]:
    return [p for p in _entries(tree).matching(end) if p.startswith(f"{folder}/" * bool(folder))]
