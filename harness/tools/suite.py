"""What test runners share: a source file is covered by the run, a test file only if collected."""

import re

from harness.repo.tree import inside
from harness.tools.base import COMPUTED, Answer, Reaction, skips, unknown
from harness.tools.paths import find_up, folder_of
from harness.tools.spec_check import SpecCheck


class Suite(SpecCheck):
    # The file that marks the top of a project.
    manifest = "package.json"
    # What a test file looks like, whether or not this call collects it.
    looks_like_test = re.compile(r"[./](test|spec)\.[cm]?[jt]sx?$")

    def uncollected(self, path: str) -> Answer | None:
        """Why the call does not run this file as a test, or None when it does."""
        raise NotImplementedError

    def miss(self, path: str) -> Answer | None:
        if self.looks_like_test.search(path):
            return self.uncollected(path)
        top = find_up(self.tree, self.call.cwd, (self.manifest,))
        project = self.call.cwd if top is None else folder_of(top)
        if inside(path, project):
            return None
        why = f"{self.call.program} runs only in {project}/."
        return self.uncollected(path) and skips(why, "Run the tests of the other folders too.")

    def reads(self, path: str) -> bool:
        if COMPUTED in self.call.cwd:
            return bool(self.looks_like_test.search(path))
        reason = self.uncollected(path)
        unsure = reason and reason.reaction is Reaction.UNKNOWN
        return reason is None or bool(unsure and self.looks_like_test.search(path))

    def unreadable(self, setting: str) -> Answer:
        why = f"{self.call.program}'s `{setting}` cannot be read without running it."
        return unknown(why, "Write the value out in the config.")
