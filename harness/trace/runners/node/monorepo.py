"""turbo and lerna: one task across a workspace's packages."""

import posixpath
from collections.abc import Sequence

from harness.formats.documents import Document, as_dict, as_strings, read_json
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.runners.common import (
    Budget,
    despite_failure,
    find_up,
)
from harness.trace.runners.node.packages import (
    Package,
    computed_script,
    package_at,
    run_script,
    select,
    workspace,
)

_TURBO = {"--filter", "-F", "--concurrency", "--cache-dir", "--output-logs", "--log-order", "--cwd"}
_TURBO |= {"--env-mode", "--ui", "--token", "--team", "--api", "--cache", "--log-prefix"}
_TURBO_COMMANDS = ("prune", "login", "link", "daemon", "gen", "ls", "telemetry", "query", "info")
_LERNA = {"--scope", "--ignore", "--concurrency", "--loglevel", "--npm-client"}


def run(context: Context, argv: list[str]) -> int:
    return (_turbo if argv[0] == "turbo" else _lerna)(context, argv[1:])


def _turbo(context: Context, words: list[str]) -> int:
    arguments = Arguments(words, _TURBO)
    tasks = arguments.operands[arguments.operands[:1] == ["run"] :]
    if not tasks or arguments.operands[0] in _TURBO_COMMANDS or arguments.has("--dry", "--dry-run"):
        return 0
    context = context.cd(arguments.value("--cwd") or ".")
    root, members = workspace(context.tree, context.cwd)
    path = find_up(context.but(cwd=root), ["turbo.json", "turbo.jsonc"])
    config, top = path and read_json(context.tree, path), package_at(context.tree, root)
    if not config or not top:
        return context.broken("There is no turbo.json for this command.")
    if COMPUTED in "".join(tasks):
        return computed_script(context, [top, *members])
    filters = arguments.values("--filter", "-F")
    if not filters and context.cwd != root:
        filters = ["."]
    graph = _TurboGraph(context, config, top, members, only=arguments.has("--only"))
    chosen = select([top, *members], filters, context.cwd)
    wanted = [pair for task in tasks for pair in graph.resolve(task, chosen)]
    return despite_failure(graph.run(package, task, arguments.rest) for package, task in wanted)


class _TurboGraph:
    def __init__(
        self, context: Context, config: Document, top: Package, members: list[Package], only: bool
    ) -> None:
        self._context = context
        self._tasks = as_dict(config.get("tasks") or config.get("pipeline"))
        self._top = top
        self._members = members
        self._only = only
        self._status: dict[tuple[str, str], int] = {}
        self._budget = Budget()

    def resolve(self, task: str, packages: list[Package]) -> list[tuple[Package, str]]:
        owner, _, name = task.rpartition("#")
        if owner:
            named = [self._top] if owner == "//" else [p for p in self._members if p.name == owner]
            return [(package, name) for package in named]
        rooted = f"//#{name}" in self._tasks or not self._members
        return [(p, name) for p in packages if p is not self._top or rooted]

    def run(self, package: Package, task: str, args: Sequence[str] = (), depth: int = 0) -> int:
        key = (package.folder, task)
        if key not in self._status:
            self._status[key] = 0
            self._budget.spend(self._context.place, depth=depth)
            needs = [] if self._only else self._needs(package, task)
            status = despite_failure(self.run(*need, depth=depth + 1) for need in needs)
            if not status and task in package.scripts:
                status = run_script(self._context, package, task, args)
            self._status[key] = status
        return self._status[key]

    def _needs(self, package: Package, task: str) -> list[tuple[Package, str]]:
        owner = "//" if package is self._top else package.name
        settings = as_dict(self._tasks.get(f"{owner}#{task}", self._tasks.get(task)))
        own = read_json(self._context.tree, posixpath.join(package.folder, "turbo.json"))
        if own and package is not self._top:
            settings = settings | as_dict(own.get("tasks", task))
        needs = []
        for need in as_strings(settings.get("dependsOn")):
            if need.startswith("^"):
                needs += [(p, need[1:]) for p in self._members if package.depends_on(p)]
            else:
                needs += self.resolve(need, [package])
        return needs


def _lerna(context: Context, words: list[str]) -> int:
    arguments = Arguments(words, _LERNA)
    command, *rest = [*arguments.operands, *arguments.rest] or [""]
    filters = arguments.values("--scope") + ["!" + name for name in arguments.values("--ignore")]
    if command not in ("run", "exec") or not rest:
        return 0
    packages = select(workspace(context.tree, context.cwd)[1], filters, context.cwd)
    if arguments.has("--no-private"):
        packages = [package for package in packages if not package.document.get("private")]
    if command == "exec":
        inner = (context.but(cwd=package.folder) for package in packages)
        return despite_failure(c.shell(" ".join(rest), c.place, lines=False) for c in inner)
    return despite_failure(
        run_script(context, package, name, rest[1:])
        for name in rest[0].split(",")
        for package in packages
        if name in package.scripts or COMPUTED in name
    )
