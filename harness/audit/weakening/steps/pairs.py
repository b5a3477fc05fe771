"""Which call of the head each call of the base has become."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from harness.audit.steps import StepCall, leak_of
from harness.audit.weakening.sides import Sides
from harness.errors import Place
from harness.repo.tree import Tree

Pairs = Sequence[tuple[StepCall, StepCall | None]]


class Traits(NamedTuple):
    """What a call may share with its successor."""

    name: str
    known: bool  # a check of a known tool
    lines: tuple[Place | None, ...]  # as the head numbers them
    spelling: Hashable
    env: Hashable
    verb: tuple[str, ...]
    job: str
    step: str
    fails: bool  # it can fail a pull request


# From the surest sign to the weakest.
_SIGNS: tuple[Callable[[Traits], Hashable], ...] = (
    lambda call: (call.lines, call.spelling, call.env, call.fails),
    lambda call: (call.spelling, call.env, call.job, call.fails),
    lambda call: (call.lines, call.spelling, call.env),
    lambda call: (call.spelling, call.job, call.fails),
    lambda call: (call.spelling, call.job),
    lambda call: (call.spelling, call.fails),
    lambda call: (call.verb, call.job, call.step, call.fails),
    lambda call: call.spelling,
    lambda call: (call.verb, call.fails),
    lambda call: call.verb,
    lambda call: (call.job, call.step),
)


def spelling(call: StepCall) -> Hashable:
    return call.args, call.route.command.cwd


def environment(call: StepCall) -> Hashable:
    return frozenset(call.route.command.env.items())


def carried(sides: Sides, place: Place) -> Place | None:
    """Where a line of the base stands at the head; None when the change removed it."""
    change = sides.by_old.get(place.file)
    if not change:
        return place
    line = change.to_new(place.line)
    return Place(change.new, line) if change.new and line else None


def pair(sides: Sides, before: Sequence[StepCall], after: Sequence[StepCall]) -> Pairs:
    """Each call of `before`, with its successor in `after` if it has one."""
    olds = [_moved(_traits(call, sides.base.tree), sides) for call in before]
    news = [_traits(call, sides.head.tree) for call in after]
    pairs: dict[int, int] = {}
    for sign in _SIGNS:
        taken = set(pairs.values())
        free: dict[Hashable, list[int]] = {}
        for index, new in sorted(enumerate(news), key=lambda each: bool(after[each[0]].step.off)):
            if index not in taken:
                free.setdefault((new.name, new.known, sign(new)), []).append(index)
        for index, old in enumerate(olds):
            if index not in pairs and (fitting := free.get((old.name, old.known, sign(old)))):
                pairs[index] = fitting.pop(0)
    return [(call, after[pairs[i]] if i in pairs else None) for i, call in enumerate(before)]


def _traits(call: StepCall, tree: Tree) -> Traits:
    return Traits(
        name=call.name,
        known=call.kind == "tool",
        lines=call.way.chain,
        spelling=spelling(call),
        env=environment(call),
        verb=() if call.kind in ("inline", "tool") else call.subcommands[:1],
        job=call.route.job,
        step=call.route.step,
        fails=not call.step.off and not call.chore and not leak_of(tree, call),
    )


def _moved(traits: Traits, sides: Sides) -> Traits:
    lines = tuple(place and carried(sides, place) for place in traits.lines)
    return traits._replace(name=sides.moved(traits.name) or traits.name, lines=lines)
