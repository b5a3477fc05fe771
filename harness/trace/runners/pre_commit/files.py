"""Which files pre-commit hands to a hook."""

import posixpath
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from harness.errors import Place, Unreadable
from harness.formats.documents import as_strings
from harness.formats.globs import glob
from harness.repo.tree import Tree, per_tree
from harness.tools.base import Answer, skips, unknown
from harness.trace.runners.safe_regex import searcher

# pre-commit's file types, and the endings or names that have each.
_TYPES = {
    "python": "py pyw gyp wsgi",
    "pyi": "pyi",
    "cython": "pyx pxd pxi",
    "jupyter": "ipynb",
    "javascript": "js mjs cjs",
    "jsx": "jsx",
    "ts": "ts mts cts",
    "tsx": "tsx",
    "vue": "vue",
    "svelte": "svelte",
    "astro": "astro",
    "go": "go",
    "go-mod": "go.mod",
    "go-sum": "go.sum",
    "rust": "rs",
    "ruby": "rb rake gemspec Gemfile Rakefile",
    "shell": "sh bash zsh bats ksh",
    "sh": "sh",
    "bash": "bash bats",
    "zsh": "zsh",
    "markdown": "md markdown",
    "mdx": "mdx",
    "rst": "rst",
    "plain-text": "txt",
    "yaml": "yml yaml",
    "json": "json ipynb",
    "json5": "json5",
    "toml": "toml",
    "pyproject": "pyproject.toml",
    "ini": "ini",
    "xml": "xml svg",
    "svg": "svg",
    "html": "html htm",
    "css": "css",
    "scss": "scss",
    "less": "less",
    "graphql": "graphql",
    "sql": "sql",
    "c": "c h",
    "c++": "cc cpp cxx h hpp",
    "java": "java",
    "makefile": "mk Makefile",
    "dockerfile": "dockerfile Dockerfile Containerfile",
    "image": "png jpg jpeg gif ico webp svg",
    "binary": "png jpg jpeg gif ico webp pdf zip gz whl jar woff woff2 ttf so exe",
}
_INTERPRETERS = {"python": "python", "node": "javascript", "ruby": "ruby", "sh": "shell"}


class Setting(NamedTuple):
    key: str  # files, exclude, types, types_or or exclude_types
    value: Any
    place: Place
    owner: str  # in words: "the top level", or the hook


class FileFilter:
    """Usable as `Call.handed`. Patterns see paths relative to `folder`."""

    def __init__(
        self,
        tree: Tree,
        folder: str,
        settings: list[Setting],
        given: Callable[[str], Answer | None],
    ) -> None:
        self._tree = tree
        self._prefix = folder and folder + "/"
        self._settings = settings
        self._given = given
        self._remembered = cache(self._decide)

    def __call__(self, path: str) -> Answer | None:
        try:
            return self._remembered(path)
        except Unreadable as error:
            why = f"{error.place.file} cannot be followed: {error.cause}."
            return unknown(why, "Simplify the pattern.", error.place)

    def _decide(self, path: str) -> Answer | None:
        if not path.startswith(self._prefix):
            why = f"The hook belongs to the project in {self._prefix}."
            return skips(why, "Add the hook to the root's configuration.")
        for setting in self._settings:
            if self._matches(setting, path) == setting.key.startswith("exclude"):
                key, place = setting.key, setting.place
                why = f"`{key}` of {setting.owner} keeps these files from the hook."
                verb = "Narrow" if key.startswith("exclude") else "Widen"
                return skips(why, f"{verb} `{key}` at {place}.", place)
        return self._given(path)

    def _matches(self, setting: Setting, path: str) -> bool:
        if "types" in setting.key:
            wanted, has = set(as_strings(setting.value)), _types(self._tree, path)
            return wanted <= has if setting.key == "types" else bool(wanted & has)
        name = path.removeprefix(self._prefix)
        if isinstance(setting.value, dict):  # prek also takes globs
            patterns = as_strings(setting.value.get("glob"))
            return any(glob(p, star_crosses=True).fullmatch(name) for p in patterns)
        return searcher(str(setting.value), setting.place)(name)


@per_tree
def _types(tree: Tree, path: str) -> set[str]:
    name = posixpath.basename(path)
    found = {*_by_name().get(name.rpartition(".")[2], ())}
    # Dockerfile.dev is a Dockerfile. Only whole names have a capital.
    found.update(_by_name().get(name.partition(".")[0] if name[:1].isupper() else name, ()))
    if "." not in name and (first := tree.line(Place(path))).startswith("#!"):
        found |= {kind for program, kind in _INTERPRETERS.items() if program in first}
        found |= {"executable"} | ({"bash"} if "bash" in first else set())
    if "executable" not in found:
        found.add("non-executable")
    return found | ({"file"} if "binary" in found else {"file", "text"})


@cache
def _by_name() -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for kind, names in _TYPES.items():
        for name in names.split():
            index.setdefault(name, []).append(kind)
    return index
