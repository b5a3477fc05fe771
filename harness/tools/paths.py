"""Paths and lines as tools see them."""

import posixpath
from collections.abc import Iterable

from harness.errors import Place
from harness.repo.tree import Tree, inside, join, per_tree


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def relative(path: str, folder: str) -> str | None:
    """`path` as seen from `folder`, or None when it is not below it."""
    if not inside(path, folder):
        return None
    return path[len(folder) + 1 :] if folder else path


def seen_from(path: str, folder: str) -> str:
    """`path` as one would type it in `folder`, with `..` where it lies outside."""
    return relative(path, folder) or posixpath.relpath("/" + path, "/" + folder)


def line_at(path: str, text: str, offset: int) -> Place:
    return Place(path, text.count("\n", 0, offset) + 1)


def find_in(tree: Tree, folder: str, names: Iterable[str]) -> str | None:
    return next((path for name in names if (path := join(folder, name) or "") in tree), None)


@per_tree
def find_up(tree: Tree, folder: str, names: tuple[str, ...]) -> str | None:
    """The first of these files in the folder, or in the nearest folder above it."""
    found = find_in(tree, folder, names)
    return found if found or not folder else find_up(tree, folder_of(folder), names)
