"""A limit that is loosened, a strict setting that is dropped, and code that coverage leaves out."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar

from harness.audit.changes import Change, Level
from harness.audit.leaks import Way, checks_of, leak
from harness.audit.weakening.losses import listed
from harness.audit.weakening.sides import Sides
from harness.errors import Place, Unreadable
from harness.text.regex import lazy
from harness.tools.base import Check, Undecided
from harness.tools.limits import Limit, Switch, limits, switches
from harness.tools.models.coverage.check import Coverage
from harness.trace.ci import Trace

T = TypeVar("T", Limit, Switch)
_TEST_CODE = lazy(r"(^|/)(_*(test|spec|mock)s?_*/|test_|conftest)|[._](test|spec|d|config)\.\w+$")


class Applied(NamedTuple, Generic[T]):
    """A limit or a strict setting, and the call that has it."""

    setting: T
    way: Way
    tool: str

    @property
    def places(self) -> list[Place]:
        return [*self.way.chain, *filter(None, [self.setting.place])]


def changes(sides: Sides) -> Iterator[Change]:
    base, head = _Calls(sides.base.trace), _Calls(sides.head.trace)
    yield from _loosened(sides, base.applied(limits), head)
    yield from _dropped(sides, base.applied(switches), head)
    yield from _unmeasured(sides, base.coverage, head.coverage)


class _Calls:
    """The tool calls that run on pull requests."""

    def __init__(self, trace: Trace) -> None:
        self.all = [(Way(r, c), c) for r in trace.routes if not r.off for c in checks_of(r)]
        self.coverage: dict[Coverage, Way] = {c: w for w, c in self.all if isinstance(c, Coverage)}

    def applied(self, read: Callable[[Check], list[T]]) -> list[Applied[T]]:
        found = []
        for way, check in self.all:
            with suppress(Unreadable, Undecided):
                if (settings := read(check)) and not check.incidental and _may_fail(way):
                    found += [Applied(setting, way, check.tool) for setting in settings]
        return found

    def ways(self, tool: str) -> list[Way]:
        return [way for way, check in self.all if check.tool == tool]

    def checks_with(self, tool: str) -> bool:
        return any(c.tool == tool and not c.incidental and _may_fail(way) for way, c in self.all)

    def still_runs(self, old: Applied[Limit]) -> bool:
        """The loss of a whole tool is reported as that. A coverage report is only its threshold."""
        tool = old.way.route.command.checks[0].tool
        return tool == "coverage" or self.checks_with(tool)


def _may_fail(way: Way) -> bool:
    """Whether the job fails when the call does."""
    return way.route.gate().fails is not False


def _loosened(sides: Sides, before: list[Applied[Limit]], head: _Calls) -> Iterator[Change]:
    after = head.applied(limits) if before else []
    told: dict[tuple[str, Place], dict[str, tuple[Limit, Limit | None]]] = {}
    for old in before:
        limit = old.setting
        if limit.value is None or not head.still_runs(old):
            continue
        successors = _successors(old, before, after)
        if not successors and limit.folder and not sides.head.tree.exists(limit.folder):
            continue  # it goes with its code
        values = {each.setting.value for each in _successors(old, before, before)}
        looser = [new for new in successors if not new.setting.is_as_strict_as(limit.value)]
        # Where several calls have a limit each, a number that only one of them had may change.
        changed = [new for new in looser if new.setting.value not in values]
        kept = any(new.setting.value == limit.value for new in successors)
        if len(looser) < len(successors) and (kept or not changed):
            continue
        new = next(iter(changed or looser), None)
        place = _culprit(sides, old, new.places if new else _chain(head, old))
        told.setdefault((old.tool, place), {})[limit.name] = limit, new and new.setting
    for (tool, place), pairs in told.items():
        unsure = all(new and new.value is None for _, new in pairs.values())
        message = " ".join(_sentence(tool, old, new) for old, new in pairs.values())
        lost = frozenset(_token(tool, old, new) for old, new in pairs.values())
        level: Level = "warning" if unsure else "failure"
        yield Change(level, tool, message, place, lost=lost, kind="thresholds")


def _token(tool: str, old: Limit, new: Limit | None) -> str:
    """With the new number in it, an approval does not cover a further loosening."""
    return f"limit:{tool}:{old.folder}:{old.name}:{new and new.value}"


def _successors(
    old: Applied[Limit], before: list[Applied[Limit]], after: list[Applied[Limit]]
) -> list[Applied[Limit]]:
    """The same limit at the head: for the same folder, or else for one that had none."""
    alike = [new for new in after if (new.tool, new.setting.name) == (old.tool, old.setting.name)]
    folders = {each.setting.folder for each in before if each.tool == old.tool}
    same = [new for new in alike if new.setting.folder == old.setting.folder]
    return same or [new for new in alike if new.setting.folder not in folders]


def _sentence(tool: str, old: Limit, new: Limit | None) -> str:
    what = f"The {'coverage threshold' if tool == 'coverage' else 'limit'} ({old.name})"
    if new is None:
        return f"{what} of {old.value:g} no longer applies."
    if new.value is None:
        return f"{what} was {old.value:g}, and is now known only at run time."
    return f"{what} goes from {old.value:g} to {new.value:g}."


def _dropped(sides: Sides, before: list[Applied[Switch]], head: _Calls) -> Iterator[Change]:
    after = head.applied(switches) if before else []
    told: set[str] = set()
    for old in before:
        name, value, written, _ = old.setting
        token = f"strict:{old.tool}:{name}:{value}"
        kept = any(new.tool == old.tool and new.setting.takes_in(name, value) for new in after)
        if not kept and token not in told and head.checks_with(old.tool):
            told.add(token)
            place = _culprit(sides, old, _chain(head, old))
            message = f"{old.tool} no longer runs with {name} (`{written}`)."
            yield Change("failure", old.tool, message, place, lost=frozenset({token}), kind="rules")


def _chain(head: _Calls, old: Applied[T]) -> list[Place]:
    """The route at the head that is most like the old one, to the line that stops it."""
    ways = head.ways(old.tool) or head.ways(old.way.route.command.checks[0].tool)
    if not ways:
        return []
    way: Way = max(ways, key=lambda each: each.route.job == old.way.route.job)
    note = leak(way, None, None)
    return [*way.chain, note.place] if note else list(way.chain)


def _culprit(sides: Sides, old: Applied[T], now: Sequence[Place]) -> Place:
    place = sides.culprit(old.tool, (now or old.places)[-1], now, old.places)
    if place.file in sides.by_new or place.file in sides.by_old:
        return place
    # The setting that turned it on stands in the runner's config.
    runner = old.way.route.command.checks[0].tool
    return sides.culprit(runner, place, now, old.places)


def _unmeasured(
    sides: Sides, before: dict[Coverage, Way], after: dict[Coverage, Way]
) -> Iterator[Change]:
    with suppress(Unreadable, Undecided):
        for new, way in after.items():
            alike = [c for c in before if (c.folder, c.endings) == (new.folder, new.endings)]
            if alike and _choice(new) not in map(_choice, alike):
                yield from _files_left_out(sides, alike, new, way)
            known = {pattern for old in alike for pattern, _ in old.unmeasured_lines()}
            for pattern, place in new.unmeasured_lines() if alike else ():
                if pattern not in known:
                    message = f"Coverage no longer counts lines that match `{pattern}`."
                    at = place or way.place
                    yield Change("warning", "coverage", message, at, kind="suppressions")


def _choice(check: Coverage) -> list[tuple[str, object]]:
    return [(setting.name, setting.raw) for setting in check.choice_of_files()]


def _files_left_out(
    sides: Sides, before: list[Coverage], new: Coverage, way: Way
) -> Iterator[Change]:
    lost: dict[Place, list[str]] = {}
    for path in sides.head.tree.under(new.folder):
        if not path.endswith(new.endings) or _TEST_CODE.search(path):
            continue
        was = (sides.by_new[path].old if path in sides.by_new else None) or path
        if (reason := new.unmeasured(path)) and not any(old.unmeasured(was) for old in before):
            lost.setdefault(reason.place or way.place, []).append(path)
    for blamed, files in lost.items():
        place = sides.culprit("coverage", blamed, way.chain, [])
        message = f"Coverage leaves out {listed(files)}."
        yield Change("warning", "coverage", message, place, kind="suppressions")
