"""One repository's row: find its commit, and unless that is known, fetch and audit it.

This runs in a worker process, whose environment is its own to change.
"""

import os
import re
from pathlib import Path
from typing import NamedTuple

from harness.errors import HarnessError
from harness.fleet.cache import Cache
from harness.fleet.results import Row, empty_row
from harness.fleet.shared import Shared
from harness.fleet.targets import Target, is_bare, without_credentials
from harness.github.organisation import home_server
from harness.github.remote import find_remote, parse_remote
from harness.github.transport import HOME_VARIABLES, git_variables
from harness.repo.branches import default_branch
from harness.repo.command import GitError, ask_git, git
from harness.repo.temporary import temporary_folder
from harness.text.secrets import redact

# Smaller files come with the clone. A larger one costs a round trip, if the audit reads it.
BLOB_LIMIT = "256k"
_EMPTY = "It has no commit on its default branch."


class Visit(NamedTuple):
    row: Row
    reused: bool = False
    unsaved: bool = False  # the cache could not be written


class Visitor(NamedTuple):
    shared: Shared
    cache: Cache
    scratch: Path
    fetch: bool | None  # None: only for a repository that is itself given by its address
    ids: dict[str, str]  # what this worker has learnt of other repositories' tags and branches

    def environment(self) -> dict[str, str]:
        """A worker's. Its clones go inside `scratch`, so that a killed worker leaves none."""
        # These describe the repository that harness was started in, not the one at hand.
        own = ("GITHUB_EVENT_PATH", *HOME_VARIABLES)
        kept = {name: value for name, value in os.environ.items() if name not in own}
        # For every git, since the one that reads a file may have to fetch it.
        return kept | git_variables(home_server()) | {"TMPDIR": str(self.scratch)}

    def __call__(self, target: Target) -> Visit:
        try:
            return self._visit(target)
        except (HarnessError, OSError) as error:
            return self.failed(target, str(error))
        except Exception as error:
            return self.failed(target, f"A bug in harness ({type(error).__name__}: {error}).")

    def failed(self, target: Target, reason: str) -> Visit:
        said = " ".join(re.sub(r"^git \S+ failed: |fatal: ", "", reason).split())
        return Visit(empty_row(target.name, redact(without_credentials(said))[:300]))

    def _visit(self, target: Target) -> Visit:
        from harness.trace.workflow.remote import fetching

        root = Path(target.address) if target.is_local else self.scratch
        head = _local_head(root) if target.is_local else self._remote_head(target)
        remote = find_remote(root) if target.is_local else parse_remote(target.address)
        wanted = not target.is_local if self.fetch is None else self.fetch
        server = remote.server if remote else home_server()
        with fetching(root, wanted, server=server, ids=self.ids) as active:
            fetcher = active.fetcher if active else None
            if row := self.cache.get(target, *head, fetcher):
                return Visit(row, reused=True)
            found, whole = self._audit(root, *head) if target.is_local else self._clone(target)
        row = empty_row(target.name) | {"url": remote and remote.url} | found
        return Visit(row, unsaved=whole and not self.cache.put(target, row, fetcher))

    def _clone(self, target: Target) -> tuple[Row, bool]:
        with temporary_folder() as root:
            light = ("--bare", "--depth=1", f"--filter=blob:limit={BLOB_LIMIT}", "--no-tags")
            git(root, "clone", "--quiet", "--template=", *light, "--", target.address, ".")
            # A push may have come between the two requests.
            return self._audit(root, *_local_head(root))

    def _audit(self, root: Path, commit: str, branch: str) -> tuple[Row, bool]:
        from harness.fleet.auditing import audit_commit

        found, whole = audit_commit(root, commit, branch, self.shared)
        return {"commit": commit, "branch": branch} | found, whole

    def _remote_head(self, target: Target) -> tuple[str, str]:
        answer = git(self.scratch, "ls-remote", "--symref", "--", target.address, "HEAD")
        listing = answer.decode(errors="replace")
        if not (commit := re.search(r"(?m)^([0-9a-f]+)\tHEAD$", listing)):
            raise HarnessError(_EMPTY)
        branch = re.search(r"(?m)^ref: refs/heads/(\S+)\tHEAD$", listing)
        return commit[1], branch[1] if branch else "main"


def _local_head(root: Path) -> tuple[str, str]:
    """The commit that is checked out, and the branch that pull requests go to."""
    if not root.is_dir():
        raise HarnessError("There is no such folder.")
    # Else git would take a broken clone for part of a repository around it.
    os.environ["GIT_CEILING_DIRECTORIES"] = str(root.parent)
    try:
        commit = git(root, "rev-parse", "--quiet", "--verify", "HEAD^{commit}").decode().strip()
    except GitError:
        git(root, "rev-parse", "--git-dir")  # says why, if this is no repository at all
        raise HarnessError(_EMPTY) from None
    named = ask_git(root, "symbolic-ref", "--short", "HEAD") if is_bare(root) else None
    return commit, named or default_branch(root)
