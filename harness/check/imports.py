"""The `imports` check: forbidden imports, or layers that import only those below them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from harness.check import import_paths as paths
from harness.check.import_statements import language_of, read_imports
from harness.check.source import Hit
from harness.repo.tree import Tree, inside

_TARGETS = {"python": paths.python_targets, "go": paths.go_targets}


class Layer:
    """A module, a package or a folder, with all that is below it."""

    def __init__(self, name: str) -> None:
        self.name = name
        path = name.removeprefix("node:").removeprefix("./").strip("/")
        path = "" if path == "." else path  # the whole repository
        self.folder = paths.without_ending(path) if "/" in name else path.replace(".", "/")
        # Dots part a Python module's name, but not a package's such as `lodash.get`.
        self.spellings = {self.folder, path}

    def holds(self, names: Iterable[str]) -> bool:
        return any(inside(name, spelling) for name in names for spelling in self.spellings)


class ImportScanner(ABC):
    """Reads the files of `sources`, and asks of each import whether it crosses a boundary."""

    def __init__(self, sources: Sequence[Layer]) -> None:
        self.sources = sources
        self.sample_path = f"{sources[-1].folder}/example.py".lstrip("/")

    @abstractmethod
    def crossings(self, own: set[str], target: set[str]) -> list[tuple[Layer, Layer]]:
        """Each (importer, imported) that is forbidden, given the names that both go by."""

    def home(self, names: set[str]) -> Layer | None:
        """Where one layer lies inside another, the inner one."""
        holding = (layer for layer in self.sources if layer.holds(names))
        return max(holding, key=lambda layer: len(layer.folder), default=None)

    def applies(self, tree: Tree, path: str) -> bool:
        return language_of(path) is not None and self.home(_names(tree, path)) is not None

    def scan(self, tree: Tree, path: str, text: str) -> list[Hit]:
        language = language_of(path) or "python"
        resolve = _TARGETS.get(language, paths.script_targets)
        own = _names(tree, path)
        hits = []
        for statement in read_imports(language, text):
            targets = (resolve(tree, path, name) for name in statement.names)
            crossed = (pair for target in targets for pair in self.crossings(own, target))
            for source, layer in dict.fromkeys(crossed):
                detail = f"{source.name if source.folder else 'This file'} imports {layer.name}."
                hits.append(Hit(statement.line, statement.last_line, layer.name, detail))
        return hits

    def top_files(self, tree: Tree, files: Iterable[str]) -> dict[Layer, str]:
        """The least deep of these files in each layer that has any."""
        found: dict[Layer, str] = {}
        for path in sorted(filter(language_of, files), key=lambda path: path.count("/")):
            if layer := self.home(_names(tree, path)):
                found.setdefault(layer, path)
        return found


class ForbiddenImports(ImportScanner):
    def __init__(self, source: str, forbid: Sequence[str]) -> None:
        super().__init__([Layer(source)])
        self._forbidden = [Layer(name) for name in forbid]

    def crossings(self, own: set[str], target: set[str]) -> list[tuple[Layer, Layer]]:
        source = self.sources[0]
        # Where one layer lies inside the other, the inner one may still import itself.
        leaves = not source.holds(target)
        return [
            (source, layer)
            for layer in self._forbidden
            if layer.holds(target)
            and (not layer.holds(own) or (leaves and layer.holds(source.spellings)))
        ]

    def takes_in(self, other: "ForbiddenImports", tree: Tree) -> bool:
        """Whether this source holds the other's, and frees none of the imports that it bans."""
        inner = other.sources[0]
        # A source inside a forbidden layer may import itself, so a wider one may import more.
        if any(layer.holds(inner.spellings) for layer in other._forbidden):
            return False
        # `socket` holds the module `socket.io`, but not a folder of that name.
        files = (path for path in tree.files if other.applies(tree, path))
        return self.sources[0].holds([inner.folder]) and all(self.applies(tree, p) for p in files)


class OrderedLayers(ImportScanner):
    def __init__(self, layers: Sequence[Sequence[str]]) -> None:
        self._depth = {Layer(name): depth for depth, peers in enumerate(layers) for name in peers}
        super().__init__(list(self._depth))

    def crossings(self, own: set[str], target: set[str]) -> list[tuple[Layer, Layer]]:
        source, layer = self.home(own), self.home(target)
        if source and layer and layer is not source and self._depth[layer] <= self._depth[source]:
            return [(source, layer)]
        return []


def import_scanner(check: Mapping[str, Any]) -> ImportScanner:
    if "layers" in check:
        return OrderedLayers(check["layers"])
    return ForbiddenImports(check["from"], check["forbid"])


def _names(tree: Tree, path: str) -> set[str]:
    names = paths.module_names(tree, path)
    return names | paths.go_names(tree, path) if path.endswith(".go") else names
