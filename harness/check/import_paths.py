"""Where modules live: source roots, tsconfig aliases and Go modules."""

import posixpath
import re

from harness.formats.documents import as_dict, as_strings, read_json
from harness.repo.tree import Tree, ancestors, inside, join, per_tree

_MANIFESTS = ("pyproject.toml", "setup.py", "setup.cfg", "package.json", "go.mod")
_NOT_SOURCE = {"test", "tests", "__tests__", "testdata", "fixtures", "docs", "examples"}
_ENDING = re.compile(r"(/__init__)?\.pyi?$|(\.d)?\.[cm]?[jt]sx?$|\.go$")


def without_ending(path: str) -> str:
    return _ENDING.sub("", path)


def module_names(tree: Tree, path: str) -> set[str]:
    """`src/app/web.py` goes by `src/app/web` and by `app/web`."""
    bare = without_ending(path)
    roots = source_roots(tree, posixpath.dirname(path))
    return {bare[len(root) :].lstrip("/") for root in roots}


@per_tree
def source_roots(tree: Tree, folder: str) -> list[str]:
    """The folders, from this one up, that module names can start from."""
    roots = [""]
    below_is_package = False
    for above in ancestors(folder)[:-1]:
        is_package = f"{above}/__init__.py" in tree
        if _NOT_SOURCE.isdisjoint(above.split("/")) and (
            posixpath.basename(above) == "src"
            or any(f"{above}/{name}" in tree for name in _MANIFESTS)
            or (not is_package and (below_is_package or posixpath.basename(above) == "lib"))
        ):
            roots.append(above)
        below_is_package = is_package
    return roots


def python_targets(tree: Tree, path: str, name: str) -> set[str]:
    """The names that a module goes by when the file at `path` imports it as `name`."""
    folder = posixpath.dirname(path)
    dots = len(name) - len(name.lstrip("."))
    module = name[dots:].replace(".", "/")
    if dots:
        target = join(folder, "../" * (dots - 1) + module)
        return module_names(tree, target) if target else set()
    top = module.partition("/")[0]
    homes = [
        root
        for root in ("src", *source_roots(tree, folder))
        if root and (tree.is_dir(f"{root}/{top}") or f"{root}/{top}.py" in tree)
    ]
    return {module, *(f"{root}/{module}" for root in homes)}


def script_targets(tree: Tree, path: str, name: str) -> set[str]:
    folder = posixpath.dirname(path)
    if name.partition("/")[0] in (".", ".."):
        target = join(folder, name)
        return module_names(tree, target) if target else set()
    aliased = (module_names(tree, target) for target in _through_aliases(tree, folder, name))
    return {name, name.removeprefix("node:")}.union(*aliased)


def go_targets(tree: Tree, path: str, name: str) -> set[str]:
    for folder in ancestors(posixpath.dirname(path)):
        if module := _go_module(tree, posixpath.join(folder, "go.mod")):
            if not inside(name, module):
                break
            local = name[len(module) + 1 :]
            return {name, local, posixpath.join(folder, local)}
    return {name}


def go_names(tree: Tree, path: str) -> set[str]:
    """A Go file also goes by its package's full import path."""
    for folder in ancestors(posixpath.dirname(path)):
        if module := _go_module(tree, posixpath.join(folder, "go.mod")):
            return {f"{module}/{without_ending(path)[len(folder) :].lstrip('/')}"}
    return set()


@per_tree
def _go_module(tree: Tree, path: str) -> str:
    found = re.search(r'^module\s+"?([^\s"]+)', tree.read(path) or "", re.MULTILINE)
    return found[1] if found else ""


def _through_aliases(tree: Tree, folder: str, name: str) -> list[str]:
    base_url, home, aliases = _compiler_paths(tree, folder)
    # As in TypeScript, an exact alias wins, and then the longest prefix.
    for alias in sorted(aliases, key=lambda a: ("*" in a, -len(a.partition("*")[0]))):
        head, star, tail = alias.partition("*")
        if name == alias or (star and name.startswith(head) and name.endswith(tail)):
            middle = name[len(head) : len(name) - len(tail)]
            start = home if base_url is None else base_url
            targets = (join(start, target.replace("*", middle)) for target in aliases[alias])
            return [target for target in targets if target]
    target = None if base_url is None else join(base_url, name)
    return [target] if target else []


@per_tree
def _compiler_paths(tree: Tree, folder: str) -> tuple[str | None, str, dict[str, list[str]]]:
    """The nearest tsconfig's baseUrl, the folder whose config has `paths`, and those paths."""
    names = ("tsconfig.json", "jsconfig.json")
    nearest = (posixpath.join(above, name) for above in ancestors(folder) for name in names)
    todo = [path for path in nearest if path in tree][:1]
    base_url, home, aliases = None, "", None
    seen = set(todo)
    while todo:
        path = todo.pop()
        here = posixpath.dirname(path)
        if (document := read_json(tree, path)) is None:
            continue
        options = as_dict(document.get("compilerOptions"))
        if base_url is None and isinstance(options.get("baseUrl"), str):
            base_url = join(here, options["baseUrl"])
        if aliases is None and "paths" in options:
            home, aliases = here, {k: as_strings(v) for k, v in as_dict(options["paths"]).items()}
        for parent in as_strings(document.get("extends")):
            found = join(here, parent.removesuffix(".json") + ".json")
            if found and found in tree and found not in seen:
                seen.add(found)
                todo.append(found)
    return base_url, home, aliases or {}
