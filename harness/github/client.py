"""GitHub's API for one repository, with retries that can never double a write."""

import os
import time
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import count
from pathlib import Path
from subprocess import TimeoutExpired
from typing import TYPE_CHECKING, Any

from harness.errors import HarnessError
from harness.github.remote import Remote, find_remote
from harness.repo.children import capture

if TYPE_CHECKING:
    from github.Requester import Requester

ACTIONS_BOT = "github-actions[bot]"
RETRY_PAUSE = 0.5  # seconds
WRITE_PAUSE = 1.0  # which GitHub asks for between two writes


class GitHubError(HarnessError):
    """GitHub refused or failed. The status is 0 when no usable answer came."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(f"GitHub answered {status}: {reason}" if status else reason)
        self.status = status
        self.reason = reason

    @property
    def rate_limited(self) -> bool:
        return self.status == 429 or (self.status == 403 and "rate limit" in self.reason.lower())

    @property
    def refused(self) -> bool:
        """Whether asking again later would get the same answer."""
        return 400 <= self.status < 500 and not self.rate_limited


class GitHub:
    """Paths are relative to the repository, or to one of "orgs". Every failure is a GitHubError."""

    def __init__(self, remote: Remote, kind: str = "repos", secret: str = "") -> None:
        self.remote = remote
        self._secret = secret  # a token to use in place of the environment's
        self.requests = 0  # so far
        self._api = (os.environ.get("GITHUB_API_URL") or remote.api).rstrip("/")
        self._prefix = f"/{kind}/{remote.name}"
        self._limit: GitHubError | None = None

    def beside(self, name: str, kind: str = "repos") -> "GitHub":
        """Another repository, or an organisation, on the same server and with the same token."""
        return GitHub(self.remote._replace(name=name), kind, self._secret)

    def get(self, path: str, **query: str) -> Any:
        return self._rest("GET", path, query)[1]

    def each(self, path: str, key: str = "", **query: str) -> Iterator[Any]:
        """The items of a listing; a page is fetched only when it is reached.

        `key` names the field that holds them, where the listing is wrapped in an object.
        """
        for page in count(1):
            try:
                headers, data = self._rest("GET", path, {**query, "per_page": 100, "page": page})
            except GitHubError as error:
                if path == "pulls" and error.status == 404 and self.pulls_turned_off:
                    return
                raise
            items = data.get(key) if isinstance(data, dict) else data
            if not isinstance(items, list):
                raise GitHubError(0, f"GitHub's answer for {path} is not a list.")
            yield from items
            if 'rel="next"' not in headers.get("link", ""):
                return

    def create(self, path: str, body: Mapping[str, Any]) -> Any:
        """Sent once: a POST that seems to have failed may have been carried out."""
        return self._rest("POST", path, body=body)[1]

    def update(self, path: str, body: Mapping[str, Any]) -> Any:
        return self._rest("PATCH", path, body=body)[1]

    def delete(self, path: str) -> None:
        """What is gone already counts as deleted, as after an answer that was lost."""
        try:
            self._rest("DELETE", path)
        except GitHubError as error:
            if error.status != 404:
                raise

    def download(self, path: str, limit: int) -> bytes:
        """Up to `limit` bytes of a file that GitHub keeps elsewhere. The token does not follow."""
        from http.client import HTTPException
        from urllib.request import urlopen

        address = self._rest("GET", path)[0].get("location", "")
        if not address.startswith(("https://", self._api.partition("://")[0] + "://")):
            raise GitHubError(0, f"GitHub gave no address for {path}.")
        try:
            with urlopen(address, timeout=60) as answer:
                data: bytes = answer.read(limit)
                if answer.length and len(data) < limit:
                    raise ConnectionError
                return data
        except (OSError, ValueError, HTTPException) as failure:
            # The address is signed, so it stays out of the message.
            raise GitHubError(0, f"Could not download {path} ({type(failure).__name__}).") from None

    @cached_property
    def pulls_turned_off(self) -> bool:
        """GitHub then answers 404, as if there were no such repository."""
        return self.get("").get("has_pull_requests") is False

    @cached_property
    def login(self) -> str:
        """Whose token this is. GraphQL tells an App's too, where `GET /user` refuses."""
        try:
            _, answer = self._send(lambda r: r.graphql_query("query { viewer { login } }", {}), 1)
        except GitHubError as error:
            if error.refused:
                return ACTIONS_BOT
            raise
        return str(answer["data"]["viewer"]["login"])

    def _rest(
        self,
        method: str,
        path: str,
        query: dict[str, Any] | None = None,
        body: Mapping[str, Any] | None = None,
    ) -> tuple[dict[str, Any], Any]:
        url = f"{self._prefix}/{path}" if path else self._prefix
        return self._send(
            lambda requester: requester.requestJsonAndCheck(method, url, query, input=body),
            retries=0 if method == "POST" else 1,
        )

    def _send(
        self, request: Callable[["Requester"], tuple[dict[str, Any], Any]], retries: int
    ) -> tuple[dict[str, Any], Any]:
        from github import GithubException

        if self._limit:  # asking on only lengthens a secondary limit
            raise self._limit
        self.requests += 1
        try:
            return request(self._requester)
        except GithubException as failure:
            error = GitHubError(failure.status, _reason(failure.data))
        except (OSError, ValueError, RuntimeError) as failure:
            # Only its kind is shown: the text of a bad header's error would hold the token.
            error = GitHubError(0, f"No answer from {self._api} ({type(failure).__name__}).")
        if error.rate_limited:
            self._limit = error
        elif retries and not error.refused:
            time.sleep(RETRY_PAUSE)
            return self._send(request, retries - 1)
        raise error

    @cached_property
    def _requester(self) -> "Requester":
        from github import Auth, Github

        secret = self._secret or token()
        # PyGithub's own retry repeats POSTs, and sleeps for as long as a rate limit lasts.
        return Github(
            auth=Auth.Token(secret) if secret else None,
            base_url=self._api,
            retry=None,
            seconds_between_requests=0,
            seconds_between_writes=WRITE_PAUSE,
            user_agent="self-improving-harness",
        ).requester


def _reason(data: Any) -> str:
    if not isinstance(data, dict):
        return "no reason given"
    details = [e.get("message") if isinstance(e, dict) else e for e in data.get("errors") or ()]
    return ": ".join(filter(None, [data.get("message"), *details]))[:300] or "no reason given"


def token() -> str:
    return (os.environ.get("GITHUB_TOKEN") or os.environ.get("GH_TOKEN") or "").strip()


def personal_token(remote: Remote) -> str:
    """For a command that a person types: the environment's token, or else the one that gh keeps."""
    if not trusted(remote):
        return ""
    if token():
        return token()
    host = remote.server.partition("://")[2]
    try:
        done = capture(["gh", "auth", "token", "--hostname", host], seconds=20)
    except (OSError, TimeoutExpired):
        return ""
    return "" if done.returncode else done.stdout.decode(errors="replace").strip()


def locate(root: Path) -> Remote | None:
    """The repository that this job runs for; outside Actions, the one that `origin` names."""
    if name := os.environ.get("GITHUB_REPOSITORY"):
        server = os.environ.get("GITHUB_SERVER_URL") or "https://github.com"
        return Remote(server.rstrip("/"), name)
    return find_remote(root)


def trusted(remote: Remote) -> bool:
    """Whether the token is for this server. A clone's `origin` alone cannot send it elsewhere."""
    named = (os.environ.get("GITHUB_SERVER_URL", ""), f"https://{os.environ.get('GH_HOST', '')}")
    return remote.server in ("https://github.com", *(server.rstrip("/") for server in named))


def connect(root: Path) -> GitHub | None:
    """None with no token or no GitHub repository. Nothing is sent until something is asked."""
    remote = locate(root) if token() else None
    return GitHub(remote) if remote and trusted(remote) else None


def connect_person(root: Path) -> GitHub | None:
    """`connect`, with `personal_token`. Git's own traffic does not get the token that gh keeps."""
    remote = locate(root)
    secret = personal_token(remote) if remote else ""
    return GitHub(remote, secret=secret) if remote and secret else None
