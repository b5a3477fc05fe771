"""Which packages of a Cargo workspace a call selects."""

import re
from functools import cached_property

from harness.formats.documents import Document, as_strings, read_toml
from harness.formats.globs import glob
from harness.formats.remedy import AddFlag, RemoveFlag
from harness.repo.tree import Tree, ancestors, join, per_tree
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED, Answer, skips, unknown
from harness.tools.linter import Linter
from harness.tools.paths import find_up, folder_of, relative
from harness.tools.settings import computed


def manifest(tree: Tree, folder: str) -> Document | None:
    return read_toml(tree, find_up(tree, folder, ("Cargo.toml",)) or "")


@per_tree
def workspace(tree: Tree, folder: str) -> Document | None:
    """The nearest manifest with a [workspace] table, or else the nearest of all."""
    found = (read_toml(tree, join(above, "Cargo.toml") or "") for above in ancestors(folder))
    roots = (file for file in found if file and file.get("workspace") is not None)
    return next(roots, None) or manifest(tree, folder)


def _listed(root: Document, key: str, package: Document) -> bool:
    base, folder = folder_of(root.path), folder_of(package.path)
    patterns = (join(base, pattern) or "" for pattern in as_strings(root.get("workspace", key)))
    return any(glob(pattern).fullmatch(folder) for pattern in patterns)


def _is_member(tree: Tree, root: Document, package: Document) -> bool:
    """A package that is not listed is still a member when another depends on it by path."""
    if root.path == package.path or _listed(root, "members", package):
        return True
    folder = folder_of(package.path)
    nearest = workspace(tree, folder) is root and root.get("workspace") is not None
    return nearest and folder in _path_dependencies(tree) and not _listed(root, "exclude", package)


@per_tree
def _path_dependencies(tree: Tree) -> set[str | None]:
    return {
        join(folder_of(path), folder)
        for path in tree.files
        if path.endswith("Cargo.toml")
        for folder in re.findall(r'\bpath\s*=\s*"([^"]*)"', tree.read(path) or "")
    }


def left_out(tree: Tree, start: str, args: Arguments, folder: str, whole: bool) -> Answer | None:
    """Why a call in `start` does not select the package that holds `folder`.

    With `whole`, every member counts, whichever the flags select.
    """
    package, here, root = manifest(tree, folder), manifest(tree, start), workspace(tree, start)
    if here is None or root is None or COMPUTED in start:
        return unknown("The Cargo.toml of this call is not in the repository.", "Commit it.")
    if not _is_member(tree, root, here):
        root = here
    if package is None or package.get("package") is None or not _is_member(tree, root, package):
        why = f"{package.path if package else 'The file'} is not a package of {root.path}."
        return skips(why, "Run cargo for that package too.")
    if whole:
        return None
    name = str(package.get("package", "name"))

    def named(*flags: str) -> bool:
        return any(glob(spec.partition("@")[0]).fullmatch(name) for spec in args.values(*flags))

    if args.has("--workspace", "--all"):
        if named("--exclude"):
            return skips(f"The call excludes the package {name}.", RemoveFlag("--exclude", name))
        return computed(args, "--exclude")
    if args.has("-p", "--package"):
        chosen = named("-p", "--package")
    elif here is root and root.get("workspace", "default-members") is not None:
        chosen = _listed(root, "default-members", package)
    else:
        chosen = package is here or (here is root and root.get("package") is None)
    why = f"The call does not select the package {name}."
    fix = AddFlag("--all" if "fmt" in args.operands else "--workspace")
    return None if chosen else computed(args, "-p", "--package") or skips(why, fix)


def module_files(folder: str) -> tuple[str, ...]:
    """Where the modules in a folder may be declared."""
    return f"{folder}/mod.rs", f"{folder}.rs", f"{folder}/lib.rs", f"{folder}/main.rs"


class CargoCheck(Linter):
    @cached_property
    def start(self) -> str:
        path = self.path_option("--manifest-path")
        return self.call.cwd if path is None else folder_of(path) if path else COMPUTED

    def miss(self, path: str) -> Answer | None:
        return left_out(self.tree, self.start, self.args, folder_of(path), False)

    def target_kind(self, path: str) -> str | None:
        """`test`, `bench` or `example`, for a file in such a folder of its package."""
        package = manifest(self.tree, folder_of(path))
        seen = relative(path, folder_of(package.path)) if package else None
        kinds = {"tests": "test", "benches": "bench", "examples": "example"}
        return kinds.get((seen or "").partition("/")[0])

    def selects(self, kind: str, path: str) -> bool:
        plural = "--benches" if kind == "bench" else f"--{kind}s"
        parts = path.removesuffix(".rs").split("/")
        named = any(name in parts or "*" in name for name in self.args.values(f"--{kind}"))
        return named or self.args.has("--all-targets", plural)
