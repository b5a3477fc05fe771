"""For one constraint: which of its rules fail a pull request, in which of its files."""

import copy
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import NamedTuple, Self

from harness.audit.leaks import Way, is_alike_for_all, leak, ways_to
from harness.audit.likely import Likely
from harness.audit.wants import Want, declared, declared_tests
from harness.errors import Place, Unreadable, suggest
from harness.formats.globs import expand_braces, fixed_starts
from harness.formats.languages import LANGUAGES
from harness.records.constraints import TOOL_CALL, Constraint
from harness.repo.tree import Tree
from harness.text.regex import lazy
from harness.tools.base import Check
from harness.tools.spec_registry import Specs, specs
from harness.trace.ci import Trace, is_workflow
from harness.trace.replay import Note
from harness.trace.routes import Route

# When every route leaks, the one that comes nearest to working is the one to report.
NEAREST_FIRST = (
    *("opaque", "failure-ignored", "cannot-fail", "rule-off", "never-runs", "not-on-pr"),
    *("paths-uncovered", "not-run", "broken-reference"),
)
MAX_SPOTS = 200_000  # the rules of one family times its files
MANY_WAYS = 8
VERY_MANY_WAYS = 32
# An option that may choose rules, or another config file.
_RULE_OPTION = lazy(
    r"(?<!\S)-[cpDWAde]\b|(?<!\S)--[\w-]*"
    r"(select|ignore|enable|disable|rule|config|rc|strict|warn|allow|deny|isolated|project)"
)
_SCRIPT = (*LANGUAGES["javascript"], *LANGUAGES["typescript"])
_ENDINGS = {"python": (".py", ".pyi"), "javascript": _SCRIPT, "typescript": _SCRIPT, "go": (".go",)}


class Spot(NamedTuple):
    want: Want
    rule: str | None
    path: str | None  # None when the check is not about particular files


class Cell(NamedTuple):
    """What happens to a violation at one spot."""

    way: Way | None
    seen: Note | None  # how it gets through the routes that can be followed; None if it does not
    hidden: tuple[Route, ...] = ()  # what cannot be followed, and may catch it all the same

    @property
    def chain(self) -> tuple[Place, ...]:
        return self.way.chain if self.way else ()

    @property
    def leak(self) -> Note | None:
        if not self.seen or not self.hidden:
            return self.seen
        command = self.hidden[0].command
        fix = "Run the check in a step that can be read here, or confirm it by hand."
        return Note(command.chain[-1], command.why, fix, "opaque")


class Assessment:
    def __init__(
        self, cells: dict[Spot, Cell], problem: Note | None = None, imagined: bool = False
    ) -> None:
        self.cells, self.problem = cells, problem
        self.imagined = imagined  # no file matches `paths`, so a new one stands in

    @cached_property
    def working(self) -> dict[Spot, Way]:
        """The spots at which a violation fails, each with the way by which it does."""
        return {spot: cell.way for spot, cell in self.cells.items() if cell.way and not cell.seen}


class Assessor:
    def __init__(self, trace: Trace, *, seeks_hidden: bool = True) -> None:
        """Without `seeks_hidden` it tells only what is enforced, not unknown from unenforced."""
        self.trace = trace
        self._seeks_hidden = seeks_hidden
        self.tree = trace.tree
        self.specs = specs(trace.tree)
        self._ways: dict[tuple[Want, tuple[str, ...]], list[Way]] = {}
        self._hidden: dict[Want, tuple[Route, ...]] = {}
        self._cells: dict[tuple[Spot, int], Cell] = {}  # with the id of a list in `_ways`
        self._last: dict[int, Way] = {}  # by the id of a list in `_ways`
        self._likely: dict[int, Likely] = {}  # the same
        self._files: dict[tuple[str, ...], list[str]] = {}
        self._done: dict[str, tuple[Constraint, Assessment]] = {}  # the last of each id

    def beside(self, tree: Tree) -> Self:
        """The same trace and the same answers, with another `tree` for its callers to read."""
        twin = copy.copy(self)
        twin.tree = tree
        return twin

    def assess(self, constraint: Constraint) -> Assessment:
        done = self._done.get(constraint.id)
        if not done or done[0] != constraint or done[0].lines != constraint.lines:
            done = self._done[constraint.id] = constraint, self._assess(constraint)
        return done[1]

    def _assess(self, constraint: Constraint) -> Assessment:
        wants, problem = declared(constraint, self.trace)
        if problem:
            return Assessment({}, problem)
        self._last.clear()
        cells: dict[Spot, Cell] = {}
        if constraint.paths not in self._files:
            near = self.trace.tree.at_or_under(fixed_starts(constraint.paths) or [""])
            self._files[constraint.paths] = list(filter(constraint.covers, near))
        matching = self._files[constraint.paths]
        for want in wants:
            files = self._subject(constraint, want, matching)
            rules = constraint.rules if want.kind == "tool" else ()
            for rule in rules or (None,):
                cells |= self._rule_cells(want, rule, files, constraint)
        if not cells:
            tools = " or ".join(map(str, wants))
            why = f"No file in the constraint's paths is of a kind that {tools} checks."
            at = constraint.place_of("paths")
            return Assessment({}, Note(at, why, f"Correct the paths at {at}.", "paths-uncovered"))
        imagined = bool(constraint.paths) and not matching
        return Assessment(_relevant(cells), imagined=imagined)

    def _rule_cells(
        self, want: Want, rule: str | None, files: Sequence[str | None], constraint: Constraint
    ) -> dict[Spot, Cell]:
        ways = self.ways(want, constraint)
        if files and ways and is_alike_for_all(ways[0]) and not leak(ways[0], None, rule):
            return dict.fromkeys((Spot(want, rule, path) for path in files), Cell(ways[0], None))

        def cells(rules: Sequence[str | None]) -> dict[Spot, Cell]:
            spots = (Spot(want, each, path) for each in rules for path in files)
            return {spot: self._kept_cell(spot, ways, constraint) for spot in spots}

        whole = cells([rule])
        off = next((c.way for c in whole.values() if c.seen and c.seen.cause == "rule-off"), None)
        # A family that is not wholly on may be on in part.
        members = off.check.members(rule) if rule and off and off.check else []
        return cells(members) if 1 < len(members) <= MAX_SPOTS // max(len(files), 1) else whole

    def ways(self, want: Want, constraint: Constraint) -> list[Way]:
        hooks = _hook_scopes(constraint)
        if (want, hooks) not in self._ways:
            in_ci = self.trace.routes if constraint.scope != (TOOL_CALL,) else []
            routes = [*in_ci, *(r for scope in hooks for r in self.trace.hooks(scope))]
            self._ways[want, hooks] = ways_to(want, routes, self.trace.tree)
        return self._ways[want, hooks]

    def cell(self, spot: Spot, constraint: Constraint) -> Cell:
        return self._kept_cell(spot, self.ways(spot.want, constraint), constraint)

    def _kept_cell(self, spot: Spot, ways: list[Way], constraint: Constraint) -> Cell:
        key = (spot, id(ways))
        if not (cell := self._cells.get(key)):
            cell = self._cells[key] = self._cell(spot, ways)
        return cell if cell.way else cell._replace(seen=_not_run(spot.want, constraint, self.specs))

    def _cell(self, spot: Spot, ways: list[Way]) -> Cell:
        leaks: list[tuple[Way, Note]] = []
        for way in self._guesses(ways, spot.path):
            if not leak(way, spot.path, spot.rule):
                self._last[id(ways)] = way
                return Cell(way, None)
        for way in ways:
            if not (found := leak(way, spot.path, spot.rule)):
                self._last[id(ways)] = way
                return Cell(way, None)
            leaks.append((way, found))
        if spot.want not in self._hidden:
            only_hooks = spot.want.kind == "harness" and {*spot.want.args} <= {TOOL_CALL, "base"}
            seeks = self._seeks_hidden and not only_hooks
            places = hiding_places(self.trace, spot.want, ways) if seeks else ()
            self._hidden[spot.want] = tuple(places)
        closest, note = nearest(leaks) if leaks else (None, None)
        hidden = self._hidden[spot.want]
        if closest and note and note.cause == "rule-off" and not _sets_rules(closest.route):
            # The settings have it off, so they do for any other call that does not overrule them.
            hidden = tuple(filter(_sets_rules, hidden))
        return Cell(closest, note, hidden)

    def _guesses(self, ways: list[Way], path: str | None) -> Iterator[Way]:
        """In a monorepo each folder has its own call. A file's is most likely the last file's."""
        if len(ways) > MANY_WAYS and (last := self._last.get(id(ways))):
            yield last
        if len(ways) > VERY_MANY_WAYS and path:
            if id(ways) not in self._likely:
                self._likely[id(ways)] = Likely(ways)
            yield from self._likely[id(ways)].ways(path)

    def _subject(
        self, constraint: Constraint, want: Want, matching: list[str]
    ) -> list[str] | list[None]:
        """Of the files that match a constraint's paths, those that it covers for this check."""
        spec = self.specs[want.name] if want.kind == "tool" else None
        endings = spec.endings if spec else _endings(constraint)
        handles = spec.handles if spec else lambda path: path.endswith(endings or "")
        files = list(filter(handles, matching)) if spec or endings else matching
        if spec and spec.also:
            ways = self.ways(want, constraint)
            others = [path for path in matching if path.endswith(spec.also)]
            if not any(_read_by(ways, files)) and any(_read_by(ways, others)):
                files = others
        if "shell" in constraint.check:
            return [None]
        if constraint.paths:
            return files if matching else _imagine(constraint, endings, handles)
        if want.kind == "harness" and "command" not in constraint.check:
            return files or [None]
        if not spec or is_workflow(want.within) or not (ways := self.ways(want, constraint)):
            return [None]
        live = [way for way in ways if not way.route.off] or ways
        if any(way.check and not way.check.lists_files for way in live):
            return [None]
        in_ci = [way.check for way in live if way.check]
        named = declared_tests(constraint, self.trace, in_ci, files)
        return named or list(_read_by(live, files)) or files or [None]


def nearest(leaks: list[tuple[Way, Note]]) -> tuple[Way, Note]:
    return min(leaks, key=lambda pair: NEAREST_FIRST.index(pair[1].cause))


def _sets_rules(route: Route) -> bool:
    command = route.command
    text = command.mentions if command.kind == "opaque" else " ".join(command.argv)
    return text is None or bool(_RULE_OPTION.search(text))


def _reads(check: Check, path: str) -> bool:
    try:
        return check.reads(path)
    except Unreadable:
        return True


def _read_by(ways: list[Way], files: list[str]) -> Iterator[str]:
    checks = dict.fromkeys(way.check for way in ways if way.check)
    likely = Likely(ways) if len(ways) > VERY_MANY_WAYS else None
    for path in files:
        first = [way.check for way in likely.ways(path) if way.check] if likely else ()
        for check in chain(first, checks):
            if _reads(check, path):
                yield path
                break


def _hook_scopes(constraint: Constraint) -> tuple[str, ...]:
    """A local hook is enough only for a constraint that does not claim pull requests."""
    moment = "command" if "shell" in constraint.check else "edit"
    scopes = tuple(moment if scope == TOOL_CALL else scope for scope in constraint.scope)
    return () if "pr" in scopes else scopes


def _endings(constraint: Constraint) -> tuple[str, ...]:
    if "imports" in constraint.check:
        return (*_ENDINGS["python"], *_SCRIPT, ".go")
    return _ENDINGS.get(str(constraint.check.get("language")), ())


def _imagine(
    constraint: Constraint, endings: tuple[str, ...], handles: Callable[[str], bool]
) -> list[str]:
    name = "new" + "".join(endings[:1])
    patterns = (each for pattern in constraint.paths for each in expand_braces(pattern))
    stems = (re.sub(r"\*+", "new", p.replace("**/", "")).strip("/") for p in patterns)
    candidates = (path for stem in stems for path in (stem, f"{stem}/{name}"))
    fitting = (p for p in candidates if constraint.covers(p) and handles(p))
    return [path for path in [next(fitting, "")] if path]


def _relevant(cells: dict[Spot, Cell]) -> dict[Spot, Cell]:
    """Leave out what a `tool` that stands for several checks does not ask of each."""
    wants = dict.fromkeys(spot.want for spot in cells)
    if len(wants) == 1:
        return cells
    scripts = {s: c for s, c in cells.items() if s.want.kind == "script"}
    if any(c.seen and c.seen.cause in ("not-run", "not-on-pr") for c in scripts.values()):
        return scripts
    if first := next((spot.want for spot in cells if spot.rule), None):
        # A rule belongs to the tool that enforces it, else to the first.
        owners = {spot[:2] for spot, cell in cells.items() if spot.rule and not cell.seen}
        unowned = {spot.rule for spot in cells if spot.want == first} - {rule for _, rule in owners}
        owners |= {(first, rule) for rule in unowned}
        return {s: c for s, c in cells.items() if (s.want, s.rule) in owners}
    # A script fails through its tools, so they speak for it.
    with_tools = {want.within for want in wants}
    return {s: c for s, c in cells.items() if s.want.name not in with_tools or c.seen}


def _not_run(want: Want, constraint: Constraint, tools: Specs) -> Note:
    place = constraint.place_of("tool" if constraint.tool else "enforcement")
    if want.kind == "workflow":
        why = f"{want.name} has no step that checks anything on a pull request."
        return Note(place, why, f"Add the check to {want.name}.", "not-run")
    command = tools[want.name].command if want.kind == "tool" else str(want)
    fix = f"Add a step that runs `{command}` to a workflow on `pull_request`."
    if constraint.scope == (TOOL_CALL,):
        why = "No PreToolUse hook in .claude/settings.json runs `harness check --hook`."
        return Note(place, why, "Run `harness init` to add the hook.", "not-run")
    if want.kind == "harness":
        fix = "Run `harness init` to add the pull request workflow."
    elif want.kind == "program" and not want.args:
        fix += suggest(want.name, tools)
    return Note(place, f"No workflow runs {want}.", fix, "not-run")


def _mentioned(want: Want, text: str, tools: Specs) -> bool:
    names = [want.name.rpartition("/")[2]]
    if want.kind == "tool":
        spec = tools[want.name]
        shared = spec.programs[0] in ("go", "cargo") or bool(spec.subcommands)
        names += [" ".join(spec.command.split()[:2])] if shared else spec.programs
        if not any(name.partition(" ")[0] in text for name in names):
            return False
        others = set(tools) - set(names)
        # `ruff format` names another tool, although it starts with this one's program.
        own = "|".join(dict.fromkeys(re.findall(r"\w+", " ".join(names))))
        with_next = rf"\b({own})(?=[-\s](\w[\w-]*))"
        text = re.sub(with_next, lambda m: "" if f"{m[1]}-{m[2]}" in others else m[0], text)
    pattern = "|".join(map(re.escape, names))
    return bool(re.search(rf"(?<![\w.])({pattern})(?![\w/]|\.\w)", text))


def hiding_places(trace: Trace, want: Want, ways: list[Way]) -> Iterator[Route]:
    """What runs on pull requests, cannot be followed, and may run this check.

    Where a pull request workflow visibly calls the check, that call is taken to be the one meant,
    and only something that names the check can hide another.
    """
    visible = any(way.route.trigger and not way.route.trigger.off for way in ways)
    for route in trace.routes:
        command = route.command
        if command.kind != "opaque" or route.off:
            continue
        if want.kind == "workflow":
            relevant = any(place.file == want.name for place in command.chain)
        elif command.mentions is None:
            relevant = not visible
        else:
            relevant = _mentioned(want, command.mentions, specs(trace.tree))
        if relevant and route.gate().fails is not False:
            yield route
