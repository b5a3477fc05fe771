"""Skips that reach a test from another file: a fixture, an imported mark, a helper, a base."""

import posixpath

from harness.audit.weakening.sides import Sides
from harness.audit.weakening.tests.code import is_for_tests, words
from harness.errors import Unreadable
from harness.repo.tree import Tree, inside, per_tree
from harness.text.regex import lazy
from harness.tools.frameworks.model import Obstacle, Test
from harness.tools.frameworks.registry import framework_of, may_hold_tests

_SKIPS = lazy(r"(?i)skip|xfail|assum|@Disabled|@Ignore")


def with_shared(test: Test, tree: Tree) -> Test:
    """The test, with the obstacles of what it uses from the files that it can see."""
    found = (
        obstacle
        for path in _visible(tree, test.path)
        for name, obstacles in _offered(tree, path).items()
        if name in test.uses
        for obstacle in obstacles
    )
    return test._replace(obstacles=(*test.obstacles, *found))


def users_of_new_skips(sides: Sides) -> list[str]:
    """The files with tests that name something to which the change gives a skip."""
    base, head = sides.base.tree, sides.head.tree
    names: dict[str, set[str]] = {}
    for path, change in sides.by_new.items():
        if change.old and is_for_tests(path) and framework_of(path):
            before = _offered(base, change.old)
            grown = (n for n, now in _offered(head, path).items() if _is_news(now, before.get(n)))
            if found := set(grown) & set(words(base.text(change.old))):
                names[path] = found
    return [
        user
        for user in (head.files if names else ())
        for path, found in names.items()
        if framework_of(user) is framework_of(path)
        and not found.isdisjoint(words(head.text(user)))
        and may_hold_tests(head, user)
        and path in _visible(head, user)
    ]


def _is_news(now: tuple[Obstacle, ...], before: tuple[Obstacle, ...] | None) -> bool:
    return not {each.condition for each in now} <= {each.condition for each in before or ()}


@per_tree
def _offered(tree: Tree, path: str) -> dict[str, tuple[Obstacle, ...]]:
    if not _SKIPS.search(tree.text(path)):
        return {}
    from harness.tools.frameworks.reader import shared_obstacles

    try:
        return shared_obstacles(tree, path)
    except Unreadable:
        return {}


@per_tree
def _visible(tree: Tree, path: str) -> list[str]:
    """Imports are not resolved. A file counts if this one names it, or needs no import for it."""
    framework = framework_of(path)
    if not framework:
        return []
    named = set(words(tree.text(path)))
    folder = posixpath.dirname(path)
    return [
        other
        for other, home, name in _support_files(tree)
        if other != path
        and framework_of(other) is framework
        and (
            (name in framework.seen_below and inside(path, home))
            or (framework.sees_folder and home == folder)
            or named.issuperset(words(_import_name(other)))
        )
    ]


def _import_name(path: str) -> str:
    folder, name = posixpath.split(path)
    stem = name.rpartition(".")[0]
    whole_folder = stem in ("__init__", "index", "mod") or name.endswith(".go")
    return posixpath.basename(folder) if whole_folder and folder else stem


@per_tree
def _support_files(tree: Tree) -> list[tuple[str, str, str]]:
    """Each path, with its folder and name."""
    return [(path, *posixpath.split(path)) for path in tree.files if is_for_tests(path)]
