"""Run the rules that are due. One that fails does not stop the next."""

import datetime
import os
import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from harness.agent.access import no_key
from harness.check.model import Skipped
from harness.errors import HarnessError, Unreadable, Warn
from harness.formats.globs import path_selector
from harness.gc.dismissals import load_dismissals
from harness.gc.files import unread
from harness.gc.gaps import gaps
from harness.gc.model import Found, GcFinding, NotRun, Sweep, SweepContext
from harness.records.gc_rules import GcRule, builtin_rules, load_gc_rules
from harness.records.gc_runs import Reported, Runs, local_data_branch, next_run, read_runs
from harness.records.reflections import load_reflections
from harness.records.settings import load_settings
from harness.repo.history import History
from harness.repo.tree import Tree, WorkTree
from harness.text.secrets import redact

if TYPE_CHECKING:
    from harness.agent.session import Session

# Each module has `sweep(context)`. A new one also gets its sentence in `gc_rules.BUILTINS`.
MODULES = {
    "stale-references": "references",
    "dead-config": "dead_config",
    "suppression-growth": "suppressions",
    "agent-file-health": "agent_files",
    "harness-health": "health",
}


def open_context(tree: Tree, runs: Runs | None) -> SweepContext:
    today = datetime.datetime.now(datetime.UTC).date()
    return SweepContext(tree, History(tree), load_settings(tree), today, runs)


def local_context(root: Path, warn: Warn) -> SweepContext:
    """The work tree, and the published runs as far as this clone knows them."""
    try:
        runs = read_runs(branch) if (branch := local_data_branch(root)) else None
    except Unreadable as error:
        warn(f"{error} Every rule counts as due.")
        runs = None
    return open_context(WorkTree(root), runs)


def sweep(context: SweepContext, *, everything: bool = False) -> Sweep:
    """Raises InvalidInput when the rules or the dismissals cannot be read."""
    declared, dismissals = load_gc_rules(context.tree), load_dismissals(context.tree)
    result = Sweep(declared or builtin_rules())
    with Runner(context) as runner:
        for rule in result.rules:
            if declared and not everything and (why := _why_not_due(rule, context)):
                result.skipped.append(Skipped(rule.id, why))
                result.not_due.add(rule.id)
                continue
            try:
                found = runner.run(rule)
            except NotRun as stop:
                result.skipped.append(Skipped(rule.id, redact(str(stop)), stop.error))
                continue
            result.ran.append(rule.id)
            result.found += (each for each in found if each.shown.key not in dismissals)
            result.dismissed += (each.shown for each in found if each.shown.key in dismissals)
    if runner.session:
        result.agent_runs += runner.session.runs
        result.warnings += runner.session.warnings
    result.warnings += unread(context.tree)
    result.gaps = gaps(load_reflections(context.tree).entries, declared)
    return result


def find_by_key(context: SweepContext, key: str) -> Reported | None:
    """Among the published findings, and then rule by rule, the cheapest first."""
    published = (finding for last in (context.runs or {}).values() for finding in last.findings)
    if finding := next((each for each in published if each.key == key), None):
        return finding
    rules = load_gc_rules(context.tree) or builtin_rules()
    with Runner(context) as runner:
        for rule in sorted(rules, key=lambda rule: (not rule.builtin, not rule.command)):
            with suppress(NotRun):
                if finding := next((f.shown for f in runner.run(rule) if f.shown.key == key), None):
                    return finding
    return None


def on_schedule(rule: GcRule, context: SweepContext) -> bool:
    due = next_run(rule, context.runs or {})
    return due is not None and due <= context.today


def _why_not_due(rule: GcRule, context: SweepContext) -> str:
    """A deterministic rule that left findings runs each time, so that a repair is seen at once."""
    runs = context.runs or {}
    if (due := next_run(rule, runs)) is None:
        return "it is a manual rule, which runs only with --all."
    if due <= context.today or (rule.enforcement == "deterministic" and runs[rule.id].findings):
        return ""
    return f"it ran on {runs[rule.id].date}, and is not due until {due}. --all runs it now."


class Runner(ExitStack):
    def __init__(self, context: SweepContext) -> None:
        super().__init__()
        self._context = context
        self.session: Session | None = None  # once an agent's rule has run

    def run(self, rule: GcRule) -> list[Found]:
        """In order of place, each once. Raises NotRun."""
        try:
            findings = self._findings(rule)
        except NotRun:
            raise
        except HarnessError as error:
            raise NotRun(" ".join(str(error).splitlines())) from None
        except Exception as error:
            if os.environ.get("HARNESS_DEBUG"):
                raise
            raise NotRun(f"it crashed ({type(error).__name__}: {error}).") from None
        selects = path_selector(rule.paths)
        found = (
            Found(rule, each, each.reported(rule.id))
            for each in dict.fromkeys(findings)
            # A command that names no file is reported at its rule.
            if not rule.paths or selects(each.file) or each.file == rule.place.file
        )
        return sorted(found, key=lambda each: each.shown)

    def _findings(self, rule: GcRule) -> list[GcFinding]:
        if rule.enforcement == "unverified":
            raise NotRun("it is unverified, so nothing runs it.", error=False)
        if rule.builtin:
            module = import_module(f"harness.gc.rules.{MODULES[rule.builtin]}")
            with _time_limit(self._context.settings.command_timeout):
                return list(module.sweep(self._context))
        if rule.enforcement == "deterministic":
            from harness.gc.rules.commands import run_command

            return run_command(rule, self._context)
        if reason := no_key():
            raise NotRun(f"an agent runs it, and {reason}.", error=False)
        from harness.agent.session import Session
        from harness.gc.rules.agent import run_agent

        tree, settings = self._context.tree, self._context.settings
        self.session = self.session or self.enter_context(Session(tree, settings))
        return run_agent(rule, self._context, self.session)


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    """A signal also stops a regular expression. Only a Unix main thread can have one."""
    if not hasattr(signal, "setitimer") or threading.current_thread() != threading.main_thread():
        yield
        return

    def stop(*_: object) -> None:
        advice = "Raise command_timeout in .harness/config.yaml."
        raise NotRun(f"it timed out after {seconds:g} s. {advice}")

    earlier = signal.signal(signal.SIGALRM, stop)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, earlier)
