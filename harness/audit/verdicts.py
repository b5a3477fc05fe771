"""Sum an assessment up: one status, one cause, the evidence and the fix."""

import re
from collections.abc import Iterable
from contextlib import suppress

from harness.audit.assessment import NEAREST_FIRST, Assessment, Cell, Spot
from harness.audit.leaks import Way
from harness.audit.model import Coverage, Evidence, Gap, Verdict
from harness.errors import Place, Unreadable
from harness.formats.remedy import AddPaths, placed, remedy_of
from harness.records.constraints import Constraint
from harness.repo.tree import Tree
from harness.tools.base import COMPUTED
from harness.trace.ci import Trace
from harness.trace.replay import Note, shown

MAX_EVIDENCE_CHARS = 200


def evidence(tree: Tree, places: Iterable[Place]) -> list[Evidence]:
    return [
        Evidence(*place, tree.line(place)[:MAX_EVIDENCE_CHARS]) for place in dict.fromkeys(places)
    ]


def verdict_of(constraint: Constraint, assessment: Assessment, trace: Trace) -> Verdict:
    cells = assessment.cells
    tools = tuple(dict.fromkeys(s.want.name for s in cells if s.want.kind == "tool"))
    verdict = Verdict(constraint, "enforced", tools=tools)
    leaks: dict[Note, list[Spot]] = {}
    # Notes that read the same are reported once, although a matrix may vary their remedies.
    alike: dict[Note, Note] = {}
    for spot, cell in cells.items():
        if found := cell.leak:
            if found not in leaks:
                found = alike.setdefault(found._replace(fix=remedy_of(found.fix).sentence()), found)
            leaks.setdefault(found, []).append(spot)
    working = list(dict.fromkeys(assessment.working.values()))
    verdict = _describe_working(verdict, working, assessment)
    chain = working[0].chain if working else ()
    if assessment.problem:
        leaks[assessment.problem] = []
    if leaks:
        main, cause = _main_leak(leaks, assessment.working)
        verdict = verdict._replace(
            status="unknown" if cause == "opaque" else "partial" if working else "unenforced",
            cause=cause,
            why=_text(main.why),
            fix=_text(remedy_of(main.fix).sentence()),
            place=main.place,
            gaps=[_gap(*each) for each in sorted(leaks.items(), key=lambda each: -len(each[1]))],
        )
        chain = (*_chain_to(cells[leaks[main][0]]), main.place) if leaks[main] else (main.place,)
    if verdict.cause in ("not-run", "opaque") and (step := _namesake(constraint, trace)):
        why = "A step of this name runs on pull requests, but not the declared tool."
        fix = f"Declare what that step runs, at {constraint.place_of('tool')}."
        chain = step
        verdict = verdict._replace(
            status="unknown", cause="opaque", why=why, fix=fix, place=step[-1]
        )
    files = {spot.path for spot in cells if spot.path}
    if files and not assessment.imagined and verdict.cause != "not-run":
        missed = {spot.path for spots in leaks.values() for spot in spots if spot.path}
        verdict = verdict._replace(coverage=Coverage(len(files), tuple(sorted(missed))))
    return verdict._replace(evidence=evidence(trace.tree, chain))


def _text(sentence: str) -> str:
    return sentence.replace(COMPUTED, "…")


def _chain_to(cell: Cell) -> tuple[Place, ...]:
    return cell.hidden[0].command.chain if cell.hidden else cell.chain


def _gap(note: Note, spots: list[Spot]) -> Gap:
    files = tuple(dict.fromkeys(spot.path for spot in spots if spot.path))
    rules = tuple(dict.fromkeys(spot.rule for spot in spots if spot.rule))
    remedy = remedy_of(placed(note.fix, note.place))
    if isinstance(remedy, AddPaths):
        remedy = remedy._replace(paths=files)
    fix = _text(remedy.sentence())
    return Gap(note.cause, _text(note.why), fix, note.place, files, rules, remedy)


def _main_leak(leaks: dict[Note, list[Spot]], working: Iterable[Spot]) -> tuple[Note, str]:
    """The leak to lead with, and the constraint's cause."""
    alive = {(spot.want, spot.rule) for spot in working}
    certain = [note for note in leaks if note.cause != "opaque"]
    if not certain or (not alive and len(certain) < len(leaks)):
        return next(note for note in leaks if note.cause == "opaque"), "opaque"
    dead = [n for n in certain if not leaks[n] or any(s[:2] not in alive for s in leaks[n])]
    if not dead:
        # Each rule works somewhere, so what is missing is files.
        return max(certain, key=lambda note: len(leaks[note])), "paths-uncovered"
    main = min(dead, key=lambda note: (NEAREST_FIRST.index(note.cause), -len(leaks[note])))
    return main, main.cause


def _describe_working(verdict: Verdict, ways: list[Way], assessment: Assessment) -> Verdict:
    constraint = verdict.constraint
    found: list[str] = []
    for way in ways:
        found += _assumptions(way, any(spot.path for spot in assessment.cells))
    for check in dict.fromkeys(cell.way.check for cell in assessment.cells.values() if cell.way):
        with suppress(Unreadable):
            found += check.assumptions(constraint.rules) if check else []
    if assessment.imagined:
        found.append(
            "No file matches the constraint's paths yet; this is how a new one would fare."
        )
    if ways and constraint.enforcement == "agent":
        found.append("The secret with the model's key is set. Pull requests from forks get none.")
    required = {way.route.required() for way in ways}
    return verdict._replace(
        assumptions=list(dict.fromkeys(map(_text, found))),
        jobs=tuple(dict.fromkeys(_text(way.route.job) for way in ways if way.route.job)),
        local=any(not way.route.trigger for way in ways),
        required=None if None in required or not ways else all(required),
    )


def _assumptions(way: Way, has_files: bool) -> list[str]:
    route = way.route
    found = route.assumptions()
    if way.check and any(word.strip(COMPUTED) == "" for word in route.command.argv if word):
        call = shown(" ".join(route.command.argv))
        found.append(f"The computed arguments of `{call}` do not weaken it ({way.place}).")
    if not has_files and route.trigger and route.trigger.paths:
        found.append(
            f"The path filter takes in all that this checks ({route.trigger.paths_place})."
        )
    return found


def _namesake(constraint: Constraint, trace: Trace) -> tuple[Place, ...] | None:
    """HARNESS.md often describes a check that CI runs another way, in a step named after it."""
    if not constraint.from_markdown or constraint.enforcement != "deterministic":
        return None
    for route in trace.routes:
        if route.command.kind == "step" and route.step and not route.off:
            name = "-".join(re.findall(r"[^\W_]+", route.step.lower()))
            if name.removeprefix("constraint-") == constraint.id and route.gate().fails:
                return route.command.chain
    return None
