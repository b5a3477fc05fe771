"""Weakening by an edit to the constraint itself."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import Any

from harness.audit.assessment import Spot
from harness.audit.changes import Change
from harness.audit.wants import declared
from harness.audit.weakening.losses import listed, tokens
from harness.audit.weakening.sides import Sides
from harness.errors import Place
from harness.formats.languages import alternatives
from harness.records.constraints import LEVELS, TOOL_CALL, Constraint


def successors(
    before: Sequence[Constraint], after: Sequence[Constraint], sides: Sides
) -> dict[str, Constraint]:
    """By each old id, the constraint that it became. One may be renamed, or move to YAML."""
    by_id = {new.id: new for new in after}
    found = {old.id: by_id.pop(old.id) for old in before if old.id in by_id}
    for old in before:
        for new in by_id.values() if old.id not in found else ():
            same_file = not old.from_markdown and sides.moved(old.place.file) == new.place.file
            if same_file or old.rule == new.rule or _replaces(old, new, sides):
                found[old.id] = by_id.pop(new.id)
                break
    return found


def _replaces(old: Constraint, new: Constraint, sides: Sides) -> bool:
    """flake8.yaml goes and ruff-check.yaml comes: one tool for another that CI did not run."""
    if not (old.tool and new.tool and old.enforcement == new.enforcement == "deterministic"):
        return False
    ran = sides.base.assess(new).working
    files = [{s.path for s in a.cells} for a in (sides.base.assess(old), sides.head.assess(new))]
    return not ran and bool(files[0] & files[1])


def tool_replaced(old: Constraint, new: Constraint, sides: Sides) -> bool:
    names = [
        {(want.kind, want.name) for want in declared(constraint, side.trace).wants}
        for constraint, side in ((old, sides.base), (new, sides.head))
    ]
    return bool(names[1] - names[0])


def weakened(
    old: Constraint, new: Constraint | None, held: Collection[Spot], sides: Sides
) -> Iterator[Change]:
    def failure(message: str, place: Place, spots: Iterable[Spot], mark: str = "") -> Change:
        lost = tokens(old, spots) or frozenset({f"{old.id}:{mark or message}"})
        return Change("failure", old.id, message, place, lost=lost)

    if not new:
        yield failure("The constraint is deleted.", old.place, held)
        return
    step = LEVELS.index(new.enforcement) - LEVELS.index(old.enforcement)
    if step < 0:
        message = f"The constraint is demoted from {old.enforcement} to {new.enforcement}."
        yield failure(message, new.place_of("enforcement"), held)
        return
    if "pr" in old.scope and "pr" not in new.scope:
        message = "The constraint no longer applies to pull requests."
        yield failure(message, new.place_of("scope"), held)
        return
    if TOOL_CALL in old.scope and TOOL_CALL not in new.scope:
        message = "The constraint no longer applies to an agent's tool calls."
        yield failure(message, new.place_of("scope"), (), "scope")
    if not step and old.check and not _checks_as_much(old, new, sides):
        yield failure("Its check is changed.", new.place_of("check"), (), f"check:{new.check}")
    prompts = [" ".join((each.prompt or each.rule).split()) for each in (old, new)]
    if not step and old.enforcement == "agent" and prompts[0] != prompts[1]:
        place = new.place_of("prompt" if new.prompt else "rule")
        yield failure("Its prompt is changed.", place, (), f"prompt:{prompts[1]}")
    gone = [rule for rule in old.rules if not any(_includes(kept, rule) for kept in new.rules)]
    if gone and not (new.rules and tool_replaced(old, new, sides)):
        spots = [spot for spot in held if spot.rule in gone]
        message = f"It loses {listed(gone, 'rule')} from its rules."
        yield failure(message, new.place_of("rules"), spots)
    if old.check.get("files") == "forbidden" and not _forbids_as_much(old.paths, new.paths):
        yield failure("Its paths are narrowed.", new.place_of("paths"), (), f"paths:{new.paths}")
    elif new.paths and old.paths != new.paths and (files := _files_lost(old, new, sides)):
        spots = [spot for spot in held if spot.path in files]
        message = f"Its paths no longer cover {listed(sorted(files))}."
        yield failure(message, new.place_of("paths"), spots)


def _forbids_as_much(old: Sequence[str], new: Sequence[str]) -> bool:
    """Such paths match no file, so only the globs themselves can be compared."""
    was, now = _exclusions_after(old), _exclusions_after(new)
    return all(glob in now and now[glob] <= later for glob, later in was.items())


def _exclusions_after(globs: Sequence[str]) -> dict[str, set[str]]:
    """The last match wins, so only a later exclusion takes anything from a glob."""
    return {
        glob: {later for later in globs[index:] if later[0] == "!"}
        for index, glob in enumerate(globs)
        if glob[0] != "!"
    }


def _includes(kept: str, rule: str) -> bool:
    """T20 takes in T201, but T does not take in TC001."""
    kept, rule = kept.upper(), rule.upper()
    return kept in (rule, "ALL") or bool(
        re.fullmatch(r"[A-Z]+\d+", rule) and re.fullmatch(re.escape(kept) + r"\d+", rule)
    )


def _files_lost(old: Constraint, new: Constraint, sides: Sides) -> set[str]:
    cells = sides.base.assess(old).cells if old.enforcement != "unverified" else {}
    files = {spot.path for spot in cells if spot.path and spot.path in sides.base.tree}
    if not any(spot.path for spot in cells):
        files = set(filter(old.covers, sides.base.tree.files))
    return {path for path in files if (now := sides.moved(path)) and not new.covers(now)}


def _checks_as_much(old: Constraint, new: Constraint, sides: Sides) -> bool:
    """The same check, which may excuse fewer known secrets, or stop more besides."""
    fewer = {*new.check.get("known", ())} <= {*old.check.get("known", ())}
    (was, stopped), (now, stops) = (_parts(each.check) for each in (old, new))
    as_wide = was == now or _ban_is_widened(old, new, sides)
    return fewer and as_wide and all(part in stops for part in stopped)


def _ban_is_widened(old: Constraint, new: Constraint, sides: Sides) -> bool:
    was, now = (each.check.get("imports", {}) for each in (old, new))
    if "from" not in was or "from" not in now:
        return False
    from harness.check.imports import ForbiddenImports

    before, after = (ForbiddenImports(each["from"], each["forbid"]) for each in (was, now))
    return after.takes_in(before, sides.head.tree)


def _parts(check: Mapping[str, Any]) -> tuple[dict[str, Any], list[Any]]:
    """Its fixed part, and a list in which each entry stops something on its own."""
    fixed = {key: value for key, value in check.items() if key != "known"}
    if "ast" in fixed:
        return {**fixed, "ast": None}, alternatives(fixed["ast"])
    if "forbid" in fixed.get("imports", {}):
        return {"imports": fixed["imports"]["from"]}, fixed["imports"]["forbid"]
    if "shell" in fixed:
        return {"shell": fixed["shell"].get("unless")}, fixed["shell"]["forbid"]
    return {**fixed, "also_change": None}, fixed.get("also_change", [])
