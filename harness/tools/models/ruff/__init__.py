"""ruff check and ruff format."""

from harness.repo.tree import Tree
from harness.tools.base import COMPUTED, Call, Check, first
from harness.tools.linter import unless, words
from harness.tools.models.ruff.command import RuffFormat
from harness.tools.models.ruff.lint import RuffCheck

_OTHER_COMMANDS = words(
    "rule config linter clean server analyze version help generate-shell-completion"
)


def recognise(call: Call, tree: Tree) -> list[Check]:
    # Before 0.5, `ruff .` meant `ruff check .`.
    check = RuffCheck("ruff-check", call, tree)
    command = check.command or first(check.args.operands) or ("" if call.handed else "help")
    if command in _OTHER_COMMANDS or COMPUTED in command:
        return []
    if command == "format":
        return unless(RuffFormat("ruff-format", call, tree))
    return unless(check, "--show-files", "--show-settings", "--watch", "-w", "--explain", "-V")
