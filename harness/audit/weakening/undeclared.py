"""Checks and rules that a change turns off, though no constraint declares them."""

import posixpath
from collections.abc import Iterator, Sequence

from harness.audit.assessment import Spot
from harness.audit.changes import Change
from harness.audit.inventory import scripts_found, tools_found
from harness.audit.model import Audit, FoundCheck
from harness.audit.wants import Want, declared
from harness.audit.weakening.losses import listed
from harness.audit.weakening.sides import Sides
from harness.errors import Place
from harness.records.constraints import Constraint
from harness.text.regex import lazy
from harness.tools.spec_registry import specs

MAX_WORDS = 40
MAX_FILES = 200
_WORD = lazy(r"@?[A-Za-z][\w/-]*")


def lost_checks(sides: Sides, constraints: Sequence[Constraint], after: Audit) -> Iterator[Change]:
    trace = sides.base.trace
    live = [each for each in constraints if each.enforcement != "unverified"]
    named = {want.name for each in live for want in declared(each, trace).wants}
    now = {check.tool: check for check in [*after.checks, *after.scripts]}
    for check in [*tools_found(trace, named), *scripts_found(trace, named)]:
        if check.status != "enforced":
            continue
        current = now.get(check.tool)
        if current and current.status == "enforced":
            if check.tool in specs(trace.tree):
                yield from _lost_rules(check, {rule for each in live for rule in each.rules}, sides)
        elif not check.declared:
            hops = [hop.place for hop in (current.evidence if current else [])]
            before = [hop.place for hop in check.evidence]
            place = sides.culprit(check.tool, (hops or before)[-1], hops, before)
            why = current.why if current else "No workflow runs it."
            message = (
                f"It could fail a pull request and no longer can; no constraint declares it. {why}"
            )
            yield Change("warning", check.tool, message, place)


def _lost_rules(check: FoundCheck, declared_rules: set[str], sides: Sides) -> Iterator[Change]:
    """Try each word on the changed lines of the tool's settings and route as a rule's name."""
    places = _changed_words(check, sides)
    words = [word for word in places if word not in declared_rules]
    if not words:
        return
    stand_in = Constraint(check.tool, "", "deterministic", check.evidence[-1].place)
    want = Want("tool", check.tool)
    files = filter(specs(sides.base.tree)[check.tool].handles, sides.base.tree.files)
    sample = list({posixpath.dirname(f): f for f in files if sides.moved(f) == f}.values())
    lost = []
    for word in words[:MAX_WORDS]:
        for path in sample[:MAX_FILES]:
            spot = Spot(want, word, path)
            seen = sides.head.cell(spot, stand_in).seen
            if seen and seen.cause == "rule-off" and not sides.base.cell(spot, stand_in).seen:
                lost.append(word)
                break
    if lost:
        message = f"This turns off {listed(lost, 'rule')}, which no constraint declares."
        yield Change("warning", check.tool, message, places[lost[0]])
    limits = []
    if len(words) > MAX_WORDS:
        limits.append(f"the first {MAX_WORDS} changed words")
    if len(sample) > MAX_FILES:
        limits.append(f"the first {MAX_FILES} folders")
    if limits:
        message = f"Undeclared rules may be lost unseen: only {' and '.join(limits)} were tried."
        yield Change("notice", check.tool, message, places[words[0]])


def _changed_words(check: FoundCheck, sides: Sides) -> dict[str, Place]:
    settings = sides.settings_changed(check.tool)
    call = check.evidence[-1]
    words: dict[str, Place] = {}
    for change in sides.diff:
        name = change.new or change.old or ""
        for hunk in change.hunks:
            if name in settings or (change.old == call.file and call.line in hunk.old):
                old = (sides.base.tree.line(Place(change.old or "", n)) for n in hunk.old)
                new = (sides.head.tree.line(Place(change.new or "", n)) for n in hunk.new)
                for word in _WORD.findall(" ".join([*new, *old])):
                    words.setdefault(word, Place(name, max(hunk.new.start, 1)))
    return words
