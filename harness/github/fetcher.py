"""Get single commits of other repositories with git, and keep them.

Each commit has a git folder of its own, with no checkout. It is moved into the cache whole and
never changes, so runs can share the cache with no lock.
"""

import contextlib
import hashlib
import os
import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Mapping
from pathlib import Path

from harness.errors import HarnessError
from harness.github.client import token
from harness.github.organisation import home_server
from harness.github.transport import HOME_VARIABLES, git_variables
from harness.repo.children import capture, stop, track
from harness.repo.command import GIT, GitError, git
from harness.repo.tree import CommitTree
from harness.text.secrets import redact

MAX_REFS = 100  # in one run
MAX_SECONDS = 180.0  # for all the waiting of one run
MAX_REQUEST_SECONDS = 60.0
BLOB_LIMIT = "1m"  # a larger file is left on the server

_NAME = re.compile(r"[A-Za-z0-9][\w-]{0,99}/(?!\.\.?$)[\w.-]{1,100}", re.ASCII)
_REF = re.compile(r"(?!.*\.\.)\w[\w./+-]{0,254}", re.ASCII)
_OBJECT = re.compile(r"[0-9a-f]{40}")
_NO_ACCESS = re.compile(
    r"could not read Username|Authentication failed|error: (403|30\d)|Permission denied"
    "|[Rr]epository .*not found|does not appear to be a git repository"
)
# Where git would otherwise ask a person for a password.
_NO_PROMPT = {"GIT_ASKPASS": "", "GCM_INTERACTIVE": "never", "SSH_ASKPASS_REQUIRE": "never"}


class NotFetched(HarnessError):
    """The message is the reason, as the end of a sentence."""


class Unreachable(NotFetched):
    """The server gave no answer, so the next run may fare better."""


class Fetcher:
    """It gives the same answer each time that it is asked for a ref, a failure included."""

    def __init__(self, server: str, folder: Path, ids: dict[str, str] | None = None) -> None:
        """`ids` has what refs stand for, by address, and may be shared with other fetchers."""
        self._server, self._folder = server, folder
        self._ids = {} if ids is None else ids
        self._answers: dict[tuple[str, str], CommitTree | NotFetched] = {}
        self._seconds_left = MAX_SECONDS
        self.moving: dict[str, str] = {}  # each tag or branch, as NAME@REF, with its object's id

    def tree(self, name: str, ref: str) -> CommitTree:
        if (key := (name.lower(), ref)) not in self._answers:
            try:
                self._answers[key] = self._open(name, ref)
            except NotFetched as error:
                self._answers[key] = error
            except (HarnessError, OSError) as error:
                self._answers[key] = Unreachable(f"the cache cannot be used ({_short(error)})")
        if isinstance(answer := self._answers[key], NotFetched):
            raise answer.with_traceback(None)
        return answer

    def unmoved(self, moving: Mapping[str, str]) -> bool:
        """Whether each ref of an earlier run's `moving` still stands for the same object."""
        try:
            return all(self._resolve(*key.partition("@")[::2]) == moving[key] for key in moving)
        except NotFetched:
            return False

    def _open(self, name: str, ref: str) -> CommitTree:
        if len(self._answers) >= MAX_REFS:
            raise NotFetched(f"one run fetches at most {MAX_REFS} refs")
        url, wanted = f"{self._server}/{name}", self._resolve(name, ref)
        if wanted != ref.lower():
            self.moving[f"{name}@{ref}"] = wanted
        kept = self._folder / hashlib.sha256(f"{url.lower()}@{wanted}".encode()).hexdigest()[:32]
        if kept.exists():
            with contextlib.suppress(GitError):
                return _read(kept, wanted)
            shutil.rmtree(kept, ignore_errors=True)  # it is damaged
        self._download(url, wanted, kept)
        return _read(kept, wanted)

    def _resolve(self, name: str, ref: str) -> str:
        """The id of the object. As on GitHub, a tag comes before a branch of the same name."""
        if not _NAME.fullmatch(name) or not _REF.fullmatch(ref):
            raise NotFetched("that is not a plain OWNER/NAME@REF")
        if _OBJECT.fullmatch(ref.lower()):
            return ref.lower()
        url = f"{self._server}/{name}"
        if (key := f"{url}@{ref}") not in self._ids:
            forms = (f"refs/tags/{ref}", f"refs/heads/{ref}", ref)
            listing = self._request(self._folder, "ls-remote", "--", url, *forms)
            ids = {form: found for found, form in re.findall(r"(?m)^([0-9a-f]{40})\t(.+)", listing)}
            if not (found := next((ids[form] for form in forms if form in ids), None)):
                raise NotFetched(f"that repository has no tag or branch {ref}")
            self._ids[key] = found
        return self._ids[key]

    def _download(self, url: str, wanted: str, kept: Path) -> None:
        made = track(
            lambda: tempfile.TemporaryDirectory(dir=self._folder, ignore_cleanup_errors=True),
            lambda made: made.cleanup(),
        )
        try:
            draft = Path(made.name)
            self._git(draft, "init", "--quiet", "--template=", "--object-format=sha1")
            settings = (draft / ".git/config").read_bytes()
            light = ("--depth=1", f"--filter=blob:limit={BLOB_LIMIT}", "--no-write-fetch-head")
            self._request(draft, "fetch", "--quiet", "--no-tags", *light, "--", url, wanted)
            # git has noted the address, and would go back there for a file that was left out.
            (draft / ".git/config").write_bytes(settings)
            with contextlib.suppress(OSError):  # another run was first
                draft.rename(kept)
        finally:
            stop(made)

    def _request(self, folder: Path, *args: str) -> str:
        """git would take the token along a redirect, so one is followed only without it."""
        if not token() or self._server != home_server():
            return self._git(folder, *args)
        try:
            no_redirect = ("-c", "http.followRedirects=false")
            return self._git(folder, *no_redirect, *args, token_for=self._server)
        except Unreachable:
            raise
        except NotFetched:
            # A fleet's worker has the token's header in its environment already.
            return self._git(folder, "-c", f"http.{self._server}/.extraHeader=", *args)

    def _git(self, folder: Path, *args: str, token_for: str = "") -> str:
        env = {name: value for name, value in os.environ.items() if name not in HOME_VARIABLES}
        env |= git_variables(token_for) | _NO_PROMPT | {"LC_ALL": "C"}
        seconds, start = min(self._seconds_left, MAX_REQUEST_SECONDS), time.monotonic()
        if seconds <= 0:
            raise Unreachable(f"fetching has used up its {MAX_SECONDS:g} seconds")
        try:
            done = capture([*GIT, "-C", str(folder), *args], seconds=seconds, env=env, group=True)
        except subprocess.TimeoutExpired:
            raise Unreachable("the server took too long") from None
        finally:
            self._seconds_left -= time.monotonic() - start
        if done.returncode:
            raise _failure(done.stderr.decode(errors="replace"))
        return done.stdout.decode(errors="replace")


def _read(kept: Path, wanted: str) -> CommitTree:
    # Else git would take a damaged entry for part of a repository around the cache.
    own = {"GIT_DIR": str(kept / ".git")}
    commit = git(kept, "rev-parse", "--verify", f"{wanted}^{{commit}}", env=own)
    return CommitTree(kept, commit.decode().strip(), own)


def _failure(said: str) -> NotFetched:
    if _NO_ACCESS.search(said):
        return NotFetched("that repository does not exist, or git has no access to it")
    if re.search("not our ref|unadvertised object", said):
        return NotFetched("that repository has no such commit")
    fatal = re.search("fatal: (.+)", said)
    return Unreachable(f"git could not fetch it ({_short(fatal[1] if fatal else said)})")


def _short(message: object) -> str:
    return redact(" ".join(str(message).split()))[:200].rstrip(".")
