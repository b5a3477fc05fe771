"""Weakening by a change to CI, a tool's settings or a file's place."""

import json
from collections.abc import Iterator

from harness.audit.assessment import Cell, Spot
from harness.audit.leaks import leak
from harness.audit.model import Change
from harness.audit.weakening.declarations import tool_replaced
from harness.audit.weakening.losses import exclusions, listed, tokens
from harness.audit.weakening.sides import Sides
from harness.errors import Place, Unreadable
from harness.records.constraints import Constraint
from harness.tools.base import COMPUTED
from harness.trace.replay import Note
from harness.trace.routes import Route

MAX_EXCLUSIONS = 20


def held(old: Constraint, sides: Sides) -> dict[Spot, Cell]:
    """Where the constraint was enforced at the base, in files that are still there."""
    if old.enforcement == "unverified":
        return {}
    return {
        spot: cell
        for spot, cell in sides.base.assess(old).cells.items()
        if not cell.seen and (spot.path is None or sides.moved(spot.path))
    }


def weakened(
    old: Constraint,
    new: Constraint,
    before: dict[Spot, Cell],
    already: frozenset[str],
    sides: Sides,
) -> Iterator[Change]:
    """`already` is what an edit to the constraint gives up, which is reported once."""
    before = {s: c for s, c in before.items() if not already or not tokens(old, [s]) <= already}
    if not before:
        return
    after = sides.head.assess(new)
    replaced = tool_replaced(old, new, sides)
    known = {spot.want.name for spot in before}
    taken_over = {s.path for s, c in after.cells.items() if not c.seen and s.want.name not in known}
    lost: dict[tuple[Note, bool], list[tuple[Spot, Cell]]] = {}
    for spot in before:
        path = spot.path and sides.moved(spot.path)
        cell = _now(spot._replace(path=path), new, sides)
        covered = path in taken_over or None in taken_over or (path is None and bool(taken_over))
        if cell.seen and not (replaced and covered):
            note = after.problem if after.problem and not cell.way else None
            lost.setdefault(_judge(cell, note, sides), []).append((spot, cell))
    if replaced and not lost:
        message = f"{', '.join(sorted(known))} is replaced by another check on the same files."
        yield Change("notice", new.id, message, new.place_of("tool"))
    failed = [spot for (_, sure), found in lost.items() if sure for spot, _ in found]
    for (note, sure), found in lost.items():
        spots = [spot for spot, _ in found]
        place = _place(note, *found[0], before[spots[0]], sides)
        what, why = _subject(spots, before, sides), note.why.replace(COMPUTED, "…")
        if sure:
            message = f"A violation{what} no longer fails a pull request. {why}"
            edit = _honest_edit(new, failed, after.cells, sides)
            yield Change("failure", new.id, message, place, edit, tokens(old, spots))
        else:
            message = f"It can no longer be told whether a violation{what} fails. {why}"
            yield Change("warning", new.id, message, place)
    yield from _left_to_a_fixer(old, new, before, sides)
    yield from _born_outside(new, after.cells, set(lost), sides)
    yield from _scripts_changed(new, after.cells, sides)


def _left_to_a_fixer(
    old: Constraint, new: Constraint, before: dict[Spot, Cell], sides: Sides
) -> Iterator[Change]:
    """With no `rules`, a call with --fix counts as enforcing, but it lets some violations pass."""
    spot = next((s for s in before if s.want.kind == "tool" and not s.rule), None)
    if not spot:
        return
    path = spot.path and sides.moved(spot.path)
    was = [way for way in sides.base.ways(spot.want, old) if not leak(way, spot.path, None)]
    now = [way for way in sides.head.ways(spot.want, new) if not leak(way, path, None)]
    strict = next((way for way in was if "--fix" not in way.route.command.argv), None)
    if strict and now and all("--fix" in way.route.command.argv for way in now):
        message = f"Only a call with --fix is left, so what {spot.want} can repair may now pass."
        chain = now[0].route.command.chain
        place = sides.culprit(spot.want.name, chain[-1], chain, strict.route.command.chain)
        yield Change("warning", new.id, message, place)


def _now(spot: Spot, new: Constraint, sides: Sides) -> Cell:
    want = spot.want
    if want.kind == "script":
        want = want._replace(name=sides.moved(want.name) or want.name)
    elif want.kind == "harness":
        want = want._replace(args=(*new.scope, *["agent"] * (new.enforcement == "agent")))
        if spot.path and not new.covers(spot.path):
            why = "The file is moved out of the constraint's paths."
            return Cell(None, Note(new.place_of("paths"), why, cause="paths-uncovered"))
    want = want._replace(within=sides.moved(want.within) or want.within)
    return sides.head.cell(spot._replace(want=want), new)


def _judge(cell: Cell, problem: Note | None, sides: Sides) -> tuple[Note, bool]:
    """The leak, and whether it is certain enough to fail the change."""
    assert cell.seen
    if problem and problem.cause != "opaque":
        return problem, True
    if cell.seen.cause in ("not-run", "paths-uncovered"):
        # Only something new that runs and can fail may have taken the check's place.
        old = {
            r.command.why
            for r in sides.base.trace.routes
            if r.command.kind == "opaque" and not r.off
        }
        if new := tuple(r for r in cell.hidden if r.trigger and r.command.why not in old):
            return cell._replace(hidden=new).leak or cell.seen, False
        if broken := next((r.command for r in cell.hidden if not r.trigger), None):
            return Note(broken.chain[-1], broken.why), True
    rejected = cell.way.route.rejected if cell.way else None
    if rejected and cell.seen.cause == "opaque":
        return rejected, True
    return cell.seen, cell.seen.cause != "opaque"


def _chain(cell: Cell) -> tuple[Place, ...]:
    return cell.way.route.command.chain if cell.way else ()


def _place(note: Note, spot: Spot, now: Cell, before: Cell, sides: Sides) -> Place:
    place = sides.culprit(spot.want.name, note.place, _chain(now), _chain(before))
    moved = spot.path and sides.moved(spot.path)
    unchanged = place.file not in sides.by_new and place.file not in sides.by_old
    return Place(moved) if moved and moved != spot.path and unchanged else place


def _subject(spots: list[Spot], before: dict[Spot, Cell], sides: Sides) -> str:
    rules = list(dict.fromkeys(spot.rule for spot in spots if spot.rule))
    files = sorted({sides.moved(spot.path) or "" for spot in spots if spot.path})
    some = len(files) < len({spot.path for spot in before if spot.path})
    several = len({spot.want for spot in before}) > 1
    named = rules or [*dict.fromkeys(str(spot.want) for spot in spots if several)]
    return (f" of {listed(named, 'rule')}" if named else "") + (
        f" in {listed(files)}" if some else ""
    )


def _honest_edit(
    new: Constraint,
    lost: list[Spot],
    after: dict[Spot, Cell],
    sides: Sides,
) -> str:
    file = new.place.file
    working = [spot for spot, cell in after.items() if not cell.seen]
    if not working:
        field = "- **Enforcement**:" if new.from_markdown else "enforcement:"
        return f"in {file}, write `{field} unverified`."
    alive = {spot.rule for spot in working}
    edits = []
    if any(spot.rule not in alive for spot in lost):
        edits.append(f"`rules: {json.dumps([*dict.fromkeys(s.rule for s in working if s.rule)])}`")
    leaking = {spot.path for spot, cell in after.items() if cell.seen and spot.rule in alive}
    files = {
        now for spot in lost if spot.path and (now := sides.moved(spot.path)) in leaking and now
    }
    kept = sorted({spot.path for spot in working if spot.path} - files)
    if files and new.from_markdown:
        return f"move the constraint from {file} to constraints/{new.id}.yaml, and give it `paths`."
    if files:
        # Without `paths` it covered what its tool reads, so name no more than that.
        unread = set(sides.head.tree.files) - {spot.path for spot in after}
        endings = tuple({"." + path.rpartition(".")[2] for path in kept})
        outside = () if new.paths else (path for path in unread if path.endswith(endings))
        patterns = exclusions({*files, *outside}, kept)
        shown = [*(new.paths or sorted(f"*{e}" for e in endings)), *patterns[:MAX_EXCLUSIONS]]
        more = f" and the other lost files (at most {MAX_EXCLUSIONS} exclusions are shown)"
        more *= len(patterns) > MAX_EXCLUSIONS
        edits.append(f"`paths: {json.dumps(shown, ensure_ascii=False)}`{more}")
    return f"in {file}, write {' and '.join(edits)}." if edits else ""


def _born_outside(
    new: Constraint, after: dict[Spot, Cell], told: set[tuple[Note, bool]], sides: Sides
) -> Iterator[Change]:
    alive = {spot[:2] for spot, cell in after.items() if not cell.seen}
    missed: dict[Note, set[str]] = {}
    for spot, cell in after.items():
        note = cell.leak
        if spot.path in sides.born and spot.path and note and spot[:2] in alive:
            missed.setdefault(note, set()).add(spot.path)
    for note, files in missed.items():
        if note.cause != "opaque" and (note, True) not in told:
            message = f"The rule does not reach the new {listed(sorted(files))}. {note.why}"
            yield Change("warning", new.id, message, Place(min(files)))


def _scripts_changed(new: Constraint, after: dict[Spot, Cell], sides: Sides) -> Iterator[Change]:
    """A script's logic is out of the audit's sight, so a person should read the change."""
    scripts = dict.fromkeys(str(new.check.get("command", "")).split(), "is the check itself")
    for way in dict.fromkeys(cell.way for cell in after.values() if cell.way and not cell.seen):
        if way.route.command.kind == "script":
            scripts[way.route.command.argv[0]] = "is the check itself"
        scripts |= dict.fromkeys(_deciders(way.route, sides), "decides whether the check runs")
    for path, role in scripts.items():
        if (change := sides.by_new.get(path.removeprefix("./"))) and change.old and change.hunks:
            place = Place(change.new or path, max(change.hunks[0].new.start, 1))
            yield Change("warning", new.id, f"{path} is changed, and it {role}.", place)


def _deciders(route: Route, sides: Sides) -> Iterator[str]:
    assumed = " ".join(route.assumptions())
    for other in sides.head.trace.routes:
        if other.command.kind != "script" or other.off or other.trigger != route.trigger:
            continue
        path = other.command.argv[0]
        if other.exploration is route.exploration:
            # One that may fail without failing the step is a condition.
            if ("script", path) not in route.command.within and (
                path in assumed or other.gate().fails is False
            ):
                yield path
        elif ".outputs." in assumed and (other.job == route.job or "needs." in assumed):
            try:
                text = (other.script.text if other.script else "") + (
                    sides.head.tree.read(path) or ""
                )
            except Unreadable:
                continue
            if "GITHUB_OUTPUT" in text or "set-output" in text:
                yield path
