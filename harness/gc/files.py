"""Questions about a tree's files that several rules ask."""

import posixpath
import re
from collections.abc import Iterable

from harness.check.source import source_text
from harness.errors import Unreadable
from harness.formats.globs import IgnoreRules
from harness.formats.languages import LANGUAGES
from harness.repo.tree import Tree, ancestors, per_tree

MAX_TEXT_CHARACTERS = 2_000_000
MAX_AGENTS_BYTES = 32 * 1024  # Codex reads no more of all the AGENTS.md files from the root down
MANIFESTS = ("package.json", "pyproject.toml", "go.mod", "Cargo.toml")
CODE_SUFFIXES = (
    *sorted(
        {s for name, ends in LANGUAGES.items() for s in ends}
        - {".json", ".yaml", ".yml", ".html", ".htm", ".css"}
    ),
    *(".vue", ".svelte", ".pyx"),
)
# Other people's files, and files that stand for a repository other than this one.
FOREIGN = re.compile(
    r"(?:^|/)(?:_?vendor(?:ed)?|third[-_]?party|node_modules|site-packages|external"
    r"|_*(?:test[-_]?)?fixtures?_*|test[-_]?data|_*snapshots?_*|(?!issue)[\w.-]*templates?"
    r"|template-[\w-]+|\.\w+/plugins)/",
    re.I,
)
# What tools and people make on their own machines, whether or not .gitignore says so.
_LOCAL = re.compile(
    r"(?:^|/)(?:\.git|\.hg|\.svn|\.?v?env\w*|\.[nt]ox|\.eggs?|[^/]*\.egg(?:-info)?|_?build|dist|out"
    r"|target|node_modules|bower_components|vendor|site-packages|__pycache__|__pypackages__"
    r"|\.\w*_?cache|coverage|htmlcov|te?mp|\.idea|\.next|\.direnv|buck-out|\.DS_Store"
    r"|[^/]*\.local(?:\.\w+)?)(?:/|$)"
)


@per_tree
def text_of(tree: Tree, path: str) -> str:
    """Empty for a link, a submodule, and a binary, huge or unreadable file."""
    try:
        text = source_text(tree, path)
        if len(text) <= MAX_TEXT_CHARACTERS:
            return text
        cause = f"it is longer than the limit of {MAX_TEXT_CHARACTERS:,} characters"
    except Unreadable as error:
        cause = error.cause
    unread(tree).append(f"{path} was not read, since {cause}.")
    return ""


@per_tree
def all_source(tree: Tree) -> str:
    """All code and settings as one text, in which to look for a name."""
    ends = (*CODE_SUFFIXES, ".toml", ".yaml", ".yml", "package.json", "file")
    return "\n".join(text_of(tree, path) for path in tree.files if path.endswith(ends))


@per_tree
def unread(tree: Tree) -> list[str]:
    """A warning for each file that `text_of` has refused so far."""
    return []


def absent_on_purpose(tree: Tree, path: str) -> bool:
    """Whether git would ignore a file or folder of this name, or it is a usual local one."""
    for folder in ancestors(posixpath.dirname(path)):
        ignores, name = _ignore_rules(tree, folder), path[len(folder) :].lstrip("/")
        if ignores and (ignores(name) or ignores(f"{name}/") or ignores(f"{name}/\0")):
            return True
    local = _LOCAL.search(path)
    return bool(local and not tree.exists(path[: local.end()].rstrip("/")))


@per_tree
def _ignore_rules(tree: Tree, folder: str) -> IgnoreRules | None:
    text = text_of(tree, posixpath.join(folder, ".gitignore"))
    return IgnoreRules(text.split("\n")) if text else None


def present(tree: Tree, path: str) -> bool:
    """Whether it is there, or lies behind a link or in a submodule, where we cannot look."""
    if tree.exists(path):
        return True
    holder = next((above for above in ancestors(path) if above in tree), None)
    if holder is None:
        return False
    try:
        if tree.link_target(holder) is None:
            return tree.read_bytes(holder) is None
        return present(tree, tree.resolve(path))
    except Unreadable:
        return True


def all_folders(tree: Tree) -> list[str]:
    parents = {path.rpartition("/")[0] for path in tree.files}
    return sorted({folder for parent in parents for folder in ancestors(parent)})


class Endings:
    """Paths, found by their last parts."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._by_name: dict[str, list[str]] = {}
        for path in paths:
            self._by_name.setdefault(path.rpartition("/")[2], []).append(path)

    def matching(self, tail: str) -> list[str]:
        named = self._by_name.get(tail.rpartition("/")[2], [])
        return [path for path in named if path == tail or path.endswith(f"/{tail}")]


def is_agent_file(path: str) -> bool:
    return bool(_AGENT_FILE.search(path)) and not FOREIGN.search(path)


_AGENT_FILE = re.compile(
    r"(?:^|/)(?:(?:AGENTS?|CLAUDE|GEMINI)(?:\.override)?\.md|HARNESS\.md"
    r"|\.(?:cursor|windsurf|cline)rules|copilot-instructions\.md|[^/]+\.instructions\.md"
    r"|\.(?:cursor|claude|windsurf)/rules/.+\.mdc?|\.clinerules/.+\.md)$"
)
