"""Every known tool and check script that the repository shows, declared or not."""

import re
from collections.abc import Iterator
from functools import partial

from harness.audit.assessment import NEAREST_FIRST, hiding_places, nearest
from harness.audit.leaks import Way, checks_of, leak, script_flaw
from harness.audit.model import CheckStatus, FoundCheck
from harness.audit.verdicts import evidence
from harness.audit.wants import Want, is_check_script
from harness.errors import Place, Unreadable
from harness.formats.documents import read_ini, read_json, read_toml
from harness.formats.globs import glob
from harness.repo.fetched import origin
from harness.repo.tree import Tree, per_tree
from harness.text.regex import lazy
from harness.tools.base import COMPUTED
from harness.tools.spec_registry import specs
from harness.trace.ci import Trace
from harness.trace.replay import Note

Finding = tuple[CheckStatus, str, tuple[Place, ...]]
_ASIDE = lazy(r"^\.|(?:^|/)_*(?:tests?|docs?|examples?|bench\w*|scripts|playground|fixtures)_*/")


def tools_found(trace: Trace, declared: set[str]) -> list[FoundCheck]:
    ways: dict[str, list[Way]] = {}
    for route in sorted(trace.routes, key=lambda route: (bool(route.off), route.restricted)):
        for check in checks_of(route):
            if not check.incidental:
                ways.setdefault(check.tool, []).append(Way(route, check))
    idle = _Idle(trace)
    found = []
    for tool in specs(trace.tree):
        finding = _run(trace.tree, tool, ways[tool]) if tool in ways else None
        if not finding or finding[0] == "advisory":
            finding = _out_of_sight(trace, tool, ways.get(tool, []), idle) or finding
        if finding:
            status, why, places = finding
            why = why.replace(COMPUTED, "…")
            hops = evidence(trace.tree, places)
            found.append(FoundCheck(tool, status, tool in declared, why, hops))
    return found


def is_main_source(path: str) -> bool:
    return "/" in path and not _ASIDE.search(path)


def missing_roles(tree: Tree, checks: list[FoundCheck]) -> list[str]:
    """Which of tests and linting no known check enforces. A coverage threshold runs no test."""
    working = (check.tool for check in checks if check.status in ("enforced", "external"))
    roles = {specs(tree)[tool].role for tool in working if tool != "coverage"}
    return [role for role in ("test", "lint") if role not in roles]


def _run(tree: Tree, tool: str, ways: list[Way]) -> Finding | None:
    leaks: list[tuple[Way, Note]] = []
    for way in ways:
        if not (note := tool_leak(tree, tool, way)):
            return "enforced", "", way.chain
        leaks.append((way, note))
    way, note = nearest(leaks)
    status: CheckStatus = "unknown" if note.cause == "opaque" else "advisory"
    return status, note.why, (*way.chain, note.place)


def tool_leak(tree: Tree, tool: str, way: Way) -> Note | None:
    """None when some finding of this call fails the pull request."""
    if note := leak(way, None, None):
        return note
    if way.route.command.cwd == COMPUTED:
        why = "It runs in a folder that is not part of the repository."
        return Note(way.place, why, cause="opaque")
    # It could fail; make sure that there is a file which it would fail on.
    notes: dict[str, Note] = {}
    files = list(filter(specs(tree)[tool].handles, tree.files))
    # One from the main source goes first: to rule out another, a tool may follow every import.
    halves = files[len(files) // 2 :] + files[: len(files) // 2]
    likely = next(filter(is_main_source, halves), None)
    if likely and not leak(way, likely, None):
        return None
    for path in files:
        note = leak(way, path, None)
        if not note or note.cause == "opaque":
            return None
        notes.setdefault(note.cause, note)
    also = specs(tree)[tool].also
    if any(not leak(way, path, None) for path in tree.files if path.endswith(also)):
        return None
    return min(notes.values(), key=lambda n: NEAREST_FIRST.index(n.cause), default=None)


def _out_of_sight(trace: Trace, tool: str, ways: list[Way], idle: "_Idle") -> Finding | None:
    if chain := idle.external.get(tool):
        return "external", "pre-commit.ci runs it, outside GitHub Actions.", chain
    place = None if ways else idle.local.get(tool) or _config(trace.tree, tool)
    if not ways and not place:
        return None
    hidden = hiding_places(trace, Want("tool", tool), ways)
    if route := next((each for each in hidden if not ways or each.command.mentions), None):
        return "unknown", route.command.why, route.command.chain
    return ("configured", "It is set up, but no workflow reaches it.", place) if place else None


class _Idle:
    """The tools that hooks and package scripts would run."""

    def __init__(self, trace: Trace) -> None:
        self.local: dict[str, tuple[Place, ...]] = {}
        self.external: dict[str, tuple[Place, ...]] = {}
        if any(name.startswith((".pre-commit-config", "prek.toml")) for name in _top(trace.tree)):
            self._pre_commit(trace)
        if any(name in _top(trace.tree) for name in ("package.json", "lefthook.yml")):
            for route in trace.hooks("commit"):
                for check in route.command.checks:
                    self.local.setdefault(check.tool, route.command.chain)

    def _pre_commit(self, trace: Trace) -> None:
        from harness.trace.hooks import all_pre_commit_hooks, pre_commit_ci

        sign = pre_commit_ci(trace.tree)
        for found, start in ((self.local, Place(".pre-commit-config.yaml")), (self.external, sign)):
            if start:
                run = partial(all_pre_commit_hooks, service=found is self.external)
                for command in trace.follow(run, start, thorough=False).commands.values():
                    for check in command.checks:
                        found.setdefault(check.tool, command.chain[found is self.local :])


@per_tree
def _top(tree: Tree) -> list[str]:
    return [name for name in tree.files if "/" not in name or name.startswith(".github/")]


def _config(tree: Tree, tool: str) -> tuple[Place, ...] | None:
    for config in specs(tree).index[tool].get("config", ()):
        name, _, section = config.partition("#")
        start = re.split(r"[*?{\[]", name)[0]
        alike = (path for path in _top(tree) if path.startswith(start))
        matching = (path for path in alike if glob(name).fullmatch(path))
        for path in [name] * (name in tree) if start == name else matching:
            if not section:
                return (Place(path),)
            reader = {"toml": read_toml, "json": read_json}.get(path.rpartition(".")[2], read_ini)
            keys = [section] if reader is read_ini else section.split(".")
            try:
                if (document := reader(tree, path)) and document.get(*keys) is not None:
                    return (document.place(*keys),)
            except Unreadable:
                continue
    return None


def scripts_found(trace: Trace, declared: set[str]) -> Iterator[FoundCheck]:
    """The repository's own check scripts that can fail a pull request and wrap no known tool."""
    wrappers = {key for r in trace.routes if r.command.kind == "tool" for key in r.command.within}
    listed: set[str] = set()
    for route in trace.routes:
        command = route.command
        if route.off or not is_check_script(trace.tree, command):
            continue
        path = command.argv[0]
        nested = any(("script", other) in command.within for other in listed)
        if (
            path in listed
            or nested
            or ("script", path) in wrappers
            or path not in trace.tree
            or origin(path)
        ):
            continue
        if route.gate().fails and not script_flaw(route, trace.tree):
            listed.add(path)
            plain = [word for word in command.argv[1:4] if re.fullmatch(r"[\w=-]+", word)]
            line = " ".join([path if "/" in path else f"./{path}", *plain])
            chain = evidence(trace.tree, command.chain)
            yield FoundCheck(line, "enforced", path in declared, evidence=chain)
