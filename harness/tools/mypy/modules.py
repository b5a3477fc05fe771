"""Module names for files, and the files that a set of modules imports."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator

from harness.git.tree import Tree, ancestors, per_tree
from harness.tools.python.comments import source, without_strings
from harness.tools.python.walk import relative

_IMPORT = r"(?m)^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]*|(?:\\\n|[^\n;])+)"


def base_of(tree: Tree, folder: str, explicit: Iterable[str], namespaces: bool) -> str:
    """The folder from which the modules in this one take their names."""
    base = folder
    for current in ancestors(folder):
        if current in explicit:
            return current
        if current and any(f"{current}/__init__{end}" in tree for end in (".py", ".pyi")):
            base = posixpath.dirname(current)
        elif not (namespaces and posixpath.basename(current).isidentifier()):
            break
    return base


def module_name(path: str, base: str) -> str:
    name = relative(path, base).rpartition(".")[0].replace("/", ".")
    return name.removesuffix(".__init__")


def find_module(tree: Tree, module: str, bases: Iterable[str]) -> str | None:
    for base in bases:
        stem = posixpath.join(base, module.replace(".", "/"))
        for ending in ("/__init__.pyi", "/__init__.py", ".pyi", ".py"):
            if stem + ending in tree:
                return stem + ending
    return None


def imported(
    tree: Tree, start: dict[str, str], bases: list[str], follows: Callable[[str], bool]
) -> dict[str, str]:
    """Each file that these reach by imports, with its module name. `start` has the same form."""
    reached = dict(start)
    seen = set(start.values())
    todo = list(start.items())
    while todo:
        for name in _needs(tree, *todo.pop()):
            if name not in seen:
                seen.add(name)
                path = find_module(tree, name, bases)
                if path and path not in reached and follows(name):
                    reached[path] = name
                    todo.append((path, name))
    return reached


def _needs(tree: Tree, path: str, module: str) -> Iterator[str]:
    package = module.split(".")[: None if "/__init__." in f"/{path}" else -1]
    for name in (module, *_imports(tree, path)):
        bare = name.lstrip(".")
        dots = len(name) - len(bare)
        parts = (package[: max(len(package) - dots + 1, 0)] if dots else []) + bare.split(".")
        yield from (".".join(parts[:count]) for count in range(1, len(parts) + 1))


@per_tree
def _imports(tree: Tree, path: str) -> list[str]:
    found = []
    for origin, listed in re.findall(_IMPORT, without_strings(source(tree, path))):
        prefix = origin if not origin or origin.endswith(".") else origin + "."
        found += [prefix + name for name in re.findall(r"(?:^|,)[\s(\\]*([\w.*]+)", listed)]
    return found
