"""An example as whole files, which a linter can read."""

import posixpath
import re
import textwrap
from typing import NamedTuple

from harness.propose.examples.edits import Example
from harness.propose.examples.fragments import completed
from harness.repo.tree import Tree


class Sample(NamedTuple):
    example: Example
    path: str
    bad: str
    good: str
    lines: range  # of the example, in the good file
    alone: bool = False  # it is nothing but the example


def in_place(tree: Tree, example: Example) -> Sample | None:
    """Today's file with the correction undone. None once the corrected code has moved on."""
    text = tree.text(example.path) if example.path in tree else ""
    words = r"\s*".join(map(re.escape, re.findall(r"\w+|\S", example.good)))
    if not (example.bad and words and (found := re.search(rf"(?<!\w){words}", text))):
        return None
    before = text[: found.start()]
    margin = re.sub(r"\S.*", "", before.rpartition("\n")[2])
    bad = textwrap.indent(textwrap.dedent(example.bad).strip("\n"), margin).lstrip()
    first = before.count("\n") + 1
    lines = range(first, first + found[0].count("\n") + 1)
    return Sample(example, example.path, before + bad + text[found.end() :], text, lines)


def on_its_own(example: Example, beside: str, number: int) -> Sample:
    """In a new file, next to a real one."""
    folder, name = posixpath.split(beside)
    path = posixpath.join(folder, re.sub(r"\.|$", rf"_example{number}\g<0>", name, count=1))
    bad, good = (completed(code, example.language or "") or "" for code in example[:2])
    return Sample(example, path, bad + "\n", good + "\n", range(1, 1 << 30), alone=True)
