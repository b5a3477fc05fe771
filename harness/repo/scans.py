"""Small questions about a file's text, kept so that they can be put to another version of it.

Whoever reads a file whole depends on all of it. Whoever only asks depends on the answer, and most
edits of a source file change no answer.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any, Concatenate, ParamSpec, TypeVar

from harness.errors import Unreadable
from harness.repo.tree import Tree

P = ParamSpec("P")
T = TypeVar("T")


def of_text(ask: Callable[Concatenate[str, P], T]) -> Callable[Concatenate[Tree, str, P], T]:
    """Turn a pure function of a text into a remembered one of a tree and a path.

    A file that does not exist is empty. Equal results must mean the same to the caller.
    """

    def unnamed(text: str, _: str, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return ask(text, *args, **kwargs)

    return of_file(unnamed)


def of_file(ask: Callable[Concatenate[str, str, P], T]) -> Callable[Concatenate[Tree, str, P], T]:
    """The same, for a function of a text and its path."""

    def scan(tree: Tree, path: str, /, *args: P.args, **kwargs: P.kwargs) -> T:
        assert not kwargs
        answers, key = tree.answers.setdefault(path, {}), (ask, args)
        if key not in answers:
            answers[key] = _answer(tree, path, ask, args)
        found: T = answers[key]
        if isinstance(found, Unreadable):
            raise found.with_traceback(None)
        return found

    return scan


def _answer(tree: Tree, path: str, ask: Callable[..., object], args: Iterable[Any]) -> object:
    try:
        return ask(tree.text_to_scan(path), path, *args)
    except Unreadable as error:
        return error


@of_text
def text_with(text: str, *marks: str) -> str:
    """A file's text if it holds one of the marks, and otherwise nothing."""
    return text if any(mark in text for mark in marks) else ""


@of_text
def has_text(text: str, part: str) -> bool:
    return part in text


@of_text
def mentions(text: str, *words: str) -> bool:
    """Whether it has one of these lower-case words, in any case."""
    return any(map(text.lower().__contains__, words))


@of_text
def has_match(text: str, pattern: str) -> bool:
    return bool(re.search(pattern, text))


def reads_alike(tree: Tree, other: Tree, differing: Iterable[str]) -> bool:
    """Whether `other` would have said all that `tree` has been asked so far.

    The two must list the same files and links, and differ in no others than these.
    """
    paths = set(differing)
    if not paths.isdisjoint(tree.read_whole):
        return False
    paths.update(link for link, target in tree.scanned_links.items() if target in paths)
    return all(
        _answer(other, path, ask, args) == found
        for path in paths
        for (ask, args), found in tree.answers.get(path, {}).items()
    )
