"""XML elements that know their line."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.parsers import expat

from harness.errors import Place, Unreadable
from harness.repo.tree import Tree, per_tree

MAX_DEPTH = 100


class Element(NamedTuple):
    name: str
    place: Place
    attributes: dict[str, str]
    children: list["Element"]
    texts: list[str]

    @property
    def text(self) -> str:
        return "".join(self.texts).strip()

    def all(self, path: str) -> list["Element"]:
        """The elements at a path such as `build/plugins/*`."""
        found = [self]
        for name in path.split("/"):
            found = [each for one in found for each in one.children if name in ("*", each.name)]
        return found

    def get(self, path: str, default: str = "") -> str:
        return next((each.text for each in self.all(path)), default)

    def below(self) -> Iterator["Element"]:
        for child in self.children:
            yield child
            yield from child.below()


@per_tree
def read_xml(tree: Tree, path: str) -> Element | None:
    """The top element, or None for a missing file. No other file is loaded for it."""
    if (text := tree.read(path)) is None:
        return None
    parser = expat.ParserCreate()
    stack = [Element("", Place(path), {}, [], [])]

    def start(name: str, attributes: dict[str, str]) -> None:
        element = Element(name, Place(path, parser.CurrentLineNumber), attributes, [], [])
        if len(stack) > MAX_DEPTH:
            raise Unreadable(element.place, f"its elements nest deeper than {MAX_DEPTH}")
        stack[-1].children.append(element)
        stack.append(element)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda name: stack.pop()
    parser.CharacterDataHandler = lambda data: stack[-1].texts.append(data)
    parser.UseForeignDTD()  # Maven accepts HTML's entities, such as &oslash;
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        cause = f"it is not valid XML: {expat.ErrorString(error.code)}"
        raise Unreadable(Place(path, error.lineno), cause) from None
    return stack[0].children[0]
