"""nx: a target in each project, from its project.json, its package.json or a plugin."""

import posixpath
import re
import shlex
from typing import Any

from harness.errors import Place
from harness.formats.documents import Document, as_dict, as_list, as_strings, read_json
from harness.formats.globs import glob, path_selector
from harness.repo.tree import Tree, per_tree
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED
from harness.tools.paths import find_in, find_up
from harness.trace.context import Context
from harness.trace.runners.common import (
    Budget,
    Entry,
    despite_failure,
    scalar,
    text_values,
    until_failure,
    with_args,
    word_lists,
)
from harness.trace.runners.node.nx_tools import EXECUTORS, INFERRED, mentioned
from harness.trace.runners.node.packages import package_at, run_script, workspace

_VALUED = {"--base", "--head", "--exclude", "-c", "--configuration", "--output-style"}
_OWN_COMMANDS = ("reset", "report", "show", "graph", "release", "sync", "sync:check", "migrate")
_OWN_OPTIONS = """--base --head --exclude -c --configuration --output-style -t --target --targets -p
--projects --parallel --max-parallel --all --verbose --skip-nx-cache --nx-bail --no-cloud --no-dte
--no-agents --batch --exclude-task-dependencies --no-tui --skip-remote-cache"""


def run(context: Context, argv: list[str]) -> int:
    words = argv[1:]
    arguments = Arguments(words, _VALUED)
    command, *rest = arguments.operands or [""]
    if not command or command in _OWN_COMMANDS or arguments.has("--graph", "--help"):
        return 0
    if command in ("exec", "record"):
        return context.run(arguments.rest)
    if command.startswith("format"):
        return context.run(["prettier", "--check" if command == "format:check" else "--write", "."])
    projects = _projects(context.tree, context.cwd)
    if command.partition(":")[0] in ("run-many", "affected"):
        targets = _listed(words, "-t", "--target", "--targets") or command.split(":")[1:]
        patterns = _listed(words, "-p", "--projects") or ["*"]
    elif command == "run" or ":" in command:
        project, _, target = "".join(rest[:1] if command == "run" else [command]).partition(":")
        targets, patterns = [target], [project]
    else:
        targets = [command]
        patterns = rest[:1] or [n for n in projects if projects[n] == context.cwd]
    if COMPUTED in "".join(targets + patterns):
        return context.opaque("Which nx tasks run is worked out at run time.")
    graph = _Graph(context, projects, arguments)
    refused = [*_listed(words, "--exclude"), *(p[1:] for p in patterns if p.startswith("!"))]
    wanted = [each for each in patterns if not each.startswith("!")] or ["*"]
    chosen = [name for name in graph.matching(wanted) if name not in graph.matching(refused)]
    return despite_failure(
        graph.run(name, target, top=True) for target in targets for name in chosen
    )


def _listed(words: list[str], *names: str) -> list[str]:
    """nx's list options take commas, or all words up to the next option."""
    lists = (",".join(group) for group in word_lists(words, *names))
    return [item for listed in lists for item in listed.split(",") if item]


@per_tree
def _projects(tree: Tree, cwd: str) -> dict[str, str]:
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


class _Graph:
    def __init__(self, context: Context, projects: dict[str, str], arguments: Arguments) -> None:
        path = find_up(context.tree, context.cwd, ("nx.json",)) or "nx.json"
        self._config = read_json(context.tree, path) or Document(path, "", {})
        self._context = context.but(cwd=posixpath.dirname(path))
        self._projects, self._arguments = projects, arguments
        self._status: dict[tuple[str, str], int] = {}
        self._budget = Budget()

    def _entries(self, name: str) -> list[Entry]:
        """Where a project's settings stand, the weakest first."""
        tree, folder = self._context.tree, self._projects[name]
        package, project = (
            package_at(tree, folder),
            read_json(tree, posixpath.join(folder, "project.json")),
        )
        found = [Entry(package.document, ("nx",))] if package else []
        return [*found, Entry(project)] if project else found

    def matching(self, patterns: list[str]) -> list[str]:
        def names(name: str) -> list[str]:
            tags = (tag for entry in self._entries(name) for tag in as_strings(entry.get("tags")))
            return [name, self._projects[name], *(f"tag:{tag}" for tag in tags)]

        tests = [glob(pattern, star_crosses=True).fullmatch for pattern in patterns]
        return [n for n in self._projects if any(test(each) for test in tests for each in names(n))]

    def run(self, name: str, target: str, depth: int = 0, *, top: bool = False) -> int:
        if (name, target) not in self._status:
            self._status[name, target] = 0
            self._budget.spend(self._context.place, depth=depth)
            self._status[name, target] = self._run(name, target, depth, top)
        return self._status[name, target]

    def _run(self, name: str, target: str, depth: int, top: bool) -> int:
        context, folder = self._context, self._projects[name]
        own = [each.at("targets", target) for each in self._entries(name)]
        own = [each for each in own if each.get() is not None]
        package = package_at(context.tree, folder)
        scripted = package and target in package.scripts
        inferred = None if scripted else self._inferred(folder, target)
        if not (own or scripted or inferred):
            return self._from_other_plugins(target)
        settings = self._settings(target, own)
        needs = (as_dict(each).get("target", each) for each in as_list(settings.get("dependsOn")))
        if status := despite_failure(
            self.run(name, n, depth + 1) for n in as_strings([*needs]) if n[:1] != "^"
        ):
            return status
        flags = self._flags() if top else []
        options = as_dict(settings.get("options"))
        place = own[-1].place() if own else inferred[1] if inferred else context.place
        context = context.via(place).with_env(text_values(options.get("env")))
        executor = str(settings.get("executor", "")).replace("@nrwl/", "@nx/")
        if listed := as_list(
            settings.get("command") or options.get("command") or options.get("commands")
        ):
            context = context.cd(self._filled(options.get("cwd", "."), name))
            lines = (self._filled(as_dict(each).get("command", each), name) for each in listed)
            return until_failure(
                context.shell(with_args(line, flags), place, lines=False) for line in lines
            )
        if package and executor in ("", "nx:run-script") and (scripted or executor):
            return run_script(context, package, str(options.get("script", target)), flags)
        if inferred and not executor:
            words = [
                *as_strings(options.get("args")),
                *_as_flags(options, ("args", "cwd", "env")),
                *flags,
            ]
            return context.but(cwd=folder).shell(with_args(inferred[0], words), place, lines=False)
        return self._execute(context, name, executor, options | _as_options(flags))

    def _settings(self, target: str, own: list[Entry]) -> dict[str, Any]:
        defaults = as_dict(self._config.get("targetDefaults"))
        executor = next((each.get("executor") for each in own if each.get("executor")), None)
        layers = [defaults.get(str(executor)) or defaults.get(target), *(e.get() for e in own)]
        if as_dict(layers[0]).get("executor", executor) != executor and executor:
            del layers[0]
        merged = {key: value for layer in layers for key, value in as_dict(layer).items()}
        chosen = self._arguments.value("-c", "--configuration") or merged.get(
            "defaultConfiguration"
        )
        tables = [as_dict(layer).get("options") for layer in layers]
        tables += [
            as_dict(as_dict(layer).get("configurations")).get(str(chosen)) for layer in layers
        ]
        return merged | {"options": {k: v for table in tables for k, v in as_dict(table).items()}}

    def _flags(self) -> list[str]:
        """The options that nx hands on to the task."""
        given = self._arguments.options
        kept = [(k, v) for k, v in given if _dashed(k) not in _OWN_OPTIONS.split()]
        return [k if v is None else f"{k}={v}" for k, v in kept] + self._arguments.rest

    def _filled(self, text: object, name: str) -> str:
        folder = "./" + self._projects[name].removeprefix(self._context.cwd).lstrip("/")
        text = (
            str(text)
            .replace("{projectRoot}", posixpath.normpath(folder))
            .replace("{projectName}", name)
        )
        return text.replace("{workspaceRoot}", "//" + self._context.cwd)

    def _inferred(self, folder: str, target: str) -> tuple[str, Place] | None:
        tree = self._context.tree
        for index, plugin in enumerate(as_list(self._config.get("plugins"))):
            keys = as_dict(plugin) or {"plugin": plugin}
            for row in (row for row in INFERRED if row.plugin == keys.get("plugin")):
                named = as_dict(keys.get("options")).get(row.option, row.target)
                config = (
                    find_up(tree, folder, row.configs)
                    if row.inherits
                    else find_in(tree, folder, row.configs)
                )
                if not config or as_dict(named).get("targetName", named) != target:
                    continue
                seen = posixpath.join(folder, posixpath.basename(config))
                included = path_selector(as_strings(keys.get("include")) or ["**"])(seen)
                if included and not path_selector(as_strings(keys.get("exclude")))(seen):
                    return row.command, self._config.place("plugins", index, containing=row.plugin)
        return None

    def _from_other_plugins(self, target: str) -> int:
        names = [
            str(as_dict(each).get("plugin", each)) for each in as_list(self._config.get("plugins"))
        ]
        if others := [name for name in names if all(name != row.plugin for row in INFERRED)]:
            why = f"An nx plugin may define the target '{target}'."
            return self._context.opaque(why, mentioned(" ".join(others)))
        return 0

    def _execute(self, context: Context, name: str, executor: str, options: dict[str, Any]) -> int:
        if executor == "nx:noop":
            return 0
        if not (row := EXECUTORS.get(executor)):
            why = f"The nx executor '{executor}' sets up the command at run time."
            return context.opaque(why, mentioned(executor) if executor else None)
        files = as_strings(options.get(row.files)) or [row.default_files] * bool(row.default_files)
        given = {
            row.renamed.get(key, key): value for key, value in options.items() if key != row.files
        }
        words = [*row.command.split(), *_as_flags(given, row.dropped), *files]
        words = [self._filled(word, name) for word in words]
        if row.in_project:
            words = [re.sub(r"^(--config=)(?!/)", rf"\1//{context.cwd}/", word) for word in words]
            context = context.but(cwd=self._projects[name])
        status = context.shell(shlex.join(words), context.place, lines=False)
        if options.get("force") in (True, "true"):
            why = "With `force`, the nx executor succeeds whatever it finds."
            return context.swallow(status, context.place, why, "Remove `force` from its options.")
        return status


def _dashed(name: str) -> str:
    return re.sub(r"(?<=[a-z])[A-Z]", lambda found: "-" + found[0].lower(), name)


def _as_flags(options: dict[str, Any], dropped: tuple[str, ...]) -> list[str]:
    pairs = (
        (key, item)
        for key, value in options.items()
        if key not in dropped
        for item in as_list(value)
    )
    return [
        f"--{key}" + f"={scalar(item)}" * (item is not True)
        for key, item in pairs
        if item is not False
    ]


def _as_options(flags: list[str]) -> dict[str, Any]:
    return {
        name.lstrip("-"): True if value is None else value
        for name, value in Arguments(flags).options
    }
