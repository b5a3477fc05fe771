"""Where a simulated command ends: at a tool, a script, another program or something opaque.

Each records the command and returns its status: success, unless it is the one chosen to fail.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from harness.errors import Unreadable
from harness.repo.tree import Tree, per_tree
from harness.tools import recognise
from harness.tools.base import COMPUTED, Answer, Call, Check, Reaction
from harness.trace.context import Context
from harness.trace.replay import FINDINGS, blur, shown, tainted
from harness.trace.unknown_launcher import handed_command
from harness.trace.workspace import given

MANY_VARIABLES = 200


@per_tree
def _checks(
    tree: Tree,
    argv: tuple[str, ...],
    cwd: str,
    env: frozenset[tuple[str, str]],
    handed: Callable[[str], Answer | None] | None,
    version: str,
) -> tuple[Check, ...]:
    return tuple(recognise(Call(argv[0], argv[1:], cwd, _thawed(env), handed, version), tree))


@lru_cache(maxsize=1)
def _thawed(env: frozenset[tuple[str, str]]) -> Mapping[str, str]:
    return dict(env)


def frozen(context: Context) -> frozenset[tuple[str, str]]:
    """The environment as a key. A thousand calls in a row may share one of a thousand names."""
    env, memo = context.env, context.tree.memo
    if len(env) < MANY_VARIABLES:
        return frozenset(env.items())
    if (frozen, id(env)) not in memo:
        memo[frozen, id(env)] = frozenset(env.items()), env  # kept, so that its id is not reused
    key: frozenset[tuple[str, str]] = memo[frozen, id(env)][0]
    return key


def record_tool(context: Context, argv: Sequence[str]) -> int | None:
    """None when this call of a known program checks nothing."""
    env = frozen(context)
    checks = _checks(context.tree, tuple(argv), context.cwd, env, context.handed, context.version)
    if not checks:
        return None
    replay = context.replay
    fault = replay.fault
    edited = tuple(replay.world.files)
    removed = tuple(name for name in edited if replay.world.files[name] is None)
    hit = context.record("tool", argv, checks=checks, edited=edited, removed=removed)
    reaction = fault.reaction if fault and hit else _on_retry(context, argv, checks[0])
    if reaction not in (Reaction.FAILS, Reaction.REWRITES, Reaction.PRINTS):
        return context.emit("" if checks[0].quiet else COMPUTED + "\n")
    context.emit(FINDINGS + "\n")
    replay.world.rewrites += reaction is Reaction.REWRITES
    return checks[0].status if reaction is Reaction.FAILS else 0


def _on_retry(context: Context, argv: Sequence[str], check: Check) -> Reaction | None:
    """In `pytest || pytest --last-failed`, the second call meets the same violation."""
    fault = context.replay.fault
    if not fault or not context.replay.fired or context.dead:
        return None
    if ("tool", context.chain, tuple(argv), context.cwd) in fault.usual:
        return None
    if all(other.tool != check.tool for other in fault.command.checks):
        return None
    context.replay.fired += 1
    try:
        return check.overall().reaction
    except Unreadable:
        return None


def record_program(context: Context, argv: Sequence[str], kind: str = "program") -> int:
    """A program whose work is not followed. It may judge findings that are given to it."""
    data = given(context, argv[1:])
    context.replay.unread = True
    context.emit(blur(data) + "\n")
    status = handed_command(context, argv[0], list(argv[1:])) if kind == "program" else 0
    if not status and not context.dead and (context.tested or tainted(data)):
        question = f"{shown(' '.join(argv))} succeeds"
        status = int(not context.replay.choose(context.place, question, doubt=tainted(data)))
    modelled = kind != "program" or argv[0] == "harness"
    status = flipped(context, argv, status, kind, no_spec=not modelled)
    return status * 2 if argv[0] == "harness" and "--hook" in argv else status  # 2 blocks an agent


def flipped(
    context: Context, argv: Sequence[str], status: int, kind: str = "program", **more: Any
) -> int:
    """For a check such as `! grep TODO`, a violation is whatever a clean run does not give."""
    return int(not status) if context.record(kind, argv, **more) else status
