"""The bot as a job on the default branch has it, and people who act on its branches."""

import contextlib
import os
from unittest import mock

from harness.publish.bot import connect_bot
from harness.publish.refusals import collecting
from tests.rigs.github.base import BOT
from tests.rigs.github.fake import EVERYTHING


class Jobs:
    def __init__(self, hub, repo):
        self.hub, self.repo = hub, repo
        if not hub.remote.tip("main"):
            repo.commit({"AGENTS.md": "# Notes\n", "README.md": "# Shop\n"})
            hub.push(repo)

    @contextlib.contextmanager
    def bot(self, event=None, permissions=EVERYTHING, login=BOT):
        event = event or self.hub.actions.on_branch("schedule")
        variables = self.hub.environment(event, permissions, login)
        with mock.patch.dict(os.environ, variables), collecting() as self.skipped:
            yield connect_bot(self.hub.checkout(event))

    def run(self, function, *args, event=None, permissions=EVERYTHING, login=BOT, **options):
        """Call one of the bot's functions in a fresh job."""
        with self.bot(event, permissions, login) as bot:
            return function(bot, *args, **options)

    def push(self, branch, files, *options):
        """A person commits to a branch; `options` go to `git commit`."""
        self.repo.git("fetch", "-q", self.hub.remote.path, branch)
        self.repo.git("checkout", "-q", "--detach", "FETCH_HEAD")
        self.repo.write(files).git("add", "-A")
        self.repo.git("commit", "-q", *(options or ("-m", "By hand")))
        self.hub.push(self.repo, branch)
        return self.hub.remote.tip(branch)

    def state(self):
        """All that a write could change."""
        refs = self.hub.remote.git("for-each-ref", "refs/heads")
        return refs, [(i["state"], i["title"], i["body"]) for i in self.hub.issues.all.values()]

    @contextlib.contextmanager
    def no_write(self):
        before, writes = self.state(), len(self.hub.writes)
        yield
        assert self.state() == before
        assert self.hub.writes[writes:] == []

    def open(self):
        """The open pull requests and issues, by number."""
        return {n: issue for n, issue in self.hub.issues.all.items() if issue["state"] == "open"}
