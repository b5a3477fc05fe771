"""The files and hooks through which coding agents meet the harness."""

import posixpath
import re
from collections.abc import Iterator
from functools import partial

from harness.agent.access import no_key
from harness.errors import Unreadable
from harness.formats.markdown import read_lines
from harness.records.constraint_files import load_constraints
from harness.records.constraints import TOOL_CALL
from harness.repo.tree import Tree
from harness.repo.write import line_end
from harness.report.harness_md import read_harness
from harness.setup.claude_commands import DRAFT_RULES, REFLECT, TEXTS
from harness.setup.claude_hooks import (
    AT_START,
    AT_STOP,
    BEFORE_TOOLS,
    CLAUDE_SETTINGS,
    Hook,
    with_hook,
)
from harness.setup.offers.base import Offer, Setup

AGENTS = "AGENTS.md"
CLAUDE_FILES = ("CLAUDE.md", ".claude/CLAUDE.md")
_NEW_AGENTS = """\
# Notes for coding agents

The stack and the constraints are in [{harness}]({harness}).

- Before you start, run `harness brief`.
- Before you finish, run `harness pr`.
- Never turn a check off to get it to pass.

People curate this file. Record a lesson with `harness reflect`.
"""


def agents_file(setup: Setup) -> Iterator[Offer]:
    if AGENTS not in setup.tree:
        text = _NEW_AGENTS.format(harness=read_harness(setup.tree)[0])
        yield Offer(
            f"Create {AGENTS}, which tells coding agents about the constraints",
            {AGENTS: text.encode()},
        )


def claude_import(setup: Setup) -> Iterator[Offer]:
    """Claude Code does not read AGENTS.md where there is a CLAUDE.md."""
    tree = setup.tree
    found = [path for path in CLAUDE_FILES if path in tree and not setup.plan.obstacle(path)]
    if not found or AGENTS not in tree or setup.plan.obstacle(AGENTS):
        return
    if _imports(tree.read(AGENTS), "CLAUDE.md") or any(
        tree.resolve(path) == tree.resolve(AGENTS) or _imports(tree.read(path), AGENTS)
        for path in found
    ):
        return
    line = "@" + "../" * tree.resolve(found[0]).count("/") + AGENTS
    files = setup.edited(found[0], partial(_with_line, line))
    yield Offer(f"Add {line} to {found[0]}, so that Claude Code reads it", files, sign=line)


def _imports(text: str | None, name: str) -> bool:
    """An import does not count in code or in a comment."""
    lines = (re.sub("`[^`]*`", "", line.text) for line in read_lines(text or "") if not line.fence)
    targets = (target for line in lines for target in re.findall(r"(?<!\S)@(\S+\w)", line))
    return any(posixpath.normpath(target).lstrip("./") == name for target in targets)


def _with_line(line: str, text: str) -> str:
    """At the end, unless a code fence or a comment is left open there."""
    end = line_end(text)
    gap = end * (2 - text.endswith(end) - text.endswith(end * 2)) if text else ""
    appended = text + gap + line + end
    return appended if _imports(appended, AGENTS) else line + end * 2 + text


def claude_hook(hook: Hook, setup: Setup) -> Iterator[Offer]:
    if reason := setup.plan.obstacle(CLAUDE_SETTINGS):
        setup.notes.append(f"No Claude Code hook was added, because {reason}")
        return
    try:
        files = setup.edited(CLAUDE_SETTINGS, partial(with_hook, hook=hook))
    except Unreadable as error:
        cause = error.cause.rstrip(".")
        setup.notes.append(f"No Claude Code hook was added to {CLAUDE_SETTINGS}: {cause}.")
        return
    if files[CLAUDE_SETTINGS] != setup.tree.read_bytes(CLAUDE_SETTINGS):
        summary = f"Add a Claude Code {hook.event} hook: `{hook.command}` {hook.purpose}"
        yield Offer(summary, files, sign=f'"{hook.event}"')


stop_hook = partial(claude_hook, AT_STOP)
brief_hook = partial(claude_hook, AT_START)


def tool_hook(setup: Setup) -> Iterator[Offer]:
    """It delays every command, so it is offered only where there is something to stop."""
    declared = load_constraints(setup.tree)
    if setup.written.needs_hook or any(TOOL_CALL in each.scope for each in declared):
        yield from claude_hook(BEFORE_TOOLS, setup)


def slash_draft_rules(setup: Setup) -> Iterator[Offer]:
    wanted = setup.written.has_more and no_key() and _uses_claude(setup.plan.original)
    if wanted and DRAFT_RULES not in setup.tree:
        files = {DRAFT_RULES: TEXTS[DRAFT_RULES].encode()}
        yield Offer(
            "Add the /draft-rules command, with which Claude Code drafts more checks", files
        )


def _uses_claude(tree: Tree) -> bool:
    return "CLAUDE.md" in tree or any(path != CLAUDE_SETTINGS for path in tree.under(".claude"))


def slash_reflect(setup: Setup) -> Iterator[Offer]:
    if _uses_claude(setup.plan.original) and not any(
        p in setup.tree for p in (REFLECT, ".claude/skills/reflect/SKILL.md")
    ):
        files = {REFLECT: TEXTS[REFLECT].encode()}
        yield Offer("Add the /reflect command to Claude Code", files)
