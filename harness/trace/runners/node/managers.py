"""npm, pnpm, yarn and bun."""

import re
from functools import partial

from harness.formats.globs import glob
from harness.repo.tree import inside, join
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.runners.common import despite_failure, until_failure
from harness.trace.runners.node import npx
from harness.trace.runners.node.packages import (
    Package,
    computed_script,
    nearest,
    package_at,
    run_script,
    select,
    workspace,
)
from harness.trace.runners.safe_regex import searcher

_SHARED = {"--prefix", "-C", "--dir", "--cwd", "--loglevel", "--registry", "--package"}
_NPM = _SHARED | {"-w", "--workspace", "-c", "--call", "--script-shell", "--cache"}
_PNPM = _SHARED | {"--filter", "-F", "--filter-prod", "--workspace-concurrency", "--reporter"}
_FOREACH = {"--include", "--exclude", "--from", "-j", "--jobs"}
_TEST = {"t": "test", "tst": "test", "it": "test", "cit": "test", "install-test": "test"}
_TEST |= {"install-ci-test": "test", "test": "test", "start": "start"}
_INSTALL = ("install", "i", "ci", "clean-install")
_BUILT_IN = (
    "add audit bin cache config create dedupe deploy env fetch global import info init licenses "
    "link list login ls npm outdated pack patch plugin pm prune publish rebuild remove set setup "
    "store unlink up update upgrade version view why constraints policies approve-builds"
)


def run(context: Context, argv: list[str]) -> int:
    return {"npm": _npm, "yarn": _yarn, "yarnpkg": _yarn}.get(argv[0], _pnpm)(context, argv)


def _moved(context: Context, arguments: Arguments) -> Context:
    return context.cd(arguments.value("--prefix", "-C", "--dir", "--cwd") or ".")


def _no_package(context: Context) -> int:
    if COMPUTED in context.cwd or not context.tree.is_dir(context.cwd):
        why = "The package's folder is computed, or made at run time."
        paths = (path for path in context.tree.files if path.endswith("package.json"))
        text = "".join(context.tree.read(path) or "" for path in paths)
        return context.opaque(why, text if COMPUTED in context.cwd else "")
    return context.broken("There is no package.json for this command.", 1)


def _here(context: Context) -> Package | None:
    return nearest(context) if context.tree.is_dir(context.cwd) else None


def _install(context: Context, arguments: Arguments) -> int:
    package = _here(context)
    if not package or arguments.operands[1:] or arguments.has("--ignore-scripts", "-g", "--global"):
        return 0
    names = (n for n in ("preinstall", "install", "postinstall", "prepare") if n in package.scripts)
    return until_failure(run_script(context, package, name, around=False) for name in names)


def _npm(context: Context, argv: list[str]) -> int:
    """npm takes every option before `--` for itself, wherever it stands."""
    arguments = Arguments([("--ws" if word == "-ws" else word) for word in argv[1:]], _NPM)
    command, *words = [*arguments.operands, *arguments.rest] or [""]
    context = _moved(context, arguments)
    if command in _INSTALL:
        return _install(context, arguments)
    if command in _TEST:
        command, words = "run", [_TEST[command], *words]
    if command not in ("run", "run-script", "rum", "urn", "exec", "x", COMPUTED):
        return 0
    many = arguments.has("-w", "--workspace", "--workspaces", "--ws")
    packages = _npm_workspaces(context, arguments) if many else [*filter(None, [_here(context)])]
    if command in ("exec", "x"):
        if script := arguments.value("-c", "--call"):
            return context.shell(script, context.place, lines=False)
        places = [context.but(cwd=package.folder) for package in packages] if many else [context]
        return despite_failure(npx.launch(c, words, arguments.values("--package")) for c in places)
    if not packages:
        return _no_package(context)
    if command == COMPUTED:
        return computed_script(context, packages)
    settings = context.tree.read(join(context.cwd, ".npmrc") or "") or ""
    ignoring = re.search(r"(?m)^ignore-scripts *= *true", settings)
    optional = arguments.has("--if-present")
    around = not (ignoring or arguments.has("--ignore-scripts"))
    return despite_failure(
        run_script(context, package, words[0], words[1:], around=around)
        for package in packages
        if words and (words[0] in package.scripts or COMPUTED in words[0] or not optional)
    )


def _npm_workspaces(context: Context, arguments: Arguments) -> list[Package]:
    root, members = workspace(context.tree, context.cwd)
    if names := arguments.values("-w", "--workspace"):
        folders = [folder for name in names if (folder := join(context.cwd, name))]
        members = [
            package
            for package in members
            if package.name in names
            or any(inside(package.folder, f) for f in folders)
            or COMPUTED in "".join(names)
        ]
    top = package_at(context.tree, root) if arguments.has("--include-workspace-root") else None
    return [top, *members] if top else members


def _pnpm(context: Context, argv: list[str]) -> int:
    """Also bun. Options stand before the script's name; all after it is the script's."""
    arguments = Arguments(argv[1:], _PNPM, stop=True)
    if arguments.operands[:1] in (["recursive"], ["multi"], ["m"]):
        return _pnpm(context, [argv[0], "-r", *(w for w in argv[1:] if w != arguments.operands[0])])
    command, *words = arguments.operands or [""]
    if command in ("run", "run-script", "exec", "dlx", "x") or (command in _TEST and words):
        more = Arguments(words, _PNPM, stop=True)
        if command not in _TEST or more.has("--filter", "-r", "--recursive"):
            arguments.options += more.options
            words = more.operands
    context = _moved(context, arguments)
    if command in _INSTALL:
        return _install(context, Arguments(argv[1:], _PNPM))
    bun_only = argv[0] == "bun" and command in ("test", "build")
    if not command or command in _BUILT_IN.split() or bun_only:
        return 0
    if command in ("dlx", "x"):
        return npx.launch(context, words, arguments.values("--package"))
    explicit = command in ("run", "run-script") and argv[0] != "bun"
    if command not in ("run", "run-script", "exec"):
        words = [_TEST.get(command, command), *words]
    if not words:
        return 0
    if argv[0] == "bun" and words[1:2] == ["--"]:
        del words[1]
    if arguments.has("-w", "--workspace-root"):
        context = context.but(cwd=workspace(context.tree, context.cwd)[0])
    if arguments.has("-r", "--recursive", "--filter", "-F", "--filter-prod", "--workspaces"):
        return _recursive(context, arguments, words, command == "exec")
    if command == "exec":
        return _exec(context, arguments, words)
    return _script_or_program(context, arguments, words, explicit, argv[0])


def _exec(context: Context, arguments: Arguments, words: list[str]) -> int:
    if arguments.has("-c", "--shell-mode"):
        return context.shell(" ".join(words), context.place, lines=False)
    return context.run(words)


def _script_or_program(
    context: Context, arguments: Arguments, words: list[str], explicit: bool, manager: str
) -> int:
    package = _here(context)
    if package and (names := _script_names(context, package, words[0])):
        around = not (manager == "yarn" and _is_berry(context, package))
        return despite_failure(
            run_script(context, package, name, words[1:], around=around) for name in names
        )
    if arguments.has("--if-present"):
        return 0
    if explicit or ":" in words[0] or words[0] in ("lint", "test", "check", "format", "typecheck"):
        return run_script(context, package, words[0]) if package else _no_package(context)
    if manager == "bun" and re.search(r"\.[cm]?[jt]sx?$", words[0]):
        return context.run(["node", *words])
    return context.run(words)


def _script_names(context: Context, package: Package, name: str) -> list[str]:
    if len(name) > 2 and name[0] == name[-1] == "/":
        return [*filter(searcher(name[1:-1], context.place), package.scripts)]
    return [name] if name in package.scripts or COMPUTED in name else []


def _recursive(context: Context, arguments: Arguments, words: list[str], program: bool) -> int:
    root, members = workspace(context.tree, context.cwd)
    filters = arguments.values("--filter", "-F", "--filter-prod")
    top = package_at(context.tree, root)
    named = any(text[:1] != "!" and "*" not in text and "[" not in text for text in filters)
    if top and (named or not members or arguments.has("--include-workspace-root", "-w")):
        members = [top, *members]
    packages = select(members, filters, context.cwd)
    gather = despite_failure if arguments.has("--no-bail") else until_failure
    if program:
        return gather(_exec(context.but(cwd=p.folder), arguments, words) for p in packages)
    scripts = [(p, name) for p in packages for name in _script_names(context, p, words[0])]
    if packages and not scripts and not arguments.has("--if-present"):
        if len(packages) == 1 and "run" not in arguments.operands[:1]:
            return context.but(cwd=packages[0].folder).run(words)
        return context.broken(f"None of the selected packages has a script '{words[0]}'.", 1)
    return gather(run_script(context, package, name, words[1:]) for package, name in scripts)


def _is_berry(context: Context, package: Package) -> bool:
    """Yarn 2 and later run no pre and post scripts."""
    root = workspace(context.tree, package.folder)[0]
    top = package_at(context.tree, root) or package
    manager = str(top.document.get("packageManager", default=""))
    return join(root, ".yarnrc.yml") in context.tree or bool(re.match(r"yarn@[2-9]", manager))


def _yarn(context: Context, argv: list[str]) -> int:
    arguments = Arguments(argv[1:], _SHARED, stop=True)
    command, *words = arguments.operands or ["install"]
    context = _moved(context, arguments)
    if arguments.has("-v", "--version", "-h", "--help") or command in _BUILT_IN.split():
        return 0
    if command == "install":
        return _install(context, Arguments(argv[1:], _SHARED))
    if command == "dlx":
        return npx.run(context, ["npx", *words])
    if command == "exec":
        return context.run(words[words[:1] == ["--"] :])
    if command == "workspace" and words:
        members = select(workspace(context.tree, context.cwd)[1], words[:1], context.cwd)
        if not members:
            return context.broken(f"There is no workspace '{words[0]}'.")
        return until_failure(_yarn_in(context, words[1:], package) for package in members)
    if command == "workspaces":
        return _yarn_workspaces(context, words)
    if command == "run":
        arguments = Arguments(words, stop=True)
        if arguments.has("-T", "--top-level"):
            top = context.but(cwd=workspace(context.tree, context.cwd)[0])
            package = _here(top)
            if package and "".join(arguments.operands[:1]) in package.scripts:
                context = top
    words = arguments.operands
    if words[1:2] == ["--"]:
        del words[1]
    return _script_or_program(context, arguments, words, False, "yarn") if words else 0


def _yarn_in(context: Context, words: list[str], package: Package) -> int:
    return _yarn(context.but(cwd=package.folder), ["yarn", *words])


def _yarn_workspaces(context: Context, words: list[str]) -> int:
    root, members = workspace(context.tree, context.cwd)
    if words[:1] == ["run"]:
        return until_failure(map(partial(_yarn_in, context, words), members))
    arguments = Arguments(words[1:], _FOREACH, stop=True)
    if words[:1] != ["foreach"] or not (command := arguments.operands):
        return 0

    def listed(package: Package, *options: str) -> bool:
        patterns = [glob(text) for text in arguments.values(*options)]
        return any(p.fullmatch(package.name) or p.fullmatch(package.folder) for p in patterns)

    script = command[command[0] == "run" :][:1]
    return despite_failure(
        _yarn_in(context, command, package)
        for package in [*filter(None, [package_at(context.tree, root)]), *members]
        if listed(package, "--include", "--from") or not arguments.has("--include", "--from")
        if not listed(package, "--exclude")
        if script == ["exec"] or "".join(script) in package.scripts
    )
