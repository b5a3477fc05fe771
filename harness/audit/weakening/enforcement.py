"""Weakening by a change to CI, a tool's settings or a file's place."""

import json
import re
from collections.abc import Collection, Iterator

from harness.audit.assessment import Cell, Spot
from harness.audit.changes import Change, Level
from harness.audit.leaks import Way, answer, leak
from harness.audit.wants import Want, harness_run
from harness.audit.weakening.declarations import tool_replaced
from harness.audit.weakening.losses import exclusions, listed, tokens
from harness.audit.weakening.sides import Sides
from harness.errors import Place, Unreadable
from harness.records.constraints import Constraint
from harness.repo.tree import Tree
from harness.tools.base import COMPUTED, Reaction
from harness.trace.replay import Note, known
from harness.trace.routes import Route

MAX_EXCLUSIONS = 20


def held(old: Constraint, sides: Sides) -> dict[Spot, Way]:
    """Where the constraint was enforced at the base, in files that are still there."""
    working = {} if old.enforcement == "unverified" else sides.base.assess(old).working
    gone = {path for path, change in sides.by_old.items() if not change.new}
    return (
        {spot: way for spot, way in working.items() if spot.path not in gone} if gone else working
    )


class Comparison:
    """Where a constraint held at the base, against what its successor does at the head."""

    def __init__(
        self, old: Constraint, new: Constraint, before: dict[Spot, Way], sides: Sides
    ) -> None:
        self.old, self.new, self.before, self.sides = old, new, before, sides
        self.after = sides.head.assess(new)
        self.working = self.after.working
        self._options = {spot.want.name: spot.want.args for spot in self.after.cells}

    def changes(self) -> Iterator[Change]:
        new = self.new
        replaced = tool_replaced(self.old, new, self.sides)
        names = {spot.want.name for spot in self.before}
        taken_over = {spot.path for spot in self.working if spot.want.name not in names}
        lost: dict[tuple[Note, bool], dict[Spot, Cell]] = {}
        for spot in self._in_doubt():
            path = self._moved(spot)
            cell = self._now(spot._replace(path=path))
            covered = taken_over and (path is None or path in taken_over or None in taken_over)
            if cell.seen and not (replaced and covered):
                lost.setdefault(self._judge(cell), {})[spot] = cell
        if replaced and not lost:
            message = f"{', '.join(sorted(names))} is replaced by another check on the same files."
            yield Change("notice", new.id, message, new.place_of("tool"))
        failed = [spot for (_, sure), cells in lost.items() if sure for spot in cells]
        for (note, sure), cells in lost.items():
            first, gone = next(iter(cells.items())), tokens(self.old, cells)
            place = self._place(note, *first)
            what, why = self._subject(cells), note.why.replace(COMPUTED, "…")
            if sure:
                message = f"A violation{what} no longer fails a pull request. {why}"
                edit = self._honest_edit(failed)
                yield Change("failure", new.id, message, place, edit, gone, kind=self._kind(*first))
            else:
                message = f"It can no longer be told whether a violation{what} fails. {why}"
                named = all(self._still_named(*pair) for pair in cells.items())
                level: Level = "warning" if named else "failure"
                yield Change(level, new.id, message, place, lost=gone, kind="unknown")
        yield from self._left_to_a_fixer()
        yield from self._born_outside(told={note for note, sure in lost if sure})
        yield from self._scripts_changed()

    def _moved(self, spot: Spot) -> str | None:
        return spot.path and self.sides.moved(spot.path)

    def _in_doubt(self) -> list[Spot]:
        """All but the spots that are known to work at the head just as they are."""
        kept = {want for want in {spot.want for spot in self.before} if self._heir(want) == want}
        moved = {path for path, change in self.sides.by_old.items() if change.new != path}
        working = self.working
        return [s for s in self.before if s not in working or s.path in moved or s.want not in kept]

    def _heir(self, want: Want) -> Want:
        moved = self.sides.moved
        if want.kind == "script":
            want = want._replace(name=moved(want.name) or want.name)
        elif want.kind == "harness":
            want = harness_run(self.new)
        want = want._replace(within=moved(want.within) or want.within)
        if want.kind == "tool":  # the options of a declared command are for thresholds.py to judge
            want = want._replace(args=self._options.get(want.name, want.args))
        return want

    def _now(self, spot: Spot) -> Cell:
        if spot.want.kind == "harness" and spot.path and not self.new.covers(spot.path):
            why = "The file is moved out of the constraint's paths."
            return Cell(None, Note(self.new.place_of("paths"), why, cause="paths-uncovered"))
        want = self._heir(spot.want)
        cell = self.sides.head.cell(spot._replace(want=want), self.new)
        if not cell.seen or cell.seen.cause == "opaque" or self.sides.touched(cell.seen.place):
            return cell
        # A route that leaked all along explains nothing, however near it comes to working.
        for way in self.sides.head.ways(want, self.new):
            note = leak(way, spot.path, spot.rule)
            if note and self.sides.touched(note.place):
                return cell._replace(way=way, seen=note)
        return cell

    def _kind(self, spot: Spot, cell: Cell) -> str:
        """A tool may leave it to `guard`, as a test runner does for a file that is deselected."""
        check = cell.way and cell.way.check
        return answer(check, self._moved(spot), spot.rule).kind if check else ""

    def _still_named(self, spot: Spot, cell: Cell) -> bool:
        """Whether a step that names the check can still fail, though it cannot be followed."""
        if cell.way and cell.seen and cell.seen.cause == "opaque":
            return bool(cell.way.route.gate().fails)
        want, head = spot.want, self.sides.head
        names = head.specs[want.name].programs if want.kind == "tool" else [want.name]
        for route in cell.hidden:
            command = route.command
            by_action = command.mentions and "uses:" in head.tree.line(command.chain[-1])
            if (by_action or any(name in command.source for name in names)) and route.gate().fails:
                return True
        return False

    def _judge(self, cell: Cell) -> tuple[Note, bool]:
        """The leak, and whether it is certain enough to fail the change."""
        assert cell.seen
        problem = self.after.problem
        if problem and problem.cause != "opaque" and not cell.way:
            return problem, True
        if cell.seen.cause in ("not-run", "paths-uncovered"):
            # Only something new that runs and can fail may have taken the check's place.
            base, head = self.sides.base, self.sides.head
            opaque = (r for r in base.trace.routes if r.command.kind == "opaque" and not r.off)
            old = {_spelling(route, base.tree) for route in opaque}
            new = tuple(r for r in cell.hidden if r.trigger and _spelling(r, head.tree) not in old)
            if new:
                return cell._replace(hidden=new).leak or cell.seen, False
            if broken := next((r.command for r in cell.hidden if not r.trigger), None):
                return Note(broken.chain[-1], broken.why), True
        rejected = cell.way.route.rejected if cell.way else None
        if rejected and cell.seen.cause == "opaque":
            return rejected, True
        return cell.seen, cell.seen.cause != "opaque"

    def _place(self, note: Note, spot: Spot, now: Cell) -> Place:
        sides, moved = self.sides, self._moved(spot)
        place = sides.culprit(spot.want.name, note.place, now.chain, self.before[spot].chain)
        unchanged = place.file not in sides.by_new and place.file not in sides.by_old
        return Place(moved) if moved and moved != spot.path and unchanged else place

    def _subject(self, spots: Collection[Spot]) -> str:
        named = [spot.rule for spot in spots if spot.rule]
        if not named and len({spot.want for spot in self.before}) > 1:
            named = [str(spot.want) for spot in spots]
        subject = f" of {listed(list(dict.fromkeys(named)), 'rule')}" if named else ""
        files = sorted({self._moved(spot) or "" for spot in spots if spot.path})
        if len(files) < len({spot.path for spot in self.before if spot.path}):
            subject += f" in {listed(files)}"
        return subject

    def _honest_edit(self, lost: list[Spot]) -> str:
        new, after, file = self.new, self.after.cells, self.new.place.file
        if not self.working:
            field = "- **Enforcement**:" if new.from_markdown else "enforcement:"
            return f"in {file}, write `{field} unverified`."
        alive = dict.fromkeys(spot.rule for spot in self.working)
        edits = []
        if any(spot.rule not in alive for spot in lost):
            edits.append(f"`rules: {json.dumps([rule for rule in alive if rule])}`")
        leaking = {spot.path for spot, cell in after.items() if cell.seen and spot.rule in alive}
        files = {path for path in map(self._moved, lost) if path and path in leaking}
        if files and new.from_markdown:
            target = f"constraints/{new.id}.yaml"
            return f"move the constraint from {file} to {target}, and give it `paths`."
        if files:
            kept = {spot.path for spot in self.working if spot.path} - files
            # Without `paths` it covered what its tool reads, so name no more than that.
            unread = set(self.sides.head.tree.files) - {spot.path for spot in after}
            endings = tuple({"." + path.rpartition(".")[2] for path in kept})
            outside = () if new.paths else (path for path in unread if path.endswith(endings))
            patterns = exclusions({*files, *outside}, kept)
            shown = [*(new.paths or sorted(f"*{e}" for e in endings)), *patterns[:MAX_EXCLUSIONS]]
            more = f" and the other lost files (at most {MAX_EXCLUSIONS} exclusions are shown)"
            more *= len(patterns) > MAX_EXCLUSIONS
            edits.append(f"`paths: {json.dumps(shown, ensure_ascii=False)}`{more}")
        return f"in {file}, write {' and '.join(edits)}." if edits else ""

    def _left_to_a_fixer(self) -> Iterator[Change]:
        """With no `rules`, a call with --fix counts as enforcing, but lets some violations pass."""
        spot = next((s for s in self.before if s.want.kind == "tool" and not s.rule), None)
        if not spot:
            return
        sides, want, path = self.sides, spot.want, self._moved(spot)
        if not any("--fix" in way.route.command.argv for way in sides.head.ways(want, self.new)):
            return
        was = [way for way in sides.base.ways(want, self.old) if not leak(way, spot.path, None)]
        now = [way for way in sides.head.ways(want, self.new) if not leak(way, path, None)]
        strict = next((way for way in was if "--fix" not in way.route.command.argv), None)
        fixers = ("--fix" in way.route.command.argv for way in now)
        noticed = (way.route.gate(Reaction.REWRITES, path).fails for way in now)
        if strict and now and all(fixers) and not any(noticed):
            message = f"Only a call with --fix is left, so what {want} can repair may now pass."
            place = sides.culprit(want.name, now[0].place, now[0].chain, strict.chain)
            lost = frozenset({"--fix"})
            yield Change("failure", self.new.id, message, place, lost=lost, kind="rules")

    def _born_outside(self, told: set[Note]) -> Iterator[Change]:
        if not self.sides.born:
            return
        alive = {spot[:2] for spot in self.working}
        missed: dict[Note, set[str]] = {}
        for spot, cell in self.after.cells.items():
            if spot.path in self.sides.born and spot.path and cell.leak and spot[:2] in alive:
                missed.setdefault(cell.leak, set()).add(spot.path)
        for note, files in missed.items():
            if note.cause != "opaque" and note not in told:
                message = f"The rule does not reach the new {listed(sorted(files))}. {note.why}"
                yield Change("warning", self.new.id, message, Place(min(files)))

    def _scripts_changed(self) -> Iterator[Change]:
        """A script's logic is out of the audit's sight, so a person should read the change."""
        new, sides = self.new, self.sides
        scripts = dict.fromkeys(str(new.check.get("command", "")).split(), "is the check itself")
        for way in dict.fromkeys(self.working.values()):
            if way.route.command.kind == "script":
                scripts[way.route.command.argv[0]] = "is the check itself"
            scripts |= dict.fromkeys(_deciders(way.route, sides), "decides whether the check runs")
        for path, role in scripts.items():
            change = sides.by_new.get(path.removeprefix("./"))
            if change and change.old and change.hunks:
                place = Place(change.new or path, max(change.hunks[0].new.start, 1))
                yield Change("warning", new.id, f"{path} is changed, and it {role}.", place)


def _spelling(route: Route, tree: Tree) -> str:
    """What stays the same when a command moves, or an action's version changes."""
    command = route.command
    if command.source and known(command.source):
        return command.source
    return re.sub(r"^(- )?(\w+: )?|(?<=\w)@.*", "", tree.line(command.chain[-1]))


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
                text = sides.head.tree.read(path) or ""
            except Unreadable:
                continue
            text += other.script.text if other.script else ""
            if "GITHUB_OUTPUT" in text or "set-output" in text:
                yield path
