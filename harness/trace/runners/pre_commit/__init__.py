"""pre-commit and prek."""

import posixpath
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from harness.formats.documents import as_strings
from harness.repo.tree import Tree, inside, join, per_tree
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED, Answer, Reaction, skips, unknown
from harness.trace.context import Context
from harness.trace.replay import Note
from harness.trace.runners.common import (
    COMMITTING,
    PRE_COMMIT_CONFIGS,
    add_flag,
    despite_failure,
    find_up,
    never,
    split_words,
    text_values,
)
from harness.trace.runners.pre_commit.config import Hook, read_hooks
from harness.trace.runners.pre_commit.files import FileFilter

_VALUED = {"-c", "--config", "--hook-stage", "--stage", "--color", "--skip", "-C", "--cd"}
_VALUED |= {"--from-ref", "--source", "-s", "--to-ref", "--origin", "-o", "-d", "--directory"}
_OTHER_COMMANDS = (
    "install install-hooks uninstall autoupdate auto-update update clean gc cache list self help "
    "init-templatedir migrate-config sample-config try-repo validate-config validate-manifest "
    "prepare-hooks util"
)


class Offer(NamedTuple):
    """The files that a run starts from, before each hook's own filters. The default is all."""

    nothing: bool = False
    changed: bool = False  # only the files of the commit or the pull request
    named: frozenset[str] = frozenset()
    folders: tuple[str, ...] = ()
    handed: Callable[[str], Answer | None] | None = None

    def miss(self, path: str) -> Answer | None:
        if not (self.named or self.folders):
            return self.handed(path) if self.handed else None
        if path in self.named or any(inside(path, folder) for folder in self.folders):
            return None
        if any(COMPUTED in name for name in self.named):
            why = "The files that pre-commit is given are computed at run time."
            return unknown(why, "Use `--all-files` or `--from-ref`.")
        return skips("pre-commit is given only some files.", "Use `--all-files`.")


def run(context: Context, argv: list[str]) -> int:
    prek = argv[0] == "prek"
    words, files = _take_files(argv[1:])
    arguments = Arguments(words, _VALUED)
    selected = arguments.operands
    if arguments.has("--version", "-V", "--help", "-h", "--dry-run"):
        return 0
    if selected and selected[0] in _OTHER_COMMANDS.split():
        return 0
    selected = selected[1:] if selected[:1] == ["run"] else selected
    context = context.cd(arguments.value("-C", "--cd") or ".")
    configs = _configs(context, arguments.value("-c", "--config"), prek)
    if not configs:
        return context.broken("There is no pre-commit configuration for this command to read.")
    stage = arguments.value("--hook-stage", "--stage") or "pre-commit"
    skip = ",".join(context.env.get(name, "") for name in ("SKIP", "PREK_SKIP")[: 1 + prek])
    skipped = {name.strip() for name in skip.split(",")} | set(arguments.values("--skip"))
    if COMPUTED in "".join([stage, skip, *selected]):
        text = "\n".join(context.tree.read(path) or "" for path, _ in configs)
        return context.opaque("Which hooks run is computed at run time.", text)
    offer = _offer(context, arguments, files)
    chosen = [
        (path, folder, index, hook)
        for path, folder in configs
        for index, hook in enumerate(read_hooks(context.tree, path))
        if hook.runs_in(stage) and (not selected or _named(hook, folder, set(selected)))
    ]
    if selected and not chosen:
        return context.broken(f"There is no hook '{selected[0]}' in the {stage} stage.")
    return despite_failure(
        run_hook(context.but(cwd=folder), path, index, offer)
        for path, folder, index, hook in chosen
        if not _named(hook, folder, skipped)
    )


def _named(hook: Hook, folder: str, names: set[str]) -> bool:
    """prek also selects by `project/` and `project:hook`."""
    project = folder or "."
    return bool(names & {*hook.names, f"{project}/", f"{project}:{hook.id}", f":{hook.id}"})


def _take_files(words: list[str]) -> tuple[list[str], list[str] | None]:
    if "--files" not in words:
        return words, None
    start = words.index("--files")
    end = next((i for i in range(start + 1, len(words)) if words[i][:1] == "-"), len(words))
    return words[:start] + words[end:], words[start + 1 : end]


def _configs(context: Context, given: str | None, prek: bool) -> list[tuple[str, str]]:
    """Each configuration, and the folder that its hooks run in. prek finds nested ones too."""
    tree = context.tree
    if given:
        return [(p, "") for p in (join(context.cwd, given), join("", given)) if p and p in tree][:1]
    if not prek:
        return [(PRE_COMMIT_CONFIGS[0], "")] if PRE_COMMIT_CONFIGS[0] in tree else []
    top = find_up(context, PRE_COMMIT_CONFIGS[::-1])
    return _projects(tree, top) if top else []


@per_tree
def _projects(tree: Tree, top: str) -> list[tuple[str, str]]:
    root = posixpath.dirname(top)
    found = {root: top}
    if posixpath.join(root, ".prekignore") not in tree:
        for path in tree.under(root):
            if path.endswith(PRE_COMMIT_CONFIGS):
                folder, name = posixpath.split(path)
                if name in PRE_COMMIT_CONFIGS and "/." not in "/" + folder and "{{" not in folder:
                    found.setdefault(folder, path)
    return [(path, folder) for folder, path in found.items()]


def _offer(context: Context, arguments: Arguments, files: list[str] | None) -> Offer:
    ranged = arguments.has("--from-ref", "--source", "-s", "--last-commit")
    bundled = any(name[:2] != "--" and "a" in name for name, _ in arguments.options)
    if ranged or bundled or arguments.has("--all-files", "--all", "--all-file"):
        return Offer(changed=ranged)
    if files is not None and context.handed:
        return Offer(changed=True, handed=context.handed)
    named = [join(context.cwd, word) or word for word in files or ()]
    folders = [join(context.cwd, word) or "" for word in arguments.values("-d", "--directory")]
    if named or folders:
        return Offer(named=frozenset(named), folders=tuple(folders))
    return Offer(nothing=COMMITTING not in context.env, changed=True)


@per_tree
def _filter(tree: Tree, path: str, index: int, folder: str, offer: Offer) -> FileFilter:
    hook = read_hooks(tree, path)[index]
    if hook.known or any(key in hook.settings for key in ("files", "types", "types_or")):
        return FileFilter(tree, folder, hook.filters, offer.miss)
    why = f"Which files hook '{hook.id}' takes is set in its own repository."
    unsure = unknown(why, "Set `files` and `types` on the hook.", hook.place)
    return FileFilter(tree, folder, hook.filters, lambda name: offer.miss(name) or unsure)


@per_tree
def _takes_any(tree: Tree, files: FileFilter) -> bool:
    answers = map(files, tree.files)
    return any(answer is None or answer.reaction is Reaction.UNKNOWN for answer in answers)


def run_hook(context: Context, path: str, index: int, offer: Offer) -> int:
    hook = read_hooks(context.tree, path)[index]
    files = _filter(context.tree, path, index, context.cwd, offer)
    passes = hook.settings.get("pass_filenames", True) and not offer.nothing
    inner = context.via(hook.place).but(handed=files if passes else None, version=hook.version)
    if not hook.settings.get("always_run"):
        if offer.nothing:
            why = "Without `--all-files` or `--from-ref`, pre-commit checks only staged files, "
            note = Note(context.place, why + "and CI stages none.", add_flag("--all-files"))
            return never(inner, note, partial(_execute, hook))
        if not passes and not _takes_any(context.tree, files):
            why = f"No file matches the filters of hook '{hook.id}', so it is skipped."
            note = Note(hook.place, why, "Widen its `files`, or set `always_run: true`.")
            return never(inner, note, partial(_execute, hook))
        if not passes and offer.changed:
            inner = inner.but(woken=files)
    before = context.rewrites
    return int(bool(_execute(hook, inner)) or context.rewrites != before)


def _execute(hook: Hook, context: Context) -> int:
    language, entry = hook.settings.get("language"), str(hook.settings.get("entry", ""))
    if language in ("fail", "pygrep"):
        return 0
    if not entry or language in ("docker", "docker_image"):
        why = f"What hook '{hook.id}' runs is defined outside this repository."
        project = "" if hook.repository == "local" else hook.repository.rstrip("/")
        return context.opaque(why, f"{hook.id} {posixpath.basename(project)} {entry}")
    place = hook.entry_place
    words = [*split_words(entry, place), *as_strings(hook.settings.get("args"))]
    if words and language in ("script", "unsupported_script"):
        words[0] = posixpath.join(".", words[0])
    env = {"PRE_COMMIT": "1", **text_values(hook.settings.get("env"))}
    return context.via(place).with_env(env).run(words)
