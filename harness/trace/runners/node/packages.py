"""package.json files: their scripts, and the workspaces that hold them."""

import posixpath
import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from harness.errors import Place, suggest
from harness.formats.documents import Document, as_dict, as_strings, read_json, read_yaml
from harness.formats.globs import glob
from harness.repo.tree import Tree, ancestors, inside, join, per_tree
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.runners.common import absolute, find_up, text_values, until_failure, with_args

_DEPENDENCIES = ("dependencies", "devDependencies", "peerDependencies", "optionalDependencies")


class Package(NamedTuple):
    folder: str
    document: Document
    scripts: dict[str, str]
    name: str
    dependencies: frozenset[str]

    def depends_on(self, other: "Package") -> bool:
        return other.name in self.dependencies


@per_tree
def package_at(tree: Tree, folder: str) -> Package | None:
    document = read_json(tree, posixpath.join(folder, "package.json"))
    if not document:
        return None
    scripts, name = text_values(document.get("scripts")), str(document.get("name", default=""))
    needed = frozenset(each for key in _DEPENDENCIES for each in as_dict(document.get(key)))
    return Package(folder, document, scripts, name, needed)


def nearest(context: Context) -> Package | None:
    path = find_up(context, ["package.json"])
    return package_at(context.tree, posixpath.dirname(path)) if path else None


def _patterns(tree: Tree, folder: str) -> list[str]:
    for read, name, keys in (
        (read_yaml, "pnpm-workspace.yaml", ("packages",)),
        (read_json, "package.json", ("workspaces", "packages")),
        (read_json, "package.json", ("workspaces",)),
        (read_json, "lerna.json", ("packages",)),
    ):
        document = read(tree, posixpath.join(folder, name))
        if document and (patterns := as_strings(document.get(*keys))):
            return patterns
    return ["packages/*"] if posixpath.join(folder, "lerna.json") in tree else []


@per_tree
def workspace(tree: Tree, cwd: str) -> tuple[str, list[Package]]:
    """The root of the workspace around a folder, and its packages other than the root's."""
    root = next((folder for folder in ancestors(cwd) if _patterns(tree, folder)), None)
    if root is None:
        return cwd, []
    rules = [(p[:1] != "!", glob(join(root, p.lstrip("!")) or "")) for p in _patterns(tree, root)]
    folders = [posixpath.dirname(p) for p in tree.under(root) if p.endswith("/package.json")]
    members = []
    for folder in folders:
        votes = [wanted for wanted, rule in rules if rule.fullmatch(folder)]
        if folder != root and votes and all(votes) and (package := package_at(tree, folder)):
            members.append(package)
    return root, members


def select(packages: list[Package], filters: Sequence[str], cwd: str) -> list[Package]:
    """Filters in the syntax that pnpm and turbo share. `[ref]` keeps whatever a PR may change."""
    wanted = [text for text in filters if not text.startswith("!")]
    kept = {p.folder for text in wanted for p in _matching(packages, text, cwd)}
    dropped = {p.folder for t in filters if t[:1] == "!" for p in _matching(packages, t[1:], cwd)}
    return [p for p in packages if (p.folder in kept or not wanted) and p.folder not in dropped]


def _matching(packages: list[Package], text: str, cwd: str) -> list[Package]:
    core = re.sub(r"\[.*\]|^\.\.\.\^?|\^?\.\.\.$", "", text)
    if not core or COMPUTED in core:
        return packages
    if core == "//":
        return [p for p in packages if not p.folder]
    if core.startswith((".", "{")):
        path = join(cwd, core.strip("{}") if core[0] == "{" else core) or ""
        found = [p for p in packages if glob(path).fullmatch(p.folder)]
        found = found or [p for p in packages if inside(p.folder, path)]
    else:
        matches = glob(core, star_crosses=True).fullmatch
        found = [p for p in packages if matches(p.name)]
        found = found or [p for p in packages if matches(p.name.rpartition("/")[2])]
    related = []
    if text.endswith("..."):
        related += _closure(found, packages, Package.depends_on)
    if text.startswith("..."):
        related += _closure(found, packages, lambda known, other: other.depends_on(known))
    return related + ([] if "^" in text else found)


def _closure(
    start: list[Package], packages: list[Package], linked: Callable[[Package, Package], bool]
) -> list[Package]:
    found, seen = list(start), {package.folder for package in start}
    for known in found:
        for other in packages:
            if other.folder not in seen and linked(known, other):
                seen.add(other.folder)
                found.append(other)
    return found[len(start) :]


def run_script(
    context: Context, package: Package, name: str, args: Sequence[str] = (), *, around: bool = True
) -> int:
    """With `around`, its pre and post scripts run too."""
    if COMPUTED in name:
        return computed_script(context, [package])
    if name not in package.scripts:
        path, hint = package.document.path, suggest(name, package.scripts)
        return context.broken(f"{path} has no script '{name}'.{hint}", 1)
    names = (f"pre{name}", name, f"post{name}") if around else (name,)
    plain = context.but(handed=None)
    return until_failure(
        _script(context, package, each, args) if each == name else _script(plain, package, each, ())
        for each in names
        if each in package.scripts
    )


def computed_script(context: Context, packages: Iterable[Package]) -> int:
    text = "\n".join(script for package in packages for script in package.scripts.values())
    return context.opaque("Which package script runs is computed at run time.", text)


@per_tree
def _place(tree: Tree, document: Document, name: str) -> Place:
    return document.place("scripts", name)


def _script(context: Context, package: Package, name: str, args: Sequence[str]) -> int:
    if (inner := context.enter(("script", package.folder, name, *args))) is None:
        return 0
    config = text_values(package.document.get("config"))
    env = {f"npm_package_config_{key}": value for key, value in config.items()}
    env |= {"npm_lifecycle_event": name, "npm_execpath": "npm", "INIT_CWD": absolute(context.cwd)}
    script = with_args(package.scripts[name], args) + ' "$@"' * (context.handed is not None)
    place = _place(context.tree, package.document, name)
    return inner.but(cwd=package.folder).with_env(env).shell(script, place)
