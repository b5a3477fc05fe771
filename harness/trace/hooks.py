"""Hooks that run on a developer's machine: before a commit, and around an agent's work."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from harness.errors import Place, Unreadable
from harness.formats.documents import Document, Key, as_list, as_strings, read_json, read_yaml
from harness.repo.tree import Tree, per_tree
from harness.text.regex import lazy
from harness.tools.paths import find_in
from harness.trace.context import Context
from harness.trace.replay import Note, Stream
from harness.trace.runners.common import COMMITTING, PRE_COMMIT_CONFIGS, absolute, despite_failure

Run = Callable[[Context], int]
Found = Iterator[tuple[Place, Run]]

_PRE_COMMIT = PRE_COMMIT_CONFIGS[0]
_CLAUDE = ".claude/settings.json"
_HOOK_FOLDERS = (".githooks", ".git-hooks", "githooks", ".hooks")
# husky 5 to 8 source a helper that is not committed. All it does is turn on `-e`.
_HUSKY_HELPER = lazy(r"(?m)^[ \t]*(?:\.|source) .*husky\.sh.*$")
_BLOCK_DECISION = lazy(r'"decision"\s*:\s*"block"')
_NAMES = lazy(r"[\w ,|-]+", re.ASCII)
# What Python would take in a regular expression, and JavaScript refuses or reads otherwise.
_ONLY_PYTHON = lazy(r"\(\?(?![:=!]|<[=!])|\\[AZNUa]|[*+?}]\+|\{,|\[\^?\]")


class LocalHook(NamedTuple):
    scope: str  # "commit", "session-end", or before an agent's "command" or "edit"
    name: str
    place: Place
    run: Run  # gives non-zero when the hook would block


@per_tree
def local_hooks(tree: Tree) -> list[LocalHook]:
    """Never raises: a configuration that does not parse gives a hook that is opaque."""
    finders = (
        ("commit", "husky", _husky),
        ("commit", "lefthook", _lefthook),
        ("commit", "simple-git-hooks", _simple_git_hooks),
        ("commit", "git", _hook_folders),
        ("commit", "pre-commit", _pre_commit),
        ("session-end", "Claude Code", partial(_claude, "Stop", ())),
        ("command", "Claude Code", partial(_claude, "PreToolUse", ("Bash",))),
        ("edit", "Claude Code", partial(_claude, "PreToolUse", ("Edit", "Write"))),
    )
    hooks = []
    for scope, name, find in finders:
        try:
            found = list(find(tree))
        except Unreadable as error:
            found = [(error.place, partial(_refuse, error))]
        hooks += [LocalHook(scope, name, at, partial(_start, scope, at, run)) for at, run in found]
    return hooks


def pre_commit_ci(tree: Tree) -> Place | None:
    """The sign that pre-commit.ci runs the hooks: a `ci:` block, or its badge."""
    if _PRE_COMMIT not in tree:
        return None
    try:
        document = read_yaml(tree, _PRE_COMMIT)
        if document and isinstance(document.data, dict) and "ci" in document.data:
            return document.place("ci")
        for path in ("README.md", "README.rst", "README", "readme.md", ".github/README.md"):
            before, badge, _ = (tree.read(path) or "").partition("results.pre-commit.ci")
            if badge:
                return Place(path, before.count("\n") + 1)
    except Unreadable:
        pass
    return None


def all_pre_commit_hooks(context: Context, *, service: bool) -> int:
    """Act out every hook in any stage; with `service`, those that pre-commit.ci would run."""
    path = find_in(context.tree, "", PRE_COMMIT_CONFIGS)
    if path is None:
        return 0
    from harness.trace.runners.pre_commit import Offer, run_hook
    from harness.trace.runners.pre_commit.config import read_config, read_hooks

    try:
        skipped = set(as_strings(read_config(context.tree, path).get("ci", "skip")))
        return despite_failure(
            run_hook(context.but(cwd=""), path, index, Offer())
            for index, hook in enumerate(read_hooks(context.tree, path))
            if not service or (hook.runs_in("pre-commit") and not hook.names & skipped)
        )
    except Unreadable as error:
        return _refuse(error, context)


def _start(scope: str, place: Place, run: Run, context: Context) -> int:
    env = {COMMITTING: ".git/index"} if scope == "commit" else {"CLAUDE_PROJECT_DIR": absolute("")}
    inner = context.via(place).with_env(env)
    try:
        return run(inner)
    except Unreadable as error:
        return _refuse(error, inner)


def _refuse(error: Unreadable, context: Context) -> int:
    return context.via(error.place).opaque(f"{error.place.file} cannot be read: {error.cause}.")


def _program(*argv: str) -> Run:
    return lambda context: context.run(argv)


def _command_at(document: Document | None, *keys: Key) -> Found:
    if document and isinstance(script := document.get(*keys), str):
        place = document.place(*keys)
        yield place, lambda context: context.shell(script, place, lines=False)


def _package(tree: Tree, mention: str) -> Document | None:
    """A broken package.json matters only to the hook manager that it names."""
    return read_json(tree, "package.json") if mention in (tree.read("package.json") or "") else None


def _husky(tree: Tree) -> Found:
    place = Place(".husky/pre-commit")
    if (text := tree.read(place.file)) is not None:
        script = _HUSKY_HELPER.sub("", text)
        yield place, lambda context: context.shell(script, place, options="-e")
    yield from _command_at(_package(tree, '"husky"'), "husky", "hooks", "pre-commit")
    yield from _command_at(read_json(tree, ".huskyrc.json"), "hooks", "pre-commit")
    for path in (".huskyrc", ".huskyrc.yaml", ".huskyrc.yml"):
        yield from _command_at(read_yaml(tree, path), "hooks", "pre-commit")
    yield from _in_code(tree, ".huskyrc", "husky.config")


def _simple_git_hooks(tree: Tree) -> Found:
    for key in ("simple-git-hooks", "gitHooks"):
        yield from _command_at(_package(tree, f'"{key}"'), key, "pre-commit")
    for path in (".simple-git-hooks.json", "simple-git-hooks.json"):
        yield from _command_at(read_json(tree, path), "pre-commit")
    yield from _in_code(tree, ".simple-git-hooks", "simple-git-hooks")


def _in_code(tree: Tree, *stems: str) -> Found:
    for path in (f"{stem}.{end}" for stem in stems for end in ("js", "cjs", "mjs")):
        if path in tree:
            yield Place(path), partial(_refuse, Unreadable(Place(path), "it is a program"))


def _lefthook(tree: Tree) -> Found:
    if any("lefthook." in path for path in tree.files):
        from harness.trace.runners.lefthook import read_config

        if (document := read_config(tree)) and document.get("pre-commit"):
            yield document.place("pre-commit"), _program("lefthook", "run", "pre-commit")


def _hook_folders(tree: Tree) -> Found:
    for path in (f"{folder}/pre-commit" for folder in _HOOK_FOLDERS):
        if path in tree:
            yield Place(path), _program(f"./{path}")


def _pre_commit(tree: Tree) -> Found:
    if path := find_in(tree, "", PRE_COMMIT_CONFIGS):
        yield Place(path), _program("pre-commit", "run", "--config", path)


def _claude(event: str, tools: tuple[str, ...], tree: Tree) -> Found:
    if not (document := read_json(tree, _CLAUDE)) or document.get("disableAllHooks") is True:
        return
    for outer in range(len(as_list(document.get("hooks", event)))):
        keys = ("hooks", event, outer, "hooks")
        doubt = None
        try:
            if not all(_takes(document, (*keys[:-1], "matcher"), tool) for tool in tools):
                continue
        except Unreadable as error:
            why = f"Whether the hook is called cannot be told: {error.cause}."
            doubt = Note(error.place, why, "Write the matcher as a list of names.", "opaque")
        for inner in range(len(as_list(document.get(*keys)))):
            script = document.get(*keys, inner, "command")
            # With `if`, it sees only some of a tool's calls.
            if isinstance(script, str) and not (tools and document.get(*keys, inner, "if")):
                place = document.place("hooks", event, containing=re.split(r'["\\\n]', script)[0])
                waits = document.get(*keys, inner, "async") is not True
                run = partial(_blocks, event, script, place, waits)
                yield place, partial(_doubted, doubt, run) if doubt else run


def _doubted(doubt: Note, run: Run, context: Context) -> int:
    run(context.but(dead=doubt))
    return 0


def _takes(document: Document, keys: tuple[Key, ...], tool: str) -> bool:
    """A matcher is a list of whole names, or else a regular expression that JavaScript seeks."""
    matcher = document.get(*keys)
    if matcher in (None, "", "*"):
        return True
    if not isinstance(matcher, str) or _ONLY_PYTHON.search(matcher):
        raise Unreadable(document.place(*keys), "its matcher is not understood")
    if _NAMES.fullmatch(matcher):
        return tool in map(str.strip, re.split("[|,]", matcher))
    from harness.trace.runners.safe_regex import searcher

    return searcher(matcher, document.place(*keys))(tool)


def _blocks(event: str, script: str, place: Place, waits: bool, context: Context) -> int:
    output = Stream()
    status = context.but(stdout=output).shell(script, place, lines=False)
    if not waits:
        return context.swallow(status, place, "An `async` hook cannot block.", "Remove `async`.")
    if status == 2 or (status == 0 and _BLOCK_DECISION.search(output.text)):
        return 2
    why = f"A {event} hook blocks only with exit status 2, and this one exits {status}."
    return context.swallow(status, place, why, "End the command with `|| exit 2`.")
