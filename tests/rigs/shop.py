"""A small guarded repository on the fake GitHub, and the people who work in it."""

import contextlib
import io
import os
from unittest import mock

from harness.cli import main
from harness.setup.install_source import install_source
from harness.setup.workflows import GUARD, MERGED, WEEKLY, render_workflow
from tests.rigs.act import ACTION
from tests.rigs.github.base import BOT
from tests.support import Result

CI = ".github/workflows/ci.yml"
LABEL = "harness: weaken"
PULL_PERMISSIONS = {"actions": "read", "contents": "read", "pull-requests": "write"}


def ci(lint="ruff check .", types="mypy src"):
    return f"""
        on: pull_request
        jobs:
          lint:
            runs-on: ubuntu-latest
            steps:
              - uses: actions/checkout@v7
              - run: {lint}
              - run: {types}
    """.rstrip(" ")


FILES = {
    CI: ci(),
    "pyproject.toml": '[tool.ruff.lint]\nselect = ["T201"]\n',
    "src/app.py": "total = 1\n",
    "constraints/no-print.yaml": """
        rule: Library code must not call print().
        enforcement: deterministic
        paths: ["src/**"]
        tool: ruff-check
        rules: [T201]
    """,
    "constraints/typed.yaml": """
        rule: The source passes the type checker.
        enforcement: deterministic
        paths: ["src/**"]
        tool: mypy
    """,
    "constraints/no-fixme.yaml": """
        rule: File an issue in place of a FIXME.
        enforcement: deterministic
        check: {regex: FIXME}
    """,
}


def harness_workflows(source, branch="main", tools=None):
    return {path: render_workflow(path, source, branch, tools) for path in (GUARD, MERGED, WEEKLY)}


class Shop:
    def __init__(self, hub, repo, source=ACTION, files=FILES):
        self.hub, self.repo = hub, repo
        workflows = harness_workflows(install_source(repo.root, str(source)))
        with mock.patch.dict(os.environ, GIT_COMMITTER_DATE=hub.time()):
            repo.commit({**files, **workflows})
        hub.push(repo)

    def land(self, files):
        """Somebody else's change reaches main."""
        self._commit("FETCH_HEAD", files, "main")

    def open(self, files, branch="topic", fork=None, **about):
        self._commit("FETCH_HEAD", files, branch, fork)
        number = self.hub.pulls.open(branch, **{"by": fork or "bob", **about}, fork=fork)
        return self.hub.actions.pull_request(number, "opened", by=fork or "bob")

    def push(self, files, number=1, amend=False):
        pull = self.hub.pulls.get(number)
        self._commit(pull.head_sha + "^" * amend, files, pull.branch, pull.fork)
        return self.hub.actions.pull_request(number)

    def label(self, number=1, by="alice", name=LABEL):
        return self.hub.actions.pull_request(number, "labeled", by, name)

    def unlabel(self, number=1):
        return self.hub.actions.pull_request(number, "unlabeled", "alice", LABEL)

    def comments(self, number=1):
        return [comment["body"] for comment in self.hub.issues.comments_on(number)]

    def run(self, event, *words, permissions=PULL_PERMISSIONS, depth=0, login=BOT, **env):
        """Run a command as the event's job would, but in this process, which is much cheaper.

        Afterwards `self.summary` holds the job summary, and `self.temp` is RUNNER_TEMP.
        """
        folder = self.hub.checkout(event, depth)
        self.temp = folder.with_suffix(".temp")
        self.temp.mkdir()
        summary = self.temp / "summary"
        summary.touch()
        job = {"RUNNER_TEMP": str(self.temp), "GITHUB_STEP_SUMMARY": str(summary)}
        job |= self.hub.environment(event, permissions, login)
        out, err = io.StringIO(), io.StringIO()
        with (
            mock.patch.dict(os.environ, {**job, **env}),
            contextlib.redirect_stdout(out),
            contextlib.redirect_stderr(err),
        ):
            code = main([*(words or ("pr", "--publish")), "-C", str(folder)])
        self.summary = summary.read_text()
        return Result(code, out.getvalue(), err.getvalue())

    def _commit(self, parent, files, branch, fork=None):
        self.repo.git("fetch", "-q", self.hub.remote.path, "main")
        self.repo.git("checkout", "-q", "--detach", parent)
        with mock.patch.dict(os.environ, GIT_COMMITTER_DATE=self.hub.tick()):
            self.repo.commit(files)
        self.hub.push(self.repo, branch, fork)
