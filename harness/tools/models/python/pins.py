"""Which Python packages a repository installs, and at which version."""

import posixpath
import re

from harness.repo.tree import Tree, ancestors, per_tree

Version = tuple[int, ...]

_LOCKS = ("uv.lock", "poetry.lock", "pdm.lock", "pylock.toml", "Pipfile.lock")
_MANIFESTS = (
    r"(?:[^/]*(?:requirements|constraints)[^/]*|requirements/.*|(?:ci|\.github)/.*)\.(?:txt|in)"
    r"|pyproject\.toml|setup\.(?:cfg|py)|(?:tox|hatch|pixi|\.?mise)\.toml|tox\.ini|noxfile\.py"
    r"|Pipfile|environment\.ya?ml|Makefile|[jJ]ustfile|\.pre-commit-config\.ya?ml|prek\.toml"
    r"|\.github/(?:workflows|actions)/.*\.ya?ml"
)
_ANY = 9999


def parse_version(text: str) -> Version | None:
    """The newest version that a pin or a range allows; None when it has no upper bound."""
    for sign, number in re.findall(r"(===?|~=|<=?|>=?|!=|\^|~|)\s*v?(\d+(?:\.\d+)+)", text):
        parts = tuple(int(part[:9]) for part in number.split("."))
        if sign == "<":
            while parts[-1] == 0 and len(parts) > 1:
                parts = parts[:-1]
            return (*parts[:-1], parts[-1] - 1, _ANY, _ANY)[:3]
        if sign in ("~=", "^", "~"):
            kept = parts[: len(parts) - 1 if sign == "~=" else 1 if sign == "^" and parts[0] else 2]
            return None if kept == (0,) else (*kept, _ANY, _ANY)[:3]
        if sign not in (">", ">=", "!="):
            return (*parts, _ANY)[:3]
    return None


@per_tree
def pinned(tree: Tree, folder: str, package: str) -> Version | None:
    """The version in a lock file, else in the nearest requirement that bounds it."""
    name = re.escape(package)
    locked = rf'"{name}"(?:\nversion = |: \{{[^}}]*?"version": )"([^"]+)"'
    required = (
        rf"""{name}(?:\s*=\s*(?:\{{\s*version\s*=\s*)?["']|@|(?=\s*[=~<>]))([ \d.,*=~<>!^]+)"""
    )
    for path in _manifests(tree, folder):
        text = tree.text(path)
        for match in re.finditer(locked if path.endswith(_LOCKS) else required, text):
            line = text[text.rfind("\n", 0, match.start()) + 1 : match.start()]
            if not re.search(r"#|[\w-]$", line) and (version := parse_version(match[1])):
                return version
    return None


@per_tree
def installs(tree: Tree, folder: str, package: str) -> bool:
    """Whether a lock file, a requirement or an install command names the package."""
    name = package.replace("-", "[-_.]")
    pattern = re.compile(rf"(?im)^[^#\n]*?(?<![\w-]){name}(?![\w-])")
    texts = (tree.text(path) for path in _manifests(tree, folder))
    return any(re.search(name, text.lower()) and pattern.search(text) for text in texts)


@per_tree
def _manifests(tree: Tree, folder: str) -> list[str]:
    matches = re.compile(_MANIFESTS).fullmatch
    found = []
    for base in ancestors(folder):
        found += [path for name in _LOCKS if (path := posixpath.join(base, name)) in tree]
        listed = [path for path in tree.under(base) if matches(path, len(base) + bool(base))]
        found += sorted(listed, key=lambda path: not path.endswith(".txt"))
    return found
