"""A throwaway copy of a tree, for a command that must not touch the user's files."""

import contextlib
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from harness.repo.command import ask_git, git
from harness.repo.tree import CommitTree, Tree


@contextlib.contextmanager
def scratch_copy(tree: Tree) -> Iterator[Path]:
    """A repository of its own that borrows the history, since commands often ask git."""
    with tempfile.TemporaryDirectory(prefix="harness-", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch).resolve() / (tree.root.name or "repository")
        folder.mkdir()
        commit = tree.commit if isinstance(tree, CommitTree) else "HEAD"
        found = ask_git(tree.root, "rev-parse", "--verify", f"{commit}^{{commit}}")
        scratch_git(folder, "init", "-q", *(["--object-format=sha256"] * (len(found or "") == 64)))
        if found:
            _borrow_history(tree.root, folder)
            scratch_git(folder, "update-ref", "--no-deref", "HEAD", found)
        if isinstance(tree, CommitTree):
            scratch_git(folder, "read-tree", "-u", "--reset", "HEAD")
        else:
            copy_files(tree, tree.files, folder)
            scratch_git(folder, "add", "--all", "--force")
        yield folder


def scratch_git(folder: Path, *args: str) -> None:
    """Each place is named, because a git hook's environment points at the user's repository."""
    own = folder / ".git"
    env = {"GIT_DIR": str(own), "GIT_WORK_TREE": str(folder), "GIT_INDEX_FILE": str(own / "index")}
    git(
        folder, "-c", f"core.hooksPath={os.devnull}", *args, env={**env, "GIT_LFS_SKIP_SMUDGE": "1"}
    )


def _borrow_history(root: Path, folder: Path) -> None:
    listing = git(root, "rev-parse", "--git-path", "objects", "--git-path", "shallow")
    objects, shallow = (root / os.fsdecode(line) for line in listing.splitlines())
    (folder / ".git/objects/info/alternates").write_bytes(os.fsencode(objects.resolve()) + b"\n")
    if shallow.exists():
        shutil.copy(shallow, folder / ".git/shallow")


def copy_files(tree: Tree, paths: Iterable[str], folder: Path) -> None:
    """Add files of a tree that the folder lacks. Nothing is written through a link."""
    for path in paths:
        target = folder / path
        if os.path.lexists(target) or target.parent.resolve() != target.parent:
            continue
        target.parent.mkdir(parents=True, exist_ok=True)
        if (link := tree.link_target(path)) is not None:
            target.symlink_to(link)
        elif isinstance(tree, CommitTree):
            target.write_bytes(tree.read_bytes(path) or b"")
            target.chmod(0o755 if tree.entries[path][0] == "100755" else 0o644)
        elif (tree.root / path).is_file():
            shutil.copy(tree.root / path, target)
