"""Module names for files, and the files that a set of modules imports."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from harness.repo.scans import of_file
from harness.repo.tree import Tree, ancestors, per_tree
from harness.tools.models.python.comments import without_strings
from harness.tools.paths import seen_from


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
    name = seen_from(path, base).rpartition(".")[0].replace("/", ".")
    return name.removesuffix(".__init__")


def find_module(tree: Tree, module: str, bases: Iterable[str]) -> str | None:
    tail = module.replace(".", "/")
    # Where folders are no packages, each is a base, and few of them can hold this name.
    stems = _stems(tree).get(tail.rpartition("/")[2], ())
    possible = {stem[: -len(tail)].rstrip("/") for stem in stems if stem.endswith(tail)}
    for base in filter(possible.__contains__, bases):
        stem = posixpath.join(base, tail)
        for ending in ("/__init__.pyi", "/__init__.py", ".pyi", ".py"):
            if stem + ending in tree:
                return stem + ending
    return None


@per_tree
def _stems(tree: Tree) -> dict[str, list[str]]:
    """Each module's path with no ending, by its last part."""
    found: dict[str, list[str]] = {}
    for path in tree.files:
        if path.endswith((".py", ".pyi")):
            stem = path.rpartition(".")[0].removesuffix("/__init__")
            found.setdefault(stem.rpartition("/")[2], []).append(stem)
    return found


def imported(
    tree: Tree, start: dict[str, str], bases: list[str], follows: Callable[[str], bool]
) -> dict[str, str]:
    """Each file that these reach by imports, with its module name. `start` has the same form."""
    reached = dict(start)
    todo = list(start.items())

    @cache
    def locate(name: str) -> list[tuple[str, str]]:
        """Importing a module imports its packages too."""
        path = find_module(tree, name, bases)
        own = [(path, name)] if path and path not in start and follows(name) else []
        return own + (locate(name.rpartition(".")[0]) if "." in name else [])

    def new(path: str, module: str, careful: bool) -> dict[str, str]:
        names = _imported_names(tree, path, module, careful)
        found = (pair for name in names for pair in locate(name))
        return {file: name for file, name in found if file not in reached}

    while todo:
        path, module = todo.pop()
        # Telling code from strings is slow, so it waits until something is at stake.
        if new(path, module, careful=False):
            found = new(path, module, careful=True)
            reached |= found
            todo += found.items()
    return reached


@of_file
def _imported_names(text: str, path: str, module: str, careful: bool) -> list[str]:
    return list(_imports(path, module, without_strings(text) if careful else text))


def _imports(path: str, module: str, text: str) -> Iterator[str]:
    package = module.split(".")[: None if "/__init__." in f"/{path}" else -1]
    yield module
    for match in re.finditer(r"import[ \t]+(\([^)]*|(?:[^\n;\\]+|\\\n)+)", text):
        head = text[text.rfind("\n", 0, match.start()) + 1 : match.start()].split()
        if head and (len(head) != 2 or head[0] != "from"):
            continue
        bare = head[1].lstrip(".") if head else ""
        dots = len(head[1]) - len(bare) if head else 0
        parents = package[: max(len(package) - dots + 1, 0)] if dots else []
        for item in match[1].replace("\\", " ").lstrip("(").split(","):
            for name in item.split()[:1]:
                yield ".".join(filter(None, (*parents, bare, name)))
