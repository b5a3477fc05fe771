"""A stateful GitHub on loopback, laid out like an Enterprise Server, beside a real bare remote.

Use the `hub` fixture. A test acts as people do through `hub.issues`, `hub.pulls`, `hub.reviews`,
`hub.actions`, `hub.repository`, `hub.rulesets` and `hub.settings`; the product comes in over HTTP.
A request or response that breaks GitHub's OpenAPI description fails the test when it ends.
"""

import itertools
import json
import threading
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from fnmatch import fnmatch
from http.server import ThreadingHTTPServer

from tests.rigs.github.actions import Actions
from tests.rigs.github.base import BOT, Refusal, Token
from tests.rigs.github.issues import Issues
from tests.rigs.github.objects import Objects
from tests.rigs.github.pulls import Pulls
from tests.rigs.github.remote import Remote
from tests.rigs.github.repository import Repository
from tests.rigs.github.reviews import Reviews
from tests.rigs.github.rulesets import Rulesets
from tests.rigs.github.server import Handler
from tests.rigs.github.settings import Settings

AREAS = {
    "repository": Repository,
    "issues": Issues,
    "pulls": Pulls,
    "reviews": Reviews,
    "actions": Actions,
    "rulesets": Rulesets,
    "objects": Objects,
    "settings": Settings,
}
EVERYTHING = dict.fromkeys(("actions", "contents", "issues", "pull-requests"), "write")
ADMIN = EVERYTHING | dict.fromkeys(
    ("administration", "organization-administration", "secrets", "variables", "workflows"), "write"
)
RATE_LIMIT = "API rate limit exceeded for installation."


@dataclass
class Fault:
    operations: str
    refusal: Refusal
    times: float
    skip: int
    done_anyway: bool


class FakeGitHub:
    name = "acme/shop"

    def __init__(self, folder):
        self.folder = folder
        self.remote = Remote(folder / "shop.git")
        self.now = datetime.now(UTC) - timedelta(days=1)
        self.ids = itertools.count(1000)
        self.max_page = 100  # lower it to reach a second page cheaply
        self.tokens, self.handlers = {}, {}
        self.requests = []  # to the API; git's are not counted
        self.last_body = b""  # of any request
        self.faults, self.breaches = [], []
        self.lock = threading.RLock()
        for name, kind in AREAS.items():
            setattr(self, name, area := kind(self))
            served = (key for key, member in vars(kind).items() if hasattr(member, "operation"))
            self.handlers |= {getattr(area, key).operation: getattr(area, key) for key in served}
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.server.hub = self
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        self.api = f"{self.url}/api/v3"
        self.repository_api = f"{self.api}/repos/{self.name}"
        self.clone_url = f"{self.url}/{self.name}.git"

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.server.shutdown()
        self.server.server_close()
        assert not self.breaches, "\n".join(self.breaches)

    def time(self):
        return self.now.strftime("%Y-%m-%dT%H:%M:%SZ")

    def tick(self, seconds=120):
        self.now += timedelta(seconds=seconds)
        self.remote.environment["GIT_COMMITTER_DATE"] = self.time()
        return self.time()

    def record(self, by):
        """The fields of anything that somebody has just made."""
        times = dict.fromkeys(("created_at", "updated_at"), self.tick())
        return {"id": next(self.ids), **self.repository.authored(by), **times}

    def token(self, permissions=EVERYTHING, login=BOT):
        secret = f"fake-token-{next(self.ids)}"
        self.tokens[secret] = Token(login, dict(permissions))
        return secret

    def fail(self, operations, status, message="Failed", times=float("inf"), skip=0, after=False):
        """Refuse the operations that match a pattern such as 'issues/*' or 'git/push'.

        The first `skip` are let through. With `after`, the work is done and only the answer is
        lost. Status 0 drops the connection.
        """
        self.faults.append(Fault(operations, Refusal(status, message), times, skip, after))

    def with_faults(self, operation, perform):
        for fault in self.faults:
            if fault.times and fnmatch(operation, fault.operations):
                fault.skip -= 1
                if fault.skip < 0:
                    fault.times -= 1
                    if fault.done_anyway:
                        perform()
                    raise fault.refusal
        return perform()

    @property
    def writes(self):
        return [r for r in self.requests if r.method != "GET" and r.operation != "graphql/viewer"]

    def push(self, repo, branch="main", fork=None):
        """A person pushes their HEAD, with no rule in the way."""
        repo.git("push", "-qf", self.remote.path, f"HEAD:{self.remote.ref(branch, fork)}")

    def checkout(self, event, depth=0):
        """The folder that actions/checkout leaves for an event, with no credentials in it."""
        folder = self.folder / f"job-{next(self.ids)}"
        self.remote.git("init", "-q", "--template=", folder)
        wanted = [f"--depth={depth}"] if depth else ["+refs/heads/*:refs/remotes/origin/*"]
        self.remote.git("-C", folder, "fetch", "-q", self.remote.path, event.sha, *wanted)
        self.remote.git("-C", folder, "remote", "add", "origin", self.clone_url)
        on_branch = ["-B", event.ref[11:]] if event.ref.startswith("refs/heads/") else ["--detach"]
        self.remote.git("-C", folder, "checkout", "-q", *on_branch, event.sha)
        return folder

    def environment(self, event, permissions=EVERYTHING, login=BOT):
        """The variables of a job that runs for an event. A fork's token can only read."""
        path = self.folder / f"event-{next(self.ids)}.json"
        path.write_text(json.dumps(event.payload))
        if event.from_fork:
            permissions = {scope: "read" for scope, level in permissions.items() if level != "none"}
        return {
            "GITHUB_TOKEN": self.token(permissions, login),
            "GITHUB_SERVER_URL": self.url,
            "GITHUB_API_URL": self.api,
            "GITHUB_REPOSITORY": self.name,
            "GITHUB_EVENT_NAME": event.name,
            "GITHUB_EVENT_PATH": str(path),
            "GITHUB_REF": event.ref,
            "GITHUB_RUN_ID": str(event.run["id"]),
        }
