"""The `imports` check: one layer must not import certain others."""

from collections.abc import Iterable, Sequence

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
        self.folder = paths.without_ending(path) if "/" in name else path.replace(".", "/")
        # Dots part a Python module's name, but not a package's such as `lodash.get`.
        self.spellings = {self.folder, path}

    def holds(self, names: Iterable[str]) -> bool:
        return any(inside(name, spelling) for name in names for spelling in self.spellings)


class ImportScanner:
    def __init__(self, source: str, forbid: Sequence[str]) -> None:
        self._source = Layer(source)
        self._forbidden = [Layer(name) for name in forbid]

    def applies(self, tree: Tree, path: str) -> bool:
        return language_of(path) is not None and self._source.holds(_names(tree, path))

    def scan(self, tree: Tree, path: str, text: str) -> list[Hit]:
        language = language_of(path) or "python"
        resolve = _TARGETS.get(language, paths.script_targets)
        own = _names(tree, path)
        hits = []
        for statement in read_imports(language, text):
            targets = [resolve(tree, path, name) for name in statement.names]
            for layer in self._forbidden:
                if any(self._crosses(own, target, layer) for target in targets):
                    detail = f"{self._source.name} imports {layer.name}."
                    hits.append(Hit(statement.line, statement.last_line, layer.name, detail))
        return hits

    def _crosses(self, own: set[str], target: set[str], layer: Layer) -> bool:
        """Where one layer lies inside the other, the inner one may still import itself."""
        if not layer.holds(target):
            return False
        if not layer.holds(own):
            return True
        return layer.holds(self._source.spellings) and not self._source.holds(target)

    def sample_path(self) -> str:
        return f"{self._source.folder}/example.py"


def _names(tree: Tree, path: str) -> set[str]:
    names = paths.module_names(tree, path)
    return names | paths.go_names(tree, path) if path.endswith(".go") else names
