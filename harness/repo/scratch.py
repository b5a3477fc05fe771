"""A throwaway copy of a tree, for work that must not touch the user's files."""

import contextlib
import os
import shutil
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from harness.errors import Unreadable
from harness.repo.branches import default_branch
from harness.repo.command import ask_git, child_environment, git
from harness.repo.diff import changes
from harness.repo.overlay import Files
from harness.repo.process import Environment, Outcome, python_path, run_shell
from harness.repo.temporary import temporary_folder
from harness.repo.tree import CommitTree, Tree, WorkTree
from harness.repo.write import replace_file

_DEPENDENCIES = (".venv", "venv", "node_modules")
_IDENTITY = {
    f"GIT_{role}_{part}": value
    for role in ("AUTHOR", "COMMITTER")
    for part, value in (("NAME", "harness"), ("EMAIL", "harness@example.invalid"))
}


class ScratchCopy(contextlib.ExitStack):
    """A repository of its own that borrows the history, since commands often ask git.

    It is made when it is first needed. `for_changes` commits the files as they stand, as `base`,
    and links in the installed dependencies.
    """

    def __init__(self, tree: Tree, *, for_changes: bool = False) -> None:
        super().__init__()
        self._tree, self._for_changes = tree, for_changes

    @cached_property
    def root(self) -> Path:
        tree = self._tree
        self.root = self.enter_context(temporary_folder()) / (tree.root.name or "repository")
        try:
            self.root.mkdir()
            self._fill(tree)
            if self._for_changes:
                self._commit_base(tree.root)
        except BaseException:
            del self.root  # half a copy must not serve the next use
            raise
        return self.root

    @cached_property
    def base(self) -> str:
        return self.git("rev-parse", "refs/remotes/origin/HEAD").decode().strip()

    def _fill(self, tree: Tree) -> None:
        commit = tree.commit if isinstance(tree, CommitTree) else "HEAD"
        found = ask_git(tree.root, "rev-parse", "--verify", f"{commit}^{{commit}}")
        self.git("init", "-q", *(["--object-format=sha256"] * (len(found or "") == 64)))
        if found:
            listing = git(tree.root, "rev-parse", "--git-path", "objects", "--git-path", "shallow")
            objects, shallow = (tree.root / os.fsdecode(line) for line in listing.splitlines())
            alternates = self.root / ".git/objects/info/alternates"
            alternates.write_bytes(os.fsencode(objects.resolve()) + b"\n")
            if shallow.exists():
                shutil.copy(shallow, self.root / ".git/shallow")
            self.git("update-ref", "--no-deref", "HEAD", found)
        if isinstance(tree, CommitTree):
            self.git("read-tree", "-u", "--reset", "HEAD")
        else:
            self.add(tree, tree.files)
            self.git("add", "--all", "--force")

    def _commit_base(self, source: Path) -> None:
        self.git("add", "--all")
        self.git("commit", "-q", "--allow-empty", "--no-gpg-sign", "-m", "Before the change")
        self.base = self.git("rev-parse", "HEAD").decode().strip()
        # The audit asks which branch pull requests go to.
        branch = f"refs/remotes/origin/{default_branch(source)}"
        self.git("update-ref", branch, self.base)
        self.git("symbolic-ref", "refs/remotes/origin/HEAD", branch)
        linked = [name for name in _DEPENDENCIES if (source / name).is_dir()]
        linked = [name for name in linked if not os.path.lexists(self.root / name)]
        for name in linked:
            (self.root / name).symlink_to(source / name)
        replace_file(self.root / ".git", "info/exclude", "".join(f"/{name}\n" for name in linked))

    def add(self, tree: Tree, paths: Iterable[str]) -> None:
        """Add files of a tree that the copy lacks. Nothing is written through a link."""
        for path in paths:
            source, target = tree.root / path, self.root / path
            if os.path.lexists(target) or target.parent.resolve() != target.parent:
                continue
            target.parent.mkdir(parents=True, exist_ok=True)
            if (link := tree.link_target(path)) is not None:
                try:
                    target.symlink_to(link)
                except OSError:  # as git does where links cannot be made
                    target.write_bytes(os.fsencode(link))
            elif not isinstance(tree, WorkTree) or path in tree.sparse:
                target.write_bytes(tree.read_bytes(path) or b"")
                if isinstance(tree, CommitTree) and tree.entries[path][0] == "100755":
                    target.chmod(0o755)
            elif source.is_file():
                with contextlib.suppress(Unreadable):
                    tree.read_bytes(path)  # so that `write_files` notices an edit from now on
                shutil.copy(source, target)

    def git(self, *args: str, stdin: bytes = b"") -> bytes:
        """A filter could run here, so it gets no credentials; nor may a hook's GIT_DIR count."""
        own = self.root / ".git"
        env = dict.fromkeys(os.environ.keys() - child_environment().keys(), "") | _IDENTITY
        env |= {"GIT_DIR": str(own), "GIT_WORK_TREE": str(self.root)}
        env |= {"GIT_INDEX_FILE": str(own / "index"), "GIT_LFS_SKIP_SMUDGE": "1"}
        return git(self.root, "-c", f"core.hooksPath={os.devnull}", *args, stdin=stdin, env=env)

    def run(self, script: str, seconds: float, env: Environment | None = None) -> Outcome:
        own = {"PYTHONPATH": python_path(self.root), **(env or {})}
        return run_shell(script, self.root, seconds, own)

    def write(self, files: Files) -> None:
        for path, content in files.items():
            replace_file(self.root, path if content is None else self._tree.resolve(path), content)

    def plant(self, path: str, example: str) -> None:
        """Staged, because some commands look only at the files that git knows."""
        self.write({path: example and example.removesuffix("\n") + "\n"})
        self.git("add", "--force", "--", f":(literal){path}")

    @contextlib.contextmanager
    def applied(self, files: Files) -> Iterator[Path]:
        """The root with these changes. Afterwards it is put back to `base`."""
        base = self.base
        try:
            self.write(files)
            yield self.root
        finally:
            self.git("reset", "-q", "--hard", base)
            self.git("clean", "-fdq")

    def changed_paths(self) -> list[str]:
        return sorted({p for change in changes(self.root, self.base) for p in change[:2] if p})

    def changed_files(self) -> dict[str, bytes | None]:
        """Links are left out."""
        now = WorkTree(self.root)
        return {p: now.read_bytes(p) for p in self.changed_paths() if now.link_target(p) is None}

    def patch(self) -> bytes:
        """All that changed since `base`, less ignored files. `git apply` takes it."""
        self.git("add", "--all")
        return self.git("diff-index", "--cached", "--patch", "--binary", self.base, "--")

    def apply(self, patch: bytes) -> None:
        self.git("apply", "--index", "--whitespace=nowarn", stdin=patch)
