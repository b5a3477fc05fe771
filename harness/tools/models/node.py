"""What the tools from npm share: their glob dialect, and the version that a project asks for."""

import re
from collections.abc import Iterable
from functools import lru_cache

from harness.formats.documents import read_json, read_yaml
from harness.formats.globs import IgnoreRules, expand_braces, glob_source
from harness.repo.tree import Tree, ancestors, join, per_tree
from harness.text.regex import lazy
from harness.tools.arguments import Arguments
from harness.tools.base import Answer, Call
from harness.tools.settings import Setting

_EXTENDED = lazy(r"([?@+*!])\(([^()]*)\)")
_GROUPS = {
    "?": "(?:{})?",
    "@": "(?:{})",
    "+": "(?:{})+",
    "*": "(?:{})*",
    "!": "(?!(?:{})(?:[./]|$))[^/]*",
}
_HOLE = "\ue0ff"


@lru_cache(maxsize=4096)
def minimatch(pattern: str) -> re.Pattern[str]:
    """A glob with braces and groups such as `?(x)`, to be used with `fullmatch`."""
    sources = []
    for plain in expand_braces(pattern.removeprefix("./")):
        source = glob_source(_EXTENDED.sub(_HOLE, plain))
        for mark, body in _EXTENDED.findall(plain):
            group = _GROUPS[mark].format("|".join(map(glob_source, body.split("|"))))
            source = source.replace(_HOLE, group, 1)
        sources.append(source)
    return re.compile("|".join(sources), re.DOTALL)


def covers(pattern: str, path: str) -> bool:
    """Whether the glob matches the file or a folder above it."""
    if not path:
        return False
    own = minimatch(pattern.rstrip("/") or "**").fullmatch(path)
    return bool(own) or _covers_folder(pattern, path.rpartition("/")[0])


_covers_folder = lru_cache(maxsize=20_000)(covers)


def as_braces(words: Iterable[str]) -> list[str]:
    """Operands with `*.@(js|ts)` spelled `*.{js,ts}`, which is what Targets reads."""

    def spell(match: re.Match[str]) -> str:
        choices = match[2].split("|") + [""] * (match[1] in "?*")
        return match[0] if match[1] == "!" else "{" + ",".join([*choices, choices[0]]) + "}"

    return [_EXTENDED.sub(spell, word) for word in words]


def ignored_by_flag(args: Arguments, seen: str) -> Answer | None:
    """ESLint's --ignore-pattern, which oxlint has too."""
    patterns = args.values("--ignore-pattern")
    index = IgnoreRules(patterns).match(seen) if patterns else None
    return (
        None if index is None else Setting("--ignore-pattern", patterns).excludes(patterns[index])
    )


def major_version(call: Call, tree: Tree, package: str) -> int | None:
    """The tool's major version, from the call or from the nearest package.json that names it."""
    return _major(call.version) if call.version else declared_major(tree, call.cwd, package)


@per_tree
def declared_major(tree: Tree, folder: str, package: str) -> int | None:
    for above in ancestors(folder):
        manifest = read_json(tree, join(above, "package.json") or "")
        for section in ("devDependencies", "dependencies"):
            if manifest and isinstance(wanted := manifest.get(section, package), str):
                return _major(_from_catalog(tree, wanted, package))
    return None


def _from_catalog(tree: Tree, wanted: str, package: str) -> str:
    if not wanted.startswith("catalog:") or not (file := read_yaml(tree, "pnpm-workspace.yaml")):
        return wanted
    name = wanted.removeprefix("catalog:") or "default"
    return str(file.get("catalogs", name, package) or file.get("catalog", package))


def _major(wanted: str) -> int | None:
    match = re.fullmatch(r"[\^~=v]*(\d{1,4})(\.[\w.*+-]+)?", wanted.strip())
    return int(match[1]) if match else None
