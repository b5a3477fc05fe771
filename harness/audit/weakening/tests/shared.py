"""Skips that reach a test from another file: a fixture, an imported mark, a helper, a base."""

import posixpath
from collections.abc import Iterable

from harness.audit.weakening.sides import Sides
from harness.audit.weakening.tests.code import is_for_tests, words, words_of
from harness.errors import Unreadable
from harness.formats.languages import LANGUAGES
from harness.repo.diff import FileChange
from harness.repo.scans import mentions
from harness.repo.tree import Tree, inside, per_tree
from harness.tools.frameworks.model import Obstacle, Test
from harness.tools.frameworks.registry import framework_of, may_hold_tests

_SKIPS = ("skip", "xfail", "assum", "@disabled", "@ignore")


def with_shared(test: Test, tree: Tree) -> Test:
    """The test, with the obstacles of what it uses from the files that it can see."""
    found = (
        obstacle
        for path in visible(tree, test.path)
        for name, obstacles in _offered(tree, path).items()
        if name in test.uses
        for obstacle in obstacles
    )
    return test._replace(obstacles=(*test.obstacles, *found))


def is_held_alike(old: Test, new: Test, sides: Sides) -> bool:
    """Whether the same obstacles stand before both, which is told without parsing other files."""
    if (old.path, old.uses, _kinds(old.obstacles)) != (new.path, new.uses, _kinds(new.obstacles)):
        return False
    return _sees_the_same(sides.head.tree, sides, new.path)


def _kinds(obstacles: Iterable[Obstacle]) -> list[tuple[str, str]]:
    return [(each.effect, each.condition) for each in obstacles]


@per_tree
def _sees_the_same(head: Tree, sides: Sides, path: str) -> bool:
    seen = visible(head, path)
    return seen == visible(sides.base.tree, path) and all(offers_the_same(p, sides) for p in seen)


def offers_the_same(path: str, sides: Sides) -> bool:
    trees = sides.base.tree, sides.head.tree
    return sides.compared.is_same(path) or not any(_may_skip(tree, path) for tree in trees)


def _may_skip(tree: Tree, path: str) -> bool:
    try:
        return mentions(tree, path, *_SKIPS)
    except Unreadable:
        return False


def may_offer_skips(change: FileChange, sides: Sides) -> bool:
    """Told without parsing the file."""
    path = change.new or ""
    shared = change.old and is_for_tests(path) and framework_of(path)
    return bool(shared and _may_skip(sides.head.tree, path))


def users_of_new_skips(sides: Sides, edits: Iterable[FileChange]) -> list[str]:
    """The files with tests that name something to which one of these edits gives a skip."""
    base, head = sides.base.tree, sides.head.tree
    names: dict[str, set[str]] = {}
    for change in edits:
        old, path = change.old or "", change.new or ""
        after = _offered(head, path)
        before = _offered(base, old) if after else {}
        grown = (name for name, now in after.items() if _is_news(now, before.get(name)))
        if found := words_of(base, old).intersection(grown):
            names[path] = found
    return [
        user
        for user in (head.files if names else ())
        for path, found in names.items()
        if framework_of(user) is framework_of(path)
        and any(name in head.text(user) for name in found)
        and not found.isdisjoint(words_of(head, user))
        and may_hold_tests(head, user)
        and path in visible(head, user)
    ]


def _is_news(now: tuple[Obstacle, ...], before: tuple[Obstacle, ...] | None) -> bool:
    return not {each.condition for each in now} <= {each.condition for each in before or ()}


@per_tree
def _offered(tree: Tree, path: str) -> dict[str, tuple[Obstacle, ...]]:
    if not _may_skip(tree, path):
        return {}
    from harness.tools.frameworks.reader import shared_obstacles

    try:
        return shared_obstacles(tree, path)
    except Unreadable:
        return {}


@per_tree
def visible(tree: Tree, path: str) -> list[str]:
    """Imports are not resolved. A file counts if this one names it, or needs no import for it."""
    framework = framework_of(path)
    if not framework:
        return []
    named = words_of(tree, path)
    folder = posixpath.dirname(path)
    return [
        other
        for other, home, name, imported in _support_files(tree, framework.languages)
        if other != path
        and (
            (name in framework.seen_below and inside(path, home))
            or (framework.sees_folder and home == folder)
            or named.issuperset(imported)
        )
    ]


def _import_name(path: str) -> str:
    folder, name = posixpath.split(path)
    stem = name.rpartition(".")[0]
    whole_folder = stem in ("__init__", "index", "mod") or name.endswith(".go")
    return posixpath.basename(folder) if whole_folder and folder else stem


@per_tree
def _support_files(tree: Tree, languages: tuple[str, ...]) -> list[tuple[str, str, str, list[str]]]:
    """Each path, with its folder, its name and the words by which it is imported."""
    endings = tuple(ending for language in languages for ending in LANGUAGES[language])
    paths = (path for path in tree.files if path.endswith(endings) and is_for_tests(path))
    return [(path, *path.rpartition("/")[::2], words(_import_name(path))) for path in paths]
