"""Each repository's last row, in a file of its own: a killed run loses only what was under way."""

import json
from pathlib import Path
from typing import NamedTuple

import harness
from harness.agent.access import store
from harness.fleet.results import Row, row_fault
from harness.fleet.targets import Target, digest, without_credentials
from harness.github.fetcher import Fetcher
from harness.repo.cache import cache_folder


class Cache(NamedTuple):
    folder: Path
    question: str  # the digest of the shared constraints
    program: str

    @classmethod
    def open(cls, question: str) -> "Cache":
        return cls(cache_folder("fleet"), question, _program())

    def get(self, target: Target, commit: str, branch: str, fetcher: Fetcher | None) -> Row | None:
        """A row also rests on the tags and branches that it followed in other repositories."""
        try:
            kept = json.loads(self._path(target).read_bytes())
            row: Row = kept["row"]
            if kept["program"] != self.program or row_fault(row):
                return None
            same = (row["commit"], row["branch"]) == (commit, branch)
            moving = kept["moving"]
            fresh = same and (
                moving is not None and fetcher.unmoved(moving) if fetcher else moving is None
            )
        except (OSError, ValueError, KeyError, TypeError):
            return None
        return row | {"name": target.name} if fresh else None

    def put(self, target: Target, row: Row, fetcher: Fetcher | None) -> bool:
        kept = {"format": 1, "program": self.program, "row": row}
        return store(self._path(target), kept | {"moving": fetcher and fetcher.moving})

    def _path(self, target: Target) -> Path:
        return self.folder / f"{digest(without_credentials(target.address), self.question)}.json"


def _program() -> str:
    """The version is not enough: harness is installed by commit, and any may change a verdict."""
    package = Path(harness.__file__).parent
    files = (path for path in package.rglob("*.*") if "__pycache__" not in path.parts)
    return digest(*(path.read_text("latin-1") for path in sorted(files) if path.is_file()))
