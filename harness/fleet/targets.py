"""Which repositories to audit: from folders, lists and URLs, under names that never collide."""

import hashlib
import os
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from harness.errors import HarnessError, InvalidInput, Place, Unreadable, Warn
from harness.github.client import token
from harness.github.organisation import home_server, repository_urls
from harness.repo.tree import decode

MAX_DEPTH = 3  # host/owner/name
MAX_LIST_BYTES = 32 * 1024 * 1024
_URL = re.compile(
    r"(?P<scheme>https?|ssh|git|file)://(?:[^/\s]*@)?(?P<host>[^/\s@]*)/(?P<path>\S+)"
    r"|(?:\w[\w.-]*@(?P<alias>\w[\w.-]*)|(?P<domain>\w[\w-]*\.[\w.-]+)):(?!//|:)(?P<place>\S+)",
    re.I,
)
_SHORT = re.compile(r"\w[\w-]*/[\w.-]+", re.ASCII)
_FORMS = "Write a git URL, OWNER/NAME, or the path of a clone."


class Target(NamedTuple):
    name: str
    address: str  # a URL, or an absolute path

    @property
    def is_local(self) -> bool:
        return os.path.isabs(self.address)


class Shard(NamedTuple):
    number: int  # from 1
    total: int

    @classmethod
    def parse(cls, text: str) -> "Shard":
        found = re.fullmatch(r"\s*(\d{1,4})\s*/\s*(\d{1,4})\s*", text)
        if not found or not 1 <= int(found[1]) <= int(found[2]):
            form = "I/N with I from 1 to N, such as 2/8"
            raise HarnessError(f"--shard takes {form}, not '{text}'. The limit for N is 9999.")
        return cls(int(found[1]), int(found[2]))

    def holds(self, target: Target) -> bool:
        """By name alone, so that a new repository moves no other out of its shard's cache."""
        return int(digest(target.name), 16) % self.total == self.number - 1


def digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode(errors="backslashreplace")).hexdigest()[:32]


def without_credentials(text: str) -> str:
    return re.sub(r"(?i)(https?://)[^/\s]*@", r"\1", text)


def from_url(url: str) -> Target | None:
    if not (found := _URL.fullmatch(url)) or not url.isprintable():
        return None
    path = (found["path"] or found["place"]).strip("/").removesuffix(".git")
    # A file's URL starts with the folders of one machine, which are no part of its name.
    if (found["scheme"] or "").lower() == "file":
        path = "/".join(path.split("/")[-2:])
    return Target(path, url) if path else None


def find_targets(
    sources: list[str], base: Path, warn: Warn, orgs: list[str], archived: bool, forks: bool
) -> list[Target]:
    found = [target for source in sources for target in _from_source(source, base, warn)]
    if orgs and not token():
        warn("GITHUB_TOKEN is not set, so only public repositories are listed.")
    for name in orgs:
        found += filter(None, map(from_url, repository_urls(name, archived=archived, forks=forks)))
    if not found:
        raise HarnessError(f"No repository was found in {', '.join([*sources, *orgs])}.")
    return _distinct(found)


def _from_source(source: str, base: Path, warn: Warn) -> list[Target]:
    """`source` is a URL, a folder, a list, or `-` for a list on standard input."""
    if source == "-":
        data = sys.stdin.buffer.read(MAX_LIST_BYTES + 1) if sys.stdin else b""
        return _from_list("standard input", data, base)
    path = Path(os.path.abspath(base / os.path.expanduser(source)))
    if path.is_dir():
        return list(_from_folder(path, warn))
    if path.exists():
        with path.open("rb") as file:
            return _from_list(source, file.read(MAX_LIST_BYTES + 1), path.parent)
    if target := from_url(source):
        return [target]
    raise HarnessError(f"{without_credentials(source)}: no such folder or list, and not a git URL.")


def is_bare(path: Path) -> bool:
    return os.path.isfile(path / "HEAD") and os.path.isdir(path / "objects")


def _is_repository(path: Path) -> bool:
    return os.path.lexists(path / ".git") or is_bare(path)


def _local(name: str, path: Path) -> Target:
    return Target(name.removesuffix(".git") or name, os.path.realpath(path))


def _from_folder(top: Path, warn: Warn) -> Iterator[Target]:
    if _is_repository(top):
        yield _local(top.name, top)
        return
    for folder in _subfolders(top):
        try:
            found = list(_clones(folder, MAX_DEPTH - 1))
        except OSError:
            found = [folder]  # its row will say what is wrong
        if not found:
            limit = f"The search goes {MAX_DEPTH} folders deep."
            warn(f"{folder} holds no git repository, so it is left out. {limit}")
        yield from (_local(path.relative_to(top).as_posix(), path) for path in found)


def _clones(folder: Path, depth: int) -> Iterator[Path]:
    if _is_repository(folder):
        yield folder
    elif depth:
        for child in _subfolders(folder):
            yield from _clones(child, depth - 1)


def _subfolders(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if os.path.isdir(path))


def _from_list(name: str, data: bytes, base: Path) -> list[Target]:
    if len(data) > MAX_LIST_BYTES:
        raise Unreadable(Place(name), f"it is larger than the limit of {MAX_LIST_BYTES:,} bytes")
    targets, faults = [], []
    for number, line in enumerate(re.split(r"[\r\n]", decode(data)), 1):
        # A spreadsheet's column comes with quotes and empty cells.
        entry = re.sub(r"(^|\s)#.*|[\u200b\ufeff]", "", line).strip().strip(",;\t \"'")
        if not entry:
            continue
        if target := _from_entry(entry, base):
            targets.append(target)
        else:
            cause = f"'{without_credentials(entry)[:100]}' is not a repository. {_FORMS}"
            faults.append(Unreadable(Place(name, number), cause))
    if faults:
        raise InvalidInput(faults[:20])
    return targets


def _from_entry(entry: str, base: Path) -> Target | None:
    if not entry.isprintable():
        return None
    if target := from_url(entry):
        return target
    path = Path(os.path.abspath(base / os.path.expanduser(entry)))
    if entry.startswith(("/", "./", "../", "~/")) or _is_repository(path):
        return _local(path.name, path)
    if _SHORT.fullmatch(entry):
        return from_url(f"{home_server()}/{entry.removesuffix('.git')}.git")
    return None


def _distinct(targets: Iterable[Target]) -> list[Target]:
    """Each repository once, by name. Two that share a name go by where they are."""
    places: dict[str, Target] = {}
    for target in targets:
        places.setdefault(_place(target), target)
    uses = Counter(target.name for target in places.values())
    return sorted(
        target if uses[target.name] == 1 else target._replace(name=place)
        for place, target in places.items()
    )


def _place(target: Target) -> str:
    """The same for the HTTPS and the SSH address of one repository."""
    if not (found := _URL.fullmatch(target.address)):
        return target.address
    host = found["host"] or found["alias"] or found["domain"] or ""
    path = (found["path"] or found["place"]).strip("/").removesuffix(".git")
    return f"{host.lower()}/{path}"
