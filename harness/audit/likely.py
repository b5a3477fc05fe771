"""Of many calls of a tool, those that probably check a file. A monorepo has one for each folder."""

from collections.abc import Sequence

from harness.audit.leaks import Way
from harness.repo.tree import ancestors, join
from harness.tools.spec_registry import specs


class Likely:
    """This only orders a search: a tool may read files that its command does not name."""

    def __init__(self, ways: Sequence[Way]) -> None:
        self._ways = ways
        self._by_path: dict[str, list[int]] = {}
        for index, way in enumerate(ways):
            for path in _named(way):
                self._by_path.setdefault(path, []).append(index)

    def ways(self, path: str) -> list[Way]:
        """In their own order."""
        found = {index for each in ancestors(path) for index in self._by_path.get(each, ())}
        return [self._ways[index] for index in sorted(found)]


def _named(way: Way) -> list[str]:
    if not (check := way.check):
        return [""]
    tree, call = check.tree, check.call
    handles = specs(tree)[check.tool].handles
    paths = (path for word in call.args if (path := join(call.cwd, word)) is not None)
    return [p for p in paths if tree.is_dir(p) or (p in tree and handles(p))] or [call.cwd]
