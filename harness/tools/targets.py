"""Which files a call points its tool at."""

from collections.abc import Sequence
from functools import cached_property

from harness.formats.globs import glob
from harness.formats.remedy import AddPaths
from harness.repo.tree import Tree, join
from harness.tools.base import COMPUTED, Answer, Call, skips, unknown


class Targets:
    """Operands as files, folders or globs, together with any files that a runner hands over."""

    def __init__(self, call: Call, operands: Sequence[str], default: Sequence[str] = (".",)):
        self.handed = call.handed
        self._call = call
        self._words = list(operands or (() if call.handed else default))
        self._computed = any(COMPUTED in word for word in self._words)
        paths = [path for word in self._words if (path := join(call.cwd, word)) is not None]
        self.paths = {path for path in paths if not _is_glob(path)}
        self._starts = tuple(path and f"{path}/" for path in self.paths)
        self._globs = [glob(path) for path in paths if _is_glob(path)]

    def named(self, path: str) -> bool:
        """Whether the file itself is an operand. Most tools then skip their exclude lists."""
        return path in self.paths or (self.handed is not None and self.handed(path) is None)

    def _globbed(self, entry: str) -> bool:
        return bool(self._globs) and any(pattern.fullmatch(entry) for pattern in self._globs)

    def candidates(self, tree: Tree) -> list[str]:
        """Every file that the tool may be pointed at, and as few others as is cheap to tell."""
        return tree.files if self._globs or self.handed else tree.at_or_under(self.paths)

    def miss(self, path: str) -> Answer | None:
        """Why the tool is not pointed at this file, or None when it is."""
        if path in self.paths or path.startswith(self._starts) or self._globbed(path):
            return None
        return self.handed(path) if self.handed else self._elsewhere

    @cached_property
    def _elsewhere(self) -> Answer:
        if self._computed:
            why = f"The files that {self._call.program} is given are computed at run time."
            return unknown(why, "Name the folders in the command.")
        shown = " ".join(self._words[:4]) + " ..." * (len(self._words) > 4) or "no files"
        where = f" in {self._call.cwd}/" if self._call.cwd else ""
        why = f"{self._call.program} is pointed only at {shown}{where}."
        return skips(why, AddPaths())


def _is_glob(path: str) -> bool:
    return any(mark in path for mark in "*?{")
