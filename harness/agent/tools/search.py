"""Find files and text. Only what the agent may read is shown."""

import subprocess

from pydantic import Field

from harness.agent.conversation import clip
from harness.agent.tools.base import IS_DATA, Context, Tool
from harness.agent.workspace import ToolError
from harness.formats.globs import path_selector
from harness.repo.children import capture
from harness.repo.command import GIT, child_environment

MAX_ENTRIES = 200
GREP_SECONDS = 20


class Grep(Tool):
    """Search the repository's text files with a Perl-style regular expression."""

    reminder = IS_DATA
    pattern: str = Field(min_length=1)
    paths: str = Field("**", description="A file, a folder or a gitignore-style glob.")

    def use(self, context: Context) -> str:
        workspace = context.workspace
        workspace.locate(self.paths)
        wanted = set(filter(path_selector([self.paths]), workspace.tree.files))
        found = []
        for hit in self._search(context).split("\n"):
            path, _, rest = hit.partition("\0")
            if path in wanted and workspace.gate.readable(path):
                number, _, text = rest.partition("\0")
                found.append(f"{path}:{number}: {clip(text.rstrip(), 300)}")
        return _listing(found)

    def _search(self, context: Context) -> str:
        """Git does the search, in a child: a slow pattern could not be stopped in here."""
        root = context.workspace.root
        scope = "--untracked" if (root / ".git").exists() else "--no-index"
        options = ("--no-color", "--no-column", "--no-recurse-submodules", "-nIzP")
        words = [*GIT, "grep", scope, *options, "-e", self.pattern]
        seconds = min(GREP_SECONDS, context.run.meter.seconds_left)
        try:
            done = capture(words, seconds=seconds, cwd=root, env=child_environment())
        except subprocess.TimeoutExpired:
            late = f"The search took too long: over {seconds:.3g} s. Use a simpler pattern."
            raise ToolError(late) from None
        if done.returncode > 1:
            raise ToolError(f"The search failed: {done.stderr.decode(errors='replace').strip()}")
        return done.stdout.decode(errors="replace")


class Glob(Tool):
    """List the files that match a gitignore-style glob, such as `src/**/*.py`."""

    pattern: str = Field(min_length=1)

    def use(self, context: Context) -> str:
        workspace = context.workspace
        workspace.locate(self.pattern)
        matching = filter(path_selector([self.pattern]), workspace.tree.files)
        return _listing(list(filter(workspace.gate.readable, matching)))


class List(Tool):
    """List one folder. The names of folders end with a slash."""

    path: str = "."

    def use(self, context: Context) -> str:
        workspace = context.workspace
        folder = workspace.locate(self.path)
        if not workspace.tree.is_dir(folder):
            raise ToolError(f"{self.path} is not a folder in the repository.")
        names = (
            "".join(path[len(folder) :].lstrip("/").partition("/")[:2])
            for path in filter(workspace.gate.readable, workspace.tree.under(folder))
        )
        return _listing(list(dict.fromkeys(names)))


def _listing(entries: list[str]) -> str:
    more = len(entries) - MAX_ENTRIES
    note = [f"[{more:,} more; narrow the search, which lists {MAX_ENTRIES}]"] if more > 0 else []
    return "\n".join(entries[:MAX_ENTRIES] + note) or "Nothing found."
