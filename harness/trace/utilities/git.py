"""git, as scripts use it to list files and to notice that a formatter rewrote one."""

import posixpath
import re
from collections.abc import Sequence
from fnmatch import translate

from harness.repo.tree import Tree, inside, join, per_tree
from harness.text.regex import lazy
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.recording import flipped
from harness.trace.replay import BASE_COMMIT, BUNDLE, FINDINGS, known
from harness.trace.shell.conditions import decide
from harness.trace.utilities.history import base_branch, missing_history, note_fetch
from harness.trace.workspace import BASE_CHECKED_OUT

_STAGED = ".git/index"
_EXCLUDE = lazy(r":[!^]:?|:\(exclude\)")
_MOVES = ("checkout", "switch", "reset")
_DISCARDS = ("stash", "restore", "commit")


def run(context: Context, argv: list[str]) -> int:
    top = Arguments(argv[1:], {"-C", "-c"}, stop=True)
    context = context.cd(top.value("-C") or ".")
    command, *words = top.operands or [""]
    args = Arguments(words, {"-x", "--diff-filter"})
    world, pathspecs = context.replay.world, args.operands + args.rest
    note_fetch(context, command, words)
    if note := missing_history(context, command, args.operands):
        return context.always_fails(note, 128)
    if command in ("diff", "diff-index", "diff-files", "diff-tree"):
        return flipped(context, argv, _diff(context, args, argv))
    if command == "status" and not args.has("--porcelain", "-s", "--short"):
        return context.emit((FINDINGS if world.rewrites else COMPUTED) + "\n")
    if command == "status" or (command == "ls-files" and args.has("-m", "--modified")):
        return context.emit((FINDINGS + "\n") * _dirty(context, pathspecs))
    if command == "ls-files":
        if args.has("-o", "--others") and not args.has("-c", "--cached"):
            return 0
        names = _listed(context.tree, context.cwd, tuple(pathspecs))
        return context.emit("".join(f"{name}\n" for name in names))
    if command == "rev-parse" and args.has("--show-toplevel"):
        return context.emit("//.\n")
    if not context.dead:
        _move_head(context, command, words)
        discards = command in ("checkout", "reset") and ("." in words or "--hard" in words)
        if discards or command in _DISCARDS:
            world.rewrites = 0
        elif command == "add" and world.rewrites and not args.has("-N", "--intent-to-add"):
            world.files[_STAGED] = ""
    context.emit(COMPUTED + "\n")
    if command == "grep":
        return flipped(context, argv, decide(context, None, " ".join(argv), ""))
    return decide(context, None, " ".join(argv), "") if context.tested else 0


def _move_head(context: Context, command: str, words: list[str]) -> None:
    """Any other move may bring the pull request's code back."""
    if command not in (*_MOVES, "merge", "rebase", "pull", "cherry-pick", "apply", "restore"):
        return
    if not known(context.cwd):
        return  # another repository
    base = base_branch(context)
    given = [word for word in words if not word.startswith("-")]
    to_base = len(given) == 1 and given[0].removeprefix("origin/") in (base, BASE_COMMIT)
    whole = "--hard" in words if command == "reset" else not {"-b", "-B", "-c"} & {*words}
    if command in _MOVES and to_base and whole:
        context.replay.world.files[BASE_CHECKED_OUT] = ""
    else:
        context.replay.world.files.pop(BASE_CHECKED_OUT, None)


def _diff(context: Context, args: Arguments, argv: list[str]) -> int:
    def is_path(word: str) -> bool:
        path = join(context.cwd, word)
        return "*" in word or word[:1] == ":" or (path is not None and context.tree.exists(path))

    pathspecs = [word for word in args.operands if is_path(word)] + args.rest
    commits = [word for word in args.operands if not is_path(word)]
    judges = args.has("--exit-code", "--quiet")
    if commits in (["...HEAD"], ["..HEAD"], ["HEAD", "HEAD"]):
        return 0  # as where a variable that should name the base is empty
    if commits not in ([], ["HEAD"]):
        # The pull request may change any file.
        if args.has("--name-only"):
            names = _listed(context.tree, "", tuple(join(context.cwd, p) or p for p in pathspecs))
            context.emit(BUNDLE + BUNDLE.join(names) + "\n")
        else:
            context.emit(COMPUTED + "\n")
        return decide(context, None, " ".join(argv), "") if judges else 0
    staged = _STAGED in context.replay.world.files
    seen = staged if args.has("--cached", "--staged") else bool(commits) or not staged
    dirty = seen and _dirty(context, pathspecs)
    context.emit((FINDINGS + "\n") * (dirty and not args.has("--quiet")))
    return int(dirty and judges)


def _dirty(context: Context, pathspecs: list[str]) -> bool:
    world = context.replay.world
    if not world.rewrites or not world.violation:
        return False
    wanted, unwanted = _split(context.cwd, pathspecs)
    within = world.violation.within
    return (not wanted or any(map(within, wanted))) and not any(map(within, unwanted))


def _split(cwd: str, pathspecs: Sequence[str]) -> tuple[list[str], list[str]]:
    sides: tuple[list[str], list[str]] = ([], [])
    for spec in pathspecs:
        exclude = _EXCLUDE.match(spec)
        path = join(cwd, spec[exclude.end() :] if exclude else spec)
        sides[bool(exclude)].append(COMPUTED if path is None else path)
    return sides


@per_tree
def _listed(tree: Tree, cwd: str, pathspecs: tuple[str, ...]) -> list[str]:
    wanted, unwanted = _split(cwd, pathspecs)
    if not known("".join([cwd, *wanted])):
        return [COMPUTED]
    patterns = {spec: re.compile(translate(spec)).match for spec in wanted + unwanted}

    def matches(name: str, specs: list[str]) -> bool:
        return any(inside(name, spec) or patterns[spec](name) for spec in specs)

    names = [name for name in tree.files if matches(name, wanted)] if wanted else tree.under(cwd)
    if unwanted:
        names = [name for name in names if not matches(name, unwanted)]
    return [posixpath.relpath(name, cwd) for name in names] if cwd else names
