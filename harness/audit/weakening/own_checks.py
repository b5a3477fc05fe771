"""harness's own step and hooks, without which nothing else here is guarded."""

from collections.abc import Iterator, Sequence

from harness.audit.changes import Change, Level
from harness.audit.leaks import Way, leak
from harness.audit.weakening.sides import Sides
from harness.errors import Place
from harness.tools.arguments import Arguments
from harness.trace.replay import Note
from harness.trace.routes import Route

_MOMENTS = {
    "commit": "before a commit",
    "session-end": "when an agent's session ends",
    "command": "before an agent's command",
}


def changes(sides: Sides) -> Iterator[Change]:
    before, after = (list(filter(_guards, side.trace.routes)) for side in (sides.base, sides.head))
    working = [route for route in before if not _flaw(route)]
    flaws = [_flaw(route) or _narrowed(route, working) for route in after]
    if working and all(flaws):
        message = "harness can no longer stop every pull request that weakens a check."
        yield _lost("failure", message, working[0], after, flaws, sides)
    if any("harness" in sides.base.tree.text(file) for file in _hook_files(sides)):
        yield from _hooks(sides)


def _is_ours(route: Route) -> bool:
    return route.command.kind == "program" and route.command.argv[0] == "harness"


def _guards(route: Route) -> bool:
    if not _is_ours(route):
        return False
    args = _arguments(route)
    return "pr" in args.operands or ("audit" in args.operands and args.has("--base"))


def _arguments(route: Route) -> Arguments:
    return Arguments(route.command.argv[1:], {"--base", "-C", "--format"})


def _flaw(route: Route) -> Note | None:
    route.settle()
    args, place = _arguments(route), route.command.chain[-1]
    if args.has("--allow-weakening"):
        return Note(place, "With --allow-weakening, nothing fails.")
    if args.value("--base") == "HEAD":
        return Note(place, "`--base HEAD` compares the checkout with itself.")
    return leak(Way(route), None, None)


def _narrowed(route: Route, before: Sequence[Route]) -> Note | None:
    """It still works, but some pull requests can now go round it."""
    trigger = route.trigger
    if trigger and trigger.paths and not any(r.trigger and r.trigger.paths for r in before):
        why = "A path filter lets some pull requests go without it."
        return Note(trigger.paths_place or trigger.place, why)
    if all("--fetch" in r.command.argv for r in before) and "--fetch" not in route.command.argv:
        return Note(route.command.chain[-1], "Without --fetch, it reads no other repository.")
    if route.assumptions() and not any(each.assumptions() for each in before):
        return Note(route.command.chain[-1], f"It rests on this: {route.assumptions()[0]}")
    return None


def _hook_files(sides: Sides) -> list[str]:
    """Hooks are traced only when a file that may hold one changes."""
    marks = ("claude", "hook", "husky", "pre-commit", "prek", "package.json")
    return [file for file in sides.by_old if any(mark in file for mark in marks)]


def _hooks(sides: Sides) -> Iterator[Change]:
    for scope, moment in _MOMENTS.items():
        ours = (filter(_is_ours, side.trace.hooks(scope)) for side in (sides.base, sides.head))
        before, after = map(list, ours)
        old = {note.why for route in before if (note := _flaw(route))}
        flaws = list(map(_flaw, after))
        if before and all(note and note.why not in old for note in flaws):
            message = f"The hook that runs harness {moment} no longer stops anything."
            yield _lost("warning", message, before[0], after, flaws, sides)


def _lost(
    level: Level,
    message: str,
    was: Route,
    after: Sequence[Route],
    flaws: Sequence[Note | None],
    sides: Sides,
) -> Change:
    chain: Sequence[Place] = after[0].command.chain if after else ()
    note = next(filter(None, flaws), Note(was.command.chain[-1], "Nothing runs it."))
    place = sides.culprit("harness", note.place if after else None, chain, was.command.chain)
    lost = frozenset({"harness"})
    return Change(level, "harness", f"{message} {note.why}", place, lost=lost, kind="harness")
