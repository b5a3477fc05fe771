"""harness's hooks in Claude Code's settings."""

import json
from typing import NamedTuple

from harness.errors import Place, Unreadable
from harness.formats.documents import as_dict
from harness.formats.edit.values import add_item

CLAUDE_SETTINGS = ".claude/settings.json"


class Hook(NamedTuple):
    event: str
    command: str
    purpose: str
    matcher: str = ""


AT_START = Hook("SessionStart", "harness brief", "briefs each session")
AT_STOP = Hook("Stop", "harness check --hook", "checks session-end constraints")
BEFORE_TOOLS = Hook(
    "PreToolUse",
    "harness check --hook",
    "stops the commands and edits that a constraint forbids",
    "Bash|Edit|Write",
)


def if_installed(command: str) -> str:
    """The settings are shared, and a colleague may not have harness."""
    return f"command -v harness >/dev/null || exit 0; {command}"


def with_hook(text: str, hook: Hook) -> str:
    """The team's own call counts, whatever its launcher and options. Raises Unreadable."""
    try:
        # Strictly, since the editor would also take comments.
        settings = json.loads(text.removeprefix("\ufeff").rstrip() or "{}")
    except (ValueError, RecursionError) as error:
        raise Unreadable(Place(CLAUDE_SETTINGS, getattr(error, "lineno", 1)), str(error)) from None
    present = as_dict(as_dict(settings).get("hooks")).get(hook.event)
    if " ".join(hook.command.split()[:2]) in json.dumps(present):
        return text
    matcher = {"matcher": hook.matcher} if hook.matcher else {}
    entry = {**matcher, "hooks": [{"type": "command", "command": if_installed(hook.command)}]}
    return add_item(
        CLAUDE_SETTINGS, text + "{}\n" * (not text.strip()), ("hooks", hook.event), entry
    )
