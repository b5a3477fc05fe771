"""turbo, lerna and nx: one task across a workspace's packages."""

import posixpath
from collections.abc import Sequence

from harness.formats.documents import Document, as_dict, as_list, as_strings, read_json
from harness.formats.globs import glob
from harness.repo.tree import Tree, per_tree
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.runners.common import (
    Budget,
    despite_failure,
    find_up,
    until_failure,
    with_args,
    word_lists,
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
_NX = {"--base", "--head", "--exclude", "-c", "--configuration", "--output-style"}
# Words in the name of an executor or plugin, and the tool that it runs.
_NX_TOOLS = {"lint": "eslint", "jest": "jest", "vite": "vitest", "typescript": "tsc", "tsc": "tsc"}
_NX_COMMANDS = ("reset", "report", "show", "graph", "release", "sync", "sync:check", "migrate")


def run(context: Context, argv: list[str]) -> int:
    return {"turbo": _turbo, "lerna": _lerna}.get(argv[0], _nx)(context, argv[1:])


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


def _listed(words: list[str], *names: str) -> list[str]:
    """nx's list options take commas, or all words up to the next option."""
    lists = (",".join(group) for group in word_lists(words, *names))
    return [item for listed in lists for item in listed.split(",") if item]


@per_tree
def _nx_projects(tree: Tree, cwd: str) -> dict[str, str]:
    """Each project's name and folder."""
    root, members = workspace(tree, cwd)
    names = {package.folder: package.name for package in members}
    top = package_at(tree, root)
    if top and top.document.get("nx") is not None:
        names[root] = top.name
    for path in tree.files:
        if posixpath.basename(path) == "project.json" and (document := read_json(tree, path)):
            folder = posixpath.dirname(path)
            names[folder] = str(document.get("name") or posixpath.basename(folder))
    return {name: folder for folder, name in names.items()}


def _nx(context: Context, words: list[str]) -> int:
    arguments = Arguments(words, _NX)
    command, *rest = arguments.operands or [""]
    if not command or command in _NX_COMMANDS:
        return 0
    if command in ("exec", "record"):
        return context.run(arguments.rest)
    if command.startswith("format"):
        return context.run(["prettier", "--check" if command == "format:check" else "--write", "."])
    projects = _nx_projects(context.tree, context.cwd)
    if command.partition(":")[0] in ("run-many", "affected"):
        targets = _listed(words, "-t", "--target", "--targets") or command.split(":")[1:]
        patterns = _listed(words, "-p", "--projects") or ["*"]
    elif command == "run" or ":" in command:
        project, _, target = "".join(rest[:1] if command == "run" else [command]).partition(":")
        targets, patterns = [target], [project]
    else:
        targets = [command]
        patterns = rest[:1] or [n for n in projects if projects[n] == context.cwd]
    if any(COMPUTED in word or "tag:" in word for word in targets + patterns):
        return context.opaque("Which nx tasks run is worked out at run time.")

    def among(name: str, globs: list[str]) -> bool:
        return any(glob(pattern, star_crosses=True).fullmatch(name) for pattern in globs)

    return despite_failure(
        _nx_target(context.but(cwd=""), folder, target, arguments.rest)
        for target in targets
        for name, folder in projects.items()
        if among(name, patterns) and not among(name, _listed(words, "--exclude"))
    )


def _nx_target(context: Context, folder: str, target: str, args: list[str]) -> int:
    tree = context.tree
    project = read_json(tree, posixpath.join(folder, "project.json"))
    package = package_at(tree, folder)
    settings = as_dict(project.get("targets", target)) if project else {}
    if not project or not settings:
        if package and target in package.scripts:
            return run_script(context, package, target, args)
        if (config := read_json(tree, "nx.json")) and config.get("plugins"):
            why = f"An nx plugin may define the target '{target}'."
            return context.opaque(why, _nx_tools(str(config.get("plugins"))))
        return 0
    place = project.place("targets", target)
    inner, options = context.via(place), as_dict(settings.get("options"))
    listed = as_list(settings.get("command") or options.get("command") or options.get("commands"))
    if not listed:
        executor = str(settings.get("executor", ""))
        why = f"The nx executor '{executor}' sets up the command at run time."
        return inner.opaque(why, _nx_tools(executor) if executor else None)

    def fill(text: object) -> str:
        return str(text).replace("{projectRoot}", folder or ".").replace("{workspaceRoot}", "//")

    inner = inner.cd(fill(options.get("cwd", ".")))
    scripts = (with_args(fill(as_dict(item).get("command", item)), args) for item in listed)
    return until_failure(inner.shell(script, place, lines=False) for script in scripts)


def _nx_tools(text: str) -> str:
    return " ".join([text, *(tool for word, tool in _NX_TOOLS.items() if word in text)])
