"""Each repository's last row, in a file of its own: a killed run loses only what was under way."""

import json
import os
from pathlib import Path
from typing import NamedTuple

import harness
from harness.agent.access import store, variable
from harness.fleet.results import Row, row_fault
from harness.fleet.targets import Target, digest, without_credentials


class Cache(NamedTuple):
    folder: Path
    question: str  # the digest of the shared constraints
    program: str

    @classmethod
    def open(cls, question: str) -> "Cache":
        home = Path(variable("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"), "harness")
        folder = Path(variable("HARNESS_CACHE_DIR") or home, "fleet").absolute()
        return cls(folder, question, _program())

    def get(self, target: Target, commit: str, branch: str) -> Row | None:
        try:
            kept = json.loads(self._path(target).read_bytes())
            row: Row = kept["row"]
            if kept["program"] != self.program or row_fault(row):
                return None
        except (OSError, ValueError, KeyError, TypeError):
            return None
        same = (row["commit"], row["branch"]) == (commit, branch)
        return row | {"name": target.name} if same else None

    def put(self, target: Target, row: Row) -> bool:
        return store(self._path(target), {"format": 1, "program": self.program, "row": row})

    def _path(self, target: Target) -> Path:
        return self.folder / f"{digest(without_credentials(target.address), self.question)}.json"


def _program() -> str:
    """The version is not enough: harness is installed by commit, and any may change a verdict."""
    package = Path(harness.__file__).parent
    files = (path for path in package.rglob("*.*") if "__pycache__" not in path.parts)
    return digest(*(path.read_text("latin-1") for path in sorted(files) if path.is_file()))
