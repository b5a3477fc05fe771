"""ruff check and ruff format."""

from harness.repo.tree import Tree
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED, Call, Check
from harness.tools.linter import unless, words
from harness.tools.models.ruff.command import VALUED, RuffFormat
from harness.tools.models.ruff.lint import RuffCheck

_OTHER_COMMANDS = words(
    "rule config linter clean server analyze version help generate-shell-completion"
)


def recognise(call: Call, tree: Tree) -> list[Check]:
    operands = Arguments(call.args, VALUED).operands
    command = operands[0] if operands else "" if call.handed else "help"
    if command in _OTHER_COMMANDS or COMPUTED in command:
        return []
    if command == "format":
        return unless(RuffFormat("ruff-format", call, tree))
    # Before 0.5, `ruff .` meant `ruff check .`.
    check = RuffCheck("ruff-check", call, tree)
    return unless(check, "--show-files", "--show-settings", "--watch", "-w", "--explain", "-V")
