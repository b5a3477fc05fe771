"""The checks that a build would run, and what becomes of their failures."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from harness.errors import Place
from harness.repo.tree import Tree, per_tree
from harness.tools.base import Answer
from harness.tools.plugins import Plugin
from harness.tools.spec_registry import specs
from harness.trace.context import Context
from harness.trace.recording import record_program, record_tool
from harness.trace.replay import Note
from harness.trace.runners.common import despite_failure
from harness.trace.runners.jvm.checkstyle import only_warns
from harness.trace.runners.jvm.files import Files, nearest
from harness.trace.runners.jvm.settings import Setting, holding
from harness.trace.unknown_launcher import may_run

_IGNORED = "failure-ignored"


class Run(NamedTuple):
    """One goal or task in one module."""

    tool: str
    place: Place
    files: Files
    flaw: Note | None = None  # its cause is never-runs, failure-ignored or opaque

    @property
    def repairs(self) -> bool:
        return self.files.plugin.tasks == self.files.plugin.repairs


class Plan:
    """What one call of a build tool comes to."""

    def __init__(self) -> None:
        self.runs: list[Run] = []
        self.hidden: dict[Note, str] = {}  # build logic out of sight, and the tools that it may run
        self.commands: dict[Place, tuple[str, str]] = {}  # the folder and line of other programs
        self.others: list[str] = []  # the goals or tasks that are no known check
        self._groups: dict[tuple[bool, str, Note | None], _Group] = {}

    def add(self, run: Run) -> None:
        """Modules that fare alike share one command, so a large build stays quick to trace."""
        self.runs.append(run)
        key = (run.repairs, run.tool, run.flaw)
        self._groups.setdefault(key, _Group(run)).files.append(run.files)

    def act(self, context: Context, program: str) -> int:
        repairs_first = sorted(self._groups, key=lambda key: not key[0])
        statuses = [self._groups[key].act(context) for key in repairs_first]
        for note, tools in self.hidden.items():
            statuses.append(context.via(note.place).opaque(note.why, tools))
        for place, (folder, line) in self.commands.items():
            start = partial(Context.shell, script=line, place=place, lines=False)
            why = f"Whether {program} runs this command, and fails with it, is not followed."
            statuses.append(may_run(context.via(place).but(cwd=folder), why, start, anything=False))
        statuses += [record_program(context, [program, name]) for name in self.others]
        return despite_failure(statuses)


class _Group:
    def __init__(self, run: Run) -> None:
        self._run = run
        self.files: list[Files] = []

    def __call__(self, path: str) -> Answer | None:
        misses = []
        for files in self.files:
            if not (miss := files.miss(path)):
                return None
            misses.append(miss)
        return nearest(misses)

    def act(self, context: Context) -> int:
        tool, place, _, flaw = self._run
        spec = specs(context.tree)[tool]
        argv = [spec.programs[0], *" ".join(spec.subcommands[:1]).split()]
        argv += spec.rewrites[: self._run.repairs]
        context = context.via(place).but(handed=self)
        if not flaw:
            return record_tool(context, argv) or 0
        # The hop tells this command from the tool's other ones, even where they share a line.
        context = context.but(chain=(*context.chain, flaw.place))
        if flaw.cause == _IGNORED:
            return context.swallow(record_tool(context, argv) or 0, *flaw[:3])
        if context.replay.ghosts:
            record_tool(context.but(dead=context.dead or flaw), argv)
        return 0


@per_tree
def catalog(tree: Tree) -> list[tuple[str, Plugin]]:
    """Each tool with each of its plugins. One that is `inside` another tool takes on that one's."""
    known = specs(tree)
    found = []
    for tool in (name for name, entry in known.index.items() if "plugin" in entry):
        for plugin in known[tool].plugins:
            given = {key: value for key, value in plugin._asdict().items() if value}
            hosts = [
                each for name in plugin.inside if name in known for each in known[name].plugins
            ]
            found += [(tool, host._replace(**given)) for host in hosts or [plugin]]
    repairing = [(tool, _repairing(plugin)) for tool, plugin in found if plugin.repairs]
    return repairing + sorted(found, key=lambda pair: bool(pair[1].after))


def _repairing(plugin: Plugin) -> Plugin:
    under = ("process-sources",) if plugin.maven else ()
    return plugin._replace(tasks=plugin.repairs, under=under, variants=())


def skipped(place: Place, why: str, fix: str) -> Note:
    return Note(place, why, fix, "never-runs")


def ignored(place: Place, why: str, fix: str) -> Note:
    return Note(place, why, fix, _IGNORED)


def doubt(place: Place, why: str) -> Note:
    return Note(place, why, "Write it out plainly, or confirm it with `audit --prove`.", "opaque")


def worst(flaws: Iterable[Note | None]) -> Note | None:
    """What surely stops a check goes before what only may."""
    order = ("never-runs", _IGNORED, "opaque")
    return min(filter(None, flaws), key=lambda note: order.index(note.cause), default=None)


def is_set_up(plugin: Plugin, settings: Sequence[Setting]) -> bool:
    return not plugin.needs or bool(holding(settings, plugin.needs))


def has_files(tool: str, files: Files) -> bool:
    """A module with no tests, or no source of the tool's kind, checks nothing."""
    spec = specs(files.tree)[tool]
    paths = filter(spec.handles, files.tree.under(files.folder))
    if spec.role == "test" and not any(plugin.after for plugin in spec.plugins):
        return any(files.own(path) and files.is_test(path) for path in paths)
    return any(paths)


def flaws(
    plan: Plan, run: Run, plugin: Plugin, settings: Sequence[Setting]
) -> Iterator[Note | None]:
    """All that the spec's entries find in a run's settings."""
    if setting := holding(settings, plugin.skipped_with):
        yield blame(setting, f"{run.tool} does not run")
    if setting := holding(settings, plugin.exits_zero_with):
        yield blame(setting, f"{run.tool} does not fail the build", ignored)
    if setting := holding(settings, plugin.unknown_with):
        why = f"With `{setting.written}`, what fails {run.tool} cannot be told."
        yield doubt(setting.place, why)
    if (setting := holding(settings, plugin.needs)) and not setting.certain:
        yield doubt(setting.place, f"Whether `{setting.written}` applies cannot be told.")
    if run.tool == "checkstyle" and (place := only_warns(run.files, settings)):
        why = "Checkstyle's rules are only warnings, which do not fail the build."
        yield ignored(place, why, "Set `violationSeverity` to warning, or `maxWarnings` to 0.")
    for tool in plugin.after:
        before = [each for each in plan.runs if each.tool == tool]
        if all(each.flaw and each.flaw.cause == "never-runs" for each in before):
            why = f"{run.tool} has nothing to judge, because {tool} does not run."
            yield skipped(run.place, why, f"Run {tool} in the same call.")


def blame(setting: Setting, effect: str, kind: Callable[[Place, str, str], Note] = skipped) -> Note:
    if not setting.certain:
        why = f"`{setting.written}` is settled only at run time, and may mean that {effect}."
        return doubt(setting.place, why)
    fix = f"Remove `{setting.written}` at {setting.place}."
    return kind(setting.place, f"With `{setting.written}`, {effect}.", fix)
