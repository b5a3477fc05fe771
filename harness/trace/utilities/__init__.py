"""The standard programs that scripts use to pass on a status, a file list or a tool's output."""

from collections.abc import Callable

from harness.trace.context import Context
from harness.trace.utilities import files, finding, git, text

Utility = Callable[[Context, list[str]], int]

UTILITIES: dict[str, Utility] = {
    **text.UTILITIES,
    **files.UTILITIES,
    **finding.UTILITIES,
    "git": git.run,
}
