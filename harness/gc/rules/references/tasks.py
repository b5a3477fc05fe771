"""Make and just targets, package scripts, and tox and nox environments.

A name that no file even appears to define is put to the audit's own model of that runner.
"""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from harness.gc.definitions import TASK_FILES
from harness.gc.files import FOREIGN, text_of
from harness.gc.rules.references.mentions import Mention, Stale
from harness.gc.rules.references.past import Past, new_name
from harness.gc.rules.references.paths import MADE_UP
from harness.repo.history import Patch
from harness.repo.tree import Tree, ancestors, per_tree


class Runner(NamedTuple):
    noun: str
    files: str  # a pattern for the names of the files that define tasks
    defines: str  # a pattern for a line that defines the task NAME
    call: tuple[str, ...]


_MAKE = Runner(
    "make target",
    TASK_FILES["make"],
    r"^(?!\.PHONY)(?:[^\s:=#][^:=#\n]* )?NAME(?: [^:=\n]*)?:(?!=)",
    ("make",),
)
_JUST = Runner("just recipe", TASK_FILES["just"], r"^(?:@|alias )?NAME[ :]", ("just",))
_SCRIPT = Runner("package script", TASK_FILES["npm"], r'"NAME"\s*:\s*"(?![\^~\d])', ("npm", "run"))
_TOX = Runner(
    "tox environment",
    TASK_FILES["tox"],
    r"^\[(?:testenv:|(?:tool\.tox\.)?env\.)\"?NAME\"?\]",
    ("tox", "-e"),
)
_NOX = Runner("nox session", TASK_FILES["nox"], r"def NAME\(|name=.NAME[\"']", ("nox", "-s"))
_NAME = r"(?P<names>\w[\w:.,-]*)(?<![:.,])(?=[\s)`]|$)"
_CALLS = (
    (_MAKE, r"g?make(?: +(?:-j ?\d*|-[sBk]|\w+=\S*|-C ?(?P<folder>\S+)))* +"),
    (_JUST, r"just +"),
    (_SCRIPT, r"(?:npm +run(?:-script)?|(?:pnpm|yarn) +run|(?P<loose>pnpm|yarn|bun +run|npm)) +"),
    (_TOX, r"tox(?: +(?:run|r|p|run-parallel|-[rvqp]+))* +-e ?"),
    (_NOX, r"nox(?: +-[rR])* +(?:-[rR]?[se]|--sessions?) +"),
)
_START = r"(?:^(?:[$>%] +)?|(?:&&|;) *|`)(?:\w+=\S* +|(?:uvx|\w+ run|python3? -m|sudo) +)*"
_ANY_CALL = re.compile(r"\b(?:g?make|just|p?npm|yarn|bun|[nt]ox) ")
_NOT_HERE = re.compile(r" (?:-w|--workspaces?|--prefix|--filter|--if-present|-[fcC]|--\w*file)\b")
_SCAFFOLD = re.compile(
    r"(?:npm|pnpm|yarn|bun) (?:create|init)\b|\bcreate-\w|degit|\"scripts\"|cookiecutter"
    r"|(?:npm (?:install|i)|(?:pnpm|yarn|bun) add) +(?:-\S+ +)*[@\w]"
)
_ENGLISH = {"sure", "a", "an", "the", "it", "this", "that", "changes", "your", "use", "target"}
# `pnpm audit` works with no script of that name.
_BUILT_IN = (
    "install|i|ci|add|audit|publish|pack|version|link|update|dedupe|clean|deploy|setup|docs|run"
    "|create|init|exec|dlx|remove|uninstall|why|list|ls|view|info|outdated|login|config|upgrade"
    "|global|workspaces?|patch|store|rebuild|cache|set|up|deprecate|dist-tag"
)


def stale_tasks(mention: Mention, past: Past) -> Iterator[Stale]:
    if not _ANY_CALL.search(mention.text):
        return
    for runner, call in _CALLS:
        for match in re.finditer(_START + call + _NAME, mention.text):
            rest = re.split("[&;|#]", mention.text[match.end() :])[0]
            folder = _folder(mention.part(match.start("names"), ""), match, past.tree)
            if folder is None or _NOT_HERE.search(rest):
                continue
            more = re.match(r"(?: +[a-z][\w-]*)+ *$", rest) if runner in (_MAKE, _NOX) else None
            listed = match["names"] + (more[0] if more and mention.kind == "code" else "")
            for name in re.finditer(r"[^\s,]+", listed):
                named = mention.part(match.start("names") + name.start(), name[0])
                loose = bool(match.groupdict().get("loose"))
                if name[0] in _ENGLISH or (loose and re.fullmatch(_BUILT_IN, name[0])):
                    break
                if stale := _judge(named, runner, folder, loose, past):
                    yield stale


def _folder(mention: Mention, call: re.Match[str], tree: Tree) -> str | None:
    """Where the command runs. None when that is no folder of this repository."""
    document = mention.document
    before = document.section_before(mention.offset)
    if not mention.own and _SCAFFOLD.search(before):
        return None
    moves = re.findall(r"\bcd +([^\s`;&]+)", before)
    given = call.groupdict().get("folder")
    if not (move := given or (moves[-1] if moves else "")):
        return document.folder
    found = next(filter(tree.is_dir, document.readings(move).values()), None)
    cloned = not given and "git clone" in before
    return document.folder if found is None and cloned else found


def _judge(mention: Mention, runner: Runner, folder: str, loose: bool, past: Past) -> Stale | None:
    tree, name, document = past.tree, mention.text, mention.document
    pattern = re.compile(runner.defines.replace("NAME", re.escape(name)), re.M)
    files = _files(tree, runner.files)
    homes = [path for path in files if pattern.search(text_of(tree, path))]
    above = ancestors(folder)
    near = [path for path in files if posixpath.dirname(path) in above]
    if any(path in near or _names_folder(mention, path) for path in homes):
        return None
    if loose and any(f'"{name}":' in text_of(tree, path) for path in near):
        return None  # a dependency's program
    places = {
        posixpath.dirname(path)
        for path in near
        if runner != _TOX or "tox" in path + text_of(tree, path)
    }
    if not all(_refuses(tree, runner, place, name) for place in places):
        return None
    removed = (path for path in past.history.removed if posixpath.dirname(path) in above)
    lost = [path for path in removed if re.fullmatch(runner.files, posixpath.basename(path))]
    included = [path for path in files if path.endswith((".mk", ".just"))]
    if removal := _removal(past, [*near, *lost, *included], pattern, name):
        patch, line = removal
        usual = runner == _SCRIPT and name in ("dev", "build", "start", "test", "preview", "lint")
        ours = mention.own or not (usual or document.addresses_reader(mention.offset))
        if ours and past.named_before(mention, patch.step):
            new = new_name(patch, line, name)
            new = new if new and places and not _refuses(tree, runner, max(places), new) else ""
            fate = f"renamed to '{new}'" if new else "removed"
            message = f"The {runner.noun} '{name}' was {fate} {patch.step}."
            return Stale(mention, message, patch.step, new)
    claimed = mention.own or (document.audience == "readme" and not document.folder)
    # The text may leave out the folder to go to, and `pnpm tsc` may start a program.
    if not claimed or not places or homes or loose or MADE_UP.search(name):
        return None
    others = {posixpath.dirname(path) for path in files} - places if runner == _MAKE else set()
    if not all(_refuses(tree, runner, place, name) for place in others):
        return None
    if not mention.own and document.addresses_reader(mention.offset):
        return None
    return Stale(mention, f"There is no {runner.noun} '{name}'.")


def _names_folder(mention: Mention, file: str) -> bool:
    """Whether the text points to this file's folder, as in "Backend: run `make test`"."""
    document, folder = mention.document, posixpath.basename(posixpath.dirname(file))
    after = document.text[mention.offset + len(mention.text) :].partition("\n")[0]
    words = f"{document.section_before(mention.offset)} {after}"
    return bool(folder and re.search(rf"(?<![\w-]){re.escape(folder)}(?![\w-])", words, re.I))


@per_tree
def _files(tree: Tree, names: str) -> list[str]:
    named = re.compile(names).fullmatch
    return [p for p in tree.files if named(p.rpartition("/")[2]) and not FOREIGN.search(p)]


def _removal(
    past: Past, files: list[str], pattern: re.Pattern[str], name: str
) -> tuple[Patch, str] | None:
    for patch in past.changes_to(files):
        if name in patch.text and (line := next(filter(pattern.search, patch.lines("-")), None)):
            return patch, line
    return None


@per_tree
def _refuses(tree: Tree, runner: Runner, folder: str, name: str) -> bool:
    """Whether the runner, started in this folder, surely knows no such task."""
    from harness.gc.rules.references.runners import refuses

    return refuses(tree, folder, [*runner.call, name])
