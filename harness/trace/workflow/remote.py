"""Workflows and actions in other repositories, which are read only inside `fetching`."""

import contextlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from harness.errors import HarnessError, Place
from harness.repo.fetched import Origin, origin
from harness.repo.tree import Tree, join

if TYPE_CHECKING:
    from harness.github.fetcher import Fetcher


class Fetching(NamedTuple):
    fetcher: "Fetcher"
    withheld: dict[
        str, HarnessError
    ]  # each `uses` that is not to be read after all, with the reason


class Reference(NamedTuple):
    """What came of one `uses`."""

    path: str = ""  # in the tree, once it is fetched
    failure: HarnessError | None = None  # why it could not be


class Failure(NamedTuple):
    uses: str
    place: Place  # the last line of this repository on the way to it
    error: HarnessError

    def __str__(self) -> str:
        return f"{self.place}: {self.uses} was not read: {self.error}"


# One for the whole run, so that every tree in it sees the same commit for a ref.
_active: list[Fetching] = []


@contextlib.contextmanager
def fetching(
    root: Path, on: bool = True, *, server: str = "", ids: dict[str, str] | None = None
) -> Iterator[Fetching | None]:
    """Let each trace that starts in here fetch, by default from the server that `root` is on."""
    if not on:
        yield None
        return
    from harness.github.client import locate
    from harness.github.fetcher import Fetcher
    from harness.github.organisation import home_server
    from harness.repo.cache import usable_folder

    server = server or (own.server if (own := locate(root)) else home_server())
    with usable_folder(root, "remotes") as folder:
        _active.append(Fetching(Fetcher(server, folder, ids), {}))
        try:
            yield _active[-1]
        finally:
            _active.pop()


class Remotes:
    """The references that one tree's workflows make to other repositories."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self.fetching = _active[-1] if _active else None
        self.references: dict[str, Reference] = {}
        self.failures: dict[tuple[str, str], Failure] = {}  # by `uses` and calling file

    def follow(self, uses: str, chain: tuple[Place, ...], *, live: bool = True) -> Reference:
        """A failure counts only for a `live` call: one that a pull request makes."""
        if self.fetching and uses not in self.references:
            try:
                self.references[uses] = Reference(self._mount(uses, self.fetching))
            except HarnessError as error:
                self.references[uses] = Reference(failure=error)
        found = self.references.get(uses, Reference())
        if found.failure and live:
            place = next(place for place in reversed(chain) if not origin(place.file))
            self.failures.setdefault((uses, place.file), Failure(uses, place, found.failure))
        return found

    def _mount(self, uses: str, fetching: Fetching) -> str:
        if uses in fetching.withheld:
            raise fetching.withheld[uses]
        target, _, ref = uses.strip().partition("@")
        parts = target.split("/", 2)
        name, path = "/".join(parts[:2]), join("", "".join(parts[2:]))
        if path is None:
            raise HarnessError("its path leaves that repository")
        other = fetching.fetcher.tree(name, ref)
        if not other.exists(other.resolve(path)):
            raise HarnessError(f"that commit has no {path}")
        folder = Origin(name, other.commit).folder
        self._tree.mounts[folder] = other
        return f"{folder}/{path}".rstrip("/")

    def withhold_uneven(self, base: "Remotes") -> bool:
        """Where a change moves a ref and only one version could be read, read neither from now on.

        Else the failure would look like a weakening. True when both trees must be traced again.
        """
        if not self.fetching:
            return False
        both = base.references | self.references
        moved = sorted(base.references.keys() ^ self.references.keys())
        failed = {_target(uses): uses for uses in moved if both[uses].failure}
        read = [uses for uses in moved if both[uses].path and _target(uses) in failed]
        for uses in read:
            self.fetching.withheld[uses] = HarnessError(f"{failed[_target(uses)]} cannot be read")
        return bool(read)


def _target(uses: str) -> str:
    return uses.partition("@")[0].lower()


def why_unread(subject: str, reference: Reference) -> str:
    if reference.failure:
        return f"{subject} was not read: {reference.failure}."
    return f"{subject} lives in another repository, and was not read without --fetch."


def called_path(caller: str, uses: str, references: Mapping[str, Reference]) -> str:
    """The file behind a job's `uses`; empty for one that was not fetched."""
    if uses.startswith(("./", "$/")):
        return beside(caller, uses[2:])
    return references[uses].path if uses in references else ""


def beside(file: str, path: str) -> str:
    """A path from the top of the repository that `file` is in."""
    home = origin(file)
    return f"{home.folder}/{path}".rstrip("/") if home else path
