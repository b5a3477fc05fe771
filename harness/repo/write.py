"""Write files: whole or not at all, never outside the repository, and never over an edit."""

import codecs
import contextlib
import os
import stat
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from harness.errors import HarnessError
from harness.repo.command import ask_git
from harness.repo.overlay import Files, Overlay, encoded
from harness.repo.tree import Tree, WorkTree

_DRAFT = ".harness-{}.tmp"


class Changed(HarnessError):
    """A file no longer holds what was read from it."""


def write_files(tree: Tree, files: Files) -> None:
    """All of them, or none if one has changed since `tree` first read it.

    A link inside the repository is kept, and so is a file's mode.
    """
    from harness.repo.temporary import locked  # tempfile is slow to import

    paths = {path if new is None else tree.resolve(path): new for path, new in files.items()}
    targets = {path: _target(tree.root, path, new) for path, new in paths.items()}
    folder = private_folder(tree.root)
    with locked(folder), contextlib.ExitStack() as cleanup:
        for each in {folder, *(target.parent for target in targets.values())}:
            for abandoned in each.glob(_DRAFT.format("*")):
                abandoned.unlink(missing_ok=True)
        # The slow part comes first, so that the check is close to the change.
        drafts = {
            path: cleanup.enter_context(_draft(folder, path, targets[path], new))
            for path, new in paths.items()
            if new is not None
        }
        require_unchanged(tree, paths)
        for path, new in paths.items():
            try:
                targets[path].parent.mkdir(parents=True, exist_ok=True)
                os.replace(drafts[path], targets[path])
            except (KeyError, OSError):  # a deletion, or the draft is on another file system
                replace_file(tree.root, path, new)
            tree.first_read[path] = hash(None if new is None else encoded(new))


def update_file(root: Path, path: str, change: Callable[[bytes | None], bytes]) -> None:
    """Read, change and write. If another run or a person comes between, it starts again."""
    tree = WorkTree(root)
    while True:
        old = _on_disk(root, tree.resolve(path))
        with contextlib.suppress(Changed):
            return write_files(Overlay(tree, {tree.resolve(path): old}), {path: change(old)})


def replace_file(folder: Path, path: str, content: str | bytes | None) -> None:
    """Whatever it holds now, so only for a folder in which no person works. None deletes it."""
    target = _target(folder, path, content)
    with _naming(path):
        if content is None:
            target.unlink(missing_ok=True)
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        with _draft(target.parent, path, target, content) as draft:
            os.replace(draft, target)


def require_unchanged(tree: Tree, paths: Iterable[str]) -> None:
    for path in map(tree.resolve, paths):
        if path not in tree.first_read:
            tree.read_bytes(path)
        if hash(_on_disk(tree.root, path)) != tree.first_read[path]:
            unlisted = "exists: it changed meanwhile, or git ignores it"
            what = "has changed meanwhile" if path in tree else unlisted
            raise Changed(f"nothing was written, because {path} {what}.")


def private_folder(root: Path) -> Path:
    """For what a killed run must not leave in the work tree: git's own, if that can be written."""
    folder = ask_git(root, "rev-parse", "--absolute-git-dir")
    return Path(folder) if folder and os.access(folder, os.W_OK) else root


def _on_disk(root: Path, path: str) -> bytes | None:
    target = _target(root, path, b"")
    return target.read_bytes() if target.is_file() else None


def _target(root: Path, path: str, content: object) -> Path:
    """With links followed, except that a deletion takes a link itself."""
    top = root.resolve()
    named, name = ((top / path).parent, Path(path).name) if content is None else (top / path, "")
    real = Path(os.path.realpath(named))
    if not real.is_relative_to(top) or real.is_symlink():
        raise HarnessError(f"{path}: not written, because it leads out of the repository.")
    if ".git" in (part.lower() for part in (real / name).relative_to(top).parts):
        raise HarnessError(f"{path}: not written, because it leads into git's own folder.")
    return real / name


@contextlib.contextmanager
def _draft(folder: Path, path: str, target: Path, content: str | bytes) -> Iterator[Path]:
    draft = folder / _DRAFT.format(os.urandom(6).hex())
    try:
        with _naming(path), open(draft, "xb") as file:
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            file.write(encoded(content))
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        draft.unlink(missing_ok=True)


@contextlib.contextmanager
def _naming(path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HarnessError(f"{path}: not written: {error.strerror}.") from None


class Original(NamedTuple):
    """A file's text with its own line ends, and the way back to its bytes."""

    text: str
    mark: bytes = b""
    encoding: str = "utf-8"

    @classmethod
    def decode(cls, data: bytes) -> "Original":
        for mark, encoding in (
            (codecs.BOM_UTF16_LE, "utf-16-le"),
            (codecs.BOM_UTF16_BE, "utf-16-be"),
        ):
            if data.startswith(mark) and len(data) % 2 == 0:
                return cls(data[2:].decode(encoding, "surrogatepass"), mark, encoding)
        mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
        return cls(data[len(mark) :].decode(errors="surrogateescape"), mark)

    def encode(self, text: str) -> bytes:
        errors = "surrogateescape" if self.encoding == "utf-8" else "surrogatepass"
        return self.mark + text.encode(self.encoding, errors)


def line_end(text: str) -> str:
    """The one that most of its lines have."""
    return "\r\n" if text.count("\r\n") * 2 > text.count("\n") else "\n"
