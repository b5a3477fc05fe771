"""A read-only view of a repository's files: the work tree, or a commit."""

import codecs
import copy
import functools
import os
import posixpath
import stat
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from harness.errors import HarnessError, Place, Unreadable
from harness.repo.command import GitError, ask_git, git, trust_workspace
from harness.repo.objects import ObjectReader

MAX_FILE_BYTES = 4 * 1024 * 1024
MAX_SOURCE_BYTES = 64 * 1024 * 1024
MAX_KEPT_CHARS = 16 * 1024 * 1024  # of the texts that wait for another scan
MAX_LINK_HOPS = 16
MAX_PATH_CHARS = 4096

P = ParamSpec("P")
T = TypeVar("T")


def join(base: str, path: str) -> str | None:
    """`path` seen from the folder `base`, or None when it leaves the repository.

    Paths are relative to the root and use `/`. The root is "", and a leading `//` stands for it,
    so that an absolute path inside the repository (`$PWD/src`) keeps its meaning.
    """
    if path.startswith("//"):
        base, path = "", path.lstrip("/")
    joined = posixpath.normpath(posixpath.join(base, path))
    if joined == ".." or joined.startswith(("../", "/", "~")):
        return None
    return "" if joined == "." else joined


def inside(path: str, folder: str) -> bool:
    """Whether `path` is `folder` or lies below it."""
    return not folder or path == folder or path.startswith(folder + "/")


def ancestors(folder: str) -> list[str]:
    """The folder and each one above it, nearest first; the root is last."""
    found = [folder]
    while folder:
        folder = folder.rpartition("/")[0]
        found.append(folder)
    return found


class Tree(ABC):
    """Links are followed only while they stay inside the repository."""

    def __init__(self, root: Path, files: list[str]) -> None:
        self.root = root
        self.files = sorted(files)
        self._names = frozenset(files)
        self._forget()

    def _forget(self) -> None:
        self.memo: dict[Hashable, Any] = {}
        # The hash of what each file held, by which a write notices that someone has edited it.
        self.first_read: dict[str, int] = {}
        # Other repositories, each under a folder OWNER/NAME@COMMIT that `files` does not list.
        self.mounts: dict[str, Tree] = {}
        # All that its readers know of the contents: see `repo.scans`.
        self.read_whole: set[str] = set()
        self.answers: dict[str, dict[Any, Any]] = {}
        self.scanned_links: dict[str, str] = {}
        self._texts: dict[str, str] = {}
        self._room = MAX_KEPT_CHARS

    def unread(self) -> Self:
        """The same files, with no memory of what was read or worked out. Git is not asked again."""
        twin = copy.copy(self)
        twin._forget()
        return twin

    @abstractmethod
    def link_target(self, path: str) -> str | None:
        """Where a listed file points, if it is a symbolic link."""

    @abstractmethod
    def _load(self, path: str, limit: int) -> bytes | None:
        """A listed file's bytes; more than `limit` of them need not be read."""

    def mounted(self, path: str) -> tuple["Tree", str] | None:
        """The other repository that holds a path, and the path within it."""
        if not self.mounts:
            return None
        parts = path.split("/", 2)
        other = self.mounts.get("/".join(parts[:2]))
        return (other, "".join(parts[2:])) if other else None

    def __contains__(self, path: object) -> bool:
        if self.mounts and (found := self.mounted(str(path))):
            return found[1] in found[0]
        return path in self._names

    def under(self, folder: str) -> list[str]:
        if not folder:
            return self.files
        # "0" is the character after "/".
        return self.files[
            bisect_left(self.files, folder + "/") : bisect_left(self.files, folder + "0")
        ]

    def at_or_under(self, paths: Iterable[str]) -> list[str]:
        named = set(paths)
        below = (file for path in named for file in self.under(path))
        return self.files if "" in named else sorted({*below, *filter(self.__contains__, named)})

    def is_dir(self, path: str) -> bool:
        if found := self.mounted(path):
            return found[0].is_dir(found[1])
        index = bisect_left(self.files, path + "/")
        return not path or (index < len(self.files) and self.files[index].startswith(path + "/"))

    def exists(self, path: str) -> bool:
        return path in self or self.is_dir(path)

    def resolve(self, path: str) -> str:
        """The path with every link in it followed."""
        if found := self.mounted(path):
            return path.removesuffix(found[1]) + found[0].resolve(found[1])
        if len(path) > MAX_PATH_CHARS:  # such as a list of every file, which is slow to take apart
            return path
        if path in self._names and not self.link_target(path):
            return path
        current = path
        for _ in range(MAX_LINK_HOPS):
            entry = next((p for p in ancestors(current) if p in self._names), None)
            target = entry and self.link_target(entry)
            if not entry or not target:
                return current
            moved = join(posixpath.dirname(entry), target + current[len(entry) :])
            if moved is None or target.startswith("/"):
                raise Unreadable(Place(entry), "it is a link that leaves the repository")
            current = moved
        raise Unreadable(Place(path), f"it is a chain of more than {MAX_LINK_HOPS} links")

    def read_bytes(self, path: str, limit: int = MAX_FILE_BYTES) -> bytes | None:
        """None when there is no such file. Raises Unreadable for one that is refused."""
        if found := self.mounted(path):
            return found[0].read_bytes(found[1], limit)
        real = self.resolve(path)
        self.read_whole.add(real)
        return self._limited(path, real, limit)

    def own_bytes(self, path: str, limit: int) -> bytes | None:
        """Likewise, but None for a link."""
        if path not in self._names or self._is_link(path):
            return None
        self.read_whole.add(path)
        return self._limited(path, path, limit)

    def _is_link(self, path: str) -> bool:
        return self.link_target(path) is not None

    def text_to_scan(self, path: str) -> str:
        """Only for `repo.scans`, which keeps what is learned from it."""
        if path in self._texts:
            return self._texts[path]
        if found := self.mounted(path):
            return found[0].text_to_scan(found[1])
        if path not in self._names:
            return ""
        if self.link_target(path):
            self.scanned_links[path] = path  # if it leads nowhere
            self.scanned_links[path] = self.resolve(path)
        real = self.scanned_links.get(path, path)
        text = decode(self._limited(path, real, MAX_SOURCE_BYTES) or b"")
        if len(text) <= self._room:
            self._texts[path] = text
            self._room -= len(text)
        return text

    def _limited(self, path: str, real: str, limit: int) -> bytes | None:
        data = self._load(real, limit) if real in self._names else None
        if data is not None and len(data) > limit:
            raise Unreadable(Place(path), f"it is larger than the limit of {limit:,} bytes")
        self.first_read.setdefault(real, hash(data))
        return data

    def read(self, path: str) -> str | None:
        """The text, with no byte order mark and with LF line ends."""
        data = self.read_bytes(path)
        return None if data is None else decode(data)

    def text(self, path: str) -> str:
        """Empty for a file that is missing or refused, so only where that can hide nothing."""
        try:
            return self.read(path) or ""
        except Unreadable:
            return ""

    def line(self, place: Place) -> str:
        """The stripped text at a place; empty when it cannot be read."""
        lines = _lines(self, place.file)
        return lines[place.line - 1].strip() if 0 < place.line <= len(lines) else ""


def decode(data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if wide else "utf-8", errors="replace")
    text = text if wide else text.removeprefix("\ufeff")
    return text.replace("\r\n", "\n") if "\r" in text else text


def per_tree(function: Callable[Concatenate[Tree, P], T]) -> Callable[Concatenate[Tree, P], T]:
    """Remember a function's result, or its refusal, for as long as the tree lives."""

    @functools.wraps(function)
    def remembered(tree: Tree, /, *args: P.args, **kwargs: P.kwargs) -> T:
        key = (function, args, *kwargs.items())
        if key not in tree.memo:
            try:
                tree.memo[key] = function(tree, *args, **kwargs)
            except Unreadable as error:
                tree.memo[key] = error
        result: T = tree.memo[key]
        if isinstance(result, Unreadable):
            raise result.with_traceback(None)
        return result

    return remembered


@per_tree
def _lines(tree: Tree, path: str) -> list[str]:
    return tree.text(path).split("\n")


class WorkTree(Tree):
    """Tracked files and untracked ones that git does not ignore. Outside git, every file."""

    def __init__(self, root: Path, only: Sequence[str] = ()) -> None:
        """With `only`, git lists just these folders, which is quicker."""
        if not root.is_dir():
            raise HarnessError(f"{root}: no such folder.")
        # `unwatched` are those whose edits git has been told to overlook.
        files, self._links, skipped, self.unwatched = _list_work_tree(root, only)
        super().__init__(root, files)
        self._base = os.path.join(root, "")
        # The object id of each file that a sparse checkout leaves out.
        self.sparse = {p: blob for p, blob in skipped.items() if not os.path.lexists(root / p)}

    @functools.cached_property
    def _objects(self) -> ObjectReader:
        return ObjectReader(self.root)

    def link_target(self, path: str) -> str | None:
        if path in self.sparse:
            return self._plain_link(path) if path in self._links else None
        try:
            return os.readlink(self._base + path)
        except OSError:
            return self._plain_link(path) if path in self._links else None

    def _is_link(self, path: str) -> bool:
        # `_load` refuses a real link by itself, which spares each file a call to the system.
        return path in self._links and super()._is_link(path)

    def _plain_link(self, path: str) -> str | None:
        """Under `core.symlinks=false`, a link is a plain file that holds its target.

        A person may also have put a real file in a link's place.
        """
        import hashlib

        data, staged = self._load(path, 4096) or b"", self._links[path]
        blob = hashlib.new(
            "sha1" if len(staged) == 40 else "sha256", b"blob %d\0" % len(data) + data
        )
        target = os.fsdecode(data)
        leads_somewhere = os.path.lexists(os.path.join(self._base, os.path.dirname(path), target))
        return target if data and (blob.hexdigest() == staged or leads_somewhere) else None

    def _load(self, path: str, limit: int) -> bytes | None:
        if path in self.sparse:
            return self._objects.read(self.sparse[path], limit, path)
        try:
            found = os.lstat(self._base + path)
            if not stat.S_ISREG(found.st_mode):
                return None
            with open(self._base + path, "rb", buffering=0) as file:
                return file.readall() if found.st_size <= limit else file.read(limit + 1)
        except FileNotFoundError:
            return None
        except OSError as error:
            raise Unreadable(Place(path), f"it cannot be read: {error.strerror}") from None


def _list_work_tree(
    root: Path, only: Sequence[str]
) -> tuple[list[str], dict[str, str], dict[str, str], list[str]]:
    """The files; the object ids of links, and of those that need not be there; the unwatched."""
    try:
        listing = git(root, "ls-files", "-z", "-v", "-s", "-d", "-o", "--exclude-standard", *only)
    except GitError:
        if (root / ".git").exists():
            raise
        return _walk(root), {}, {}, []
    files, deleted, links, skipped, unwatched = set[str](), set[str](), {}, {}, []
    for entry in os.fsdecode(listing).split("\0")[:-1]:
        # "? path" when it is untracked, and otherwise "tag mode id stage<tab>path".
        path = entry[2:].rstrip("/") if entry[0] == "?" else entry.partition("\t")[2]
        (deleted if entry[0] in "Rr" else files).add(path)
        if entry[0] in "hSs":
            unwatched.append(path)
        if entry[0] != "?" and entry[2:8] == "120000":
            links[path] = entry.split()[2]
        if entry[0] in "Ss" and entry[2:8] != "160000":
            skipped[path] = entry.split()[2]
    return list(files - deleted), links, skipped, unwatched


def _walk(root: Path) -> list[str]:
    found: list[str] = []
    for folder, folders, files in os.walk(root):
        folders[:] = [name for name in folders if name not in (".git", "node_modules", ".venv")]
        links = [name for name in folders if os.path.islink(os.path.join(folder, name))]
        found += (Path(folder, name).relative_to(root).as_posix() for name in files + links)
    return found


class CommitTree(Tree):
    """The files of a commit, read from git's objects with no checkout."""

    def __init__(self, root: Path, commit: str, env: Mapping[str, str] | None = None) -> None:
        """`env` is added to the environment of git."""
        self.commit = commit
        self.entries: dict[str, tuple[str, str]] = {}  # path: (mode, object id)
        listing = git(root, "ls-tree", "-r", "-z", "--end-of-options", commit, env=env)
        for entry in os.fsdecode(listing).split("\0")[:-1]:
            about, _, path = entry.partition("\t")
            mode, _, blob = about.split()
            self.entries[path] = (mode, blob)
        self._objects = ObjectReader(root, env)
        super().__init__(root, list(self.entries))

    def link_target(self, path: str) -> str | None:
        mode, blob = self.entries[path]
        return os.fsdecode(self._objects.read(blob, 4096, path)) if mode == "120000" else None

    def _load(self, path: str, limit: int) -> bytes | None:
        mode, blob = self.entries[path]
        return None if mode == "160000" else self._objects.read(blob, limit, path)


def find_root(start: Path) -> Path:
    """The top of the repository that holds `start`; outside git, `start` itself."""
    if not start.is_dir():
        raise HarnessError(f"{start}: no such folder.")
    trust_workspace()
    if (start / ".git").exists():
        return start.resolve()
    return Path(ask_git(start, "rev-parse", "--show-toplevel") or start).resolve()
