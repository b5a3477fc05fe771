"""Turn work in a scratch worktree into a patch."""

import os
from collections.abc import Iterable
from pathlib import Path

from harness.repo.command import child_environment, git

_IDENTITY = {
    f"GIT_{role}_{part}": value
    for role in ("AUTHOR", "COMMITTER")
    for part, value in (("NAME", "harness"), ("EMAIL", "harness@example.invalid"))
}


class Worktree:
    """A throwaway repository. Its files as they stand become the `base` commit."""

    def __init__(self, root: Path, default_branch: str) -> None:
        self.root = root
        self._git("add", "--all")
        self._git("commit", "-q", "--allow-empty", "--no-gpg-sign", "-m", "Before the fix")
        self.base = self._git("rev-parse", "HEAD").decode().strip()
        # The audit asks which branch pull requests go to.
        branch = f"refs/remotes/origin/{default_branch}"
        self._git("update-ref", branch, self.base)
        self._git("symbolic-ref", "refs/remotes/origin/HEAD", branch)

    def borrow(self, source: Path, names: Iterable[str]) -> None:
        """Link in ignored folders that commands need, and keep them out of the patch."""
        for name in names:
            if (source / name).is_dir() and not os.path.lexists(self.root / name):
                (self.root / name).symlink_to(source / name)
                exclude = self.root / ".git/info/exclude"
                exclude.parent.mkdir(exist_ok=True)
                with exclude.open("a") as file:
                    file.write(f"/{name}\n")

    def patch(self) -> bytes:
        """All that changed since the base, less ignored files. `git apply` takes it."""
        self._git("add", "--all")
        return self._git("diff-index", "--cached", "--patch", "--binary", self.base, "--")

    def apply(self, patch: bytes) -> None:
        self._git("apply", "--index", "--whitespace=nowarn", stdin=patch)

    def _git(self, *args: str, stdin: bytes = b"") -> bytes:
        """A filter could run here, so it gets no credentials; nor may a hook's GIT_DIR count."""
        own = self.root / ".git"
        env = dict.fromkeys(os.environ.keys() - child_environment().keys(), "") | _IDENTITY
        env |= {"GIT_DIR": str(own), "GIT_WORK_TREE": str(self.root)}
        env |= {"GIT_INDEX_FILE": str(own / "index")}
        return git(self.root, "-c", f"core.hooksPath={os.devnull}", *args, stdin=stdin, env=env)
