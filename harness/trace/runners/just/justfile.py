"""Read a justfile, with the files that it imports."""

import posixpath
import re
from itertools import takewhile
from typing import NamedTuple

from harness.errors import Place
from harness.repo.tree import Tree, per_tree
from harness.text.regex import lazy
from harness.tools.paths import find_in
from harness.trace.runners.just.expressions import STRING, Expression, Parser

_ITEM = lazy(rf"#[^\n]*|{STRING}|\\\n|.", re.DOTALL)
_FILE = lazy(r"""(import|mod)\??\s+([\w-]+)?\s*(?:['"](.*?)['"])?\s*(?:#.*)?""")
_ASSIGNMENT = lazy(r"(?:(export|alias|set)\s+)?([\w-]+)\s*:=(.*)", re.DOTALL)
_ATTRIBUTE = lazy(r"""([\w-]+)(?:\s*\((.*?)\)(?=\s*[,\]])|\s*:\s*(['"].*?['"]))?""")


class Parameter(NamedTuple):
    name: str
    variadic: bool
    exported: bool
    default: Expression | None


class Recipe(NamedTuple):
    name: str
    place: Place
    attributes: dict[str, str]
    parameters: list[Parameter]
    before: list[tuple[str, list[Expression]]]
    after: list[tuple[str, list[Expression]]]
    body: list[str]  # the lines after the header, with no common indent
    start: Place


class Justfile:
    def __init__(self, tree: Tree, path: str) -> None:
        self.path = path
        self.recipes: list[Recipe] = []
        self.variables: dict[str, tuple[Expression, Place]] = {}
        self.settings: dict[str, tuple[Expression, Place]] = {}
        self.exported: list[str] = []
        self.aliases: dict[str, str] = {}
        self.modules: dict[str, str] = {}
        self._tree = tree
        files = [path]
        for file in files:
            files += [found for found in self._read(file) if found not in files]

    def _read(self, path: str) -> list[str]:
        """Gives the files that this one imports."""
        lines, index = (self._tree.read(path) or "").split("\n"), 0
        imports: list[str] = []
        attributes: dict[str, str] = {}
        while index < len(lines):
            place = Place(path, index + 1)
            if not lines[index].strip() or lines[index].lstrip().startswith("#"):
                index += 1
                continue
            text = _item("\n".join(lines[index : index + 200]))
            index += text.count("\n") + 1
            text = text.replace("\\\n", " ").strip()
            if text.startswith("["):
                found = _ATTRIBUTE.findall(text)
                attributes |= {name: re.sub("['\",]", "", a or b) for name, a, b in found}
                continue
            if file := _FILE.fullmatch(text):
                imports += self._file(posixpath.dirname(path), file[1], file[2], file[3])
            elif assignment := _ASSIGNMENT.fullmatch(text):
                self._assign(assignment[1], assignment[2], assignment[3], place)
            elif flag := re.fullmatch(r"(set|unexport)\s+([\w-]+)\s*(#.*)?", text):
                self.settings[flag[2]] = (("name", "true"), place)
            else:
                body = list(takewhile(lambda line: not line[:1].strip(), lines[index:]))
                self.recipes.append(_recipe(text, place, attributes, body, Place(path, index + 1)))
                index += len(body)
            attributes = {}
        return imports

    def _file(self, folder: str, kind: str, name: str | None, given: str | None) -> list[str]:
        stem = given or name or ""
        inside = (f"{stem}/{file}" for file in ("mod.just", "justfile", "Justfile"))
        found = find_in(self._tree, folder, [stem, f"{stem}.just", *inside])
        if found and kind == "mod" and name:
            self.modules[name] = found
        return [found] if found and kind == "import" else []

    def _assign(self, kind: str | None, name: str, text: str, place: Place) -> None:
        if kind == "alias":
            self.aliases[name] = text.partition("#")[0].strip()
            return
        table = self.settings if kind == "set" else self.variables
        table.setdefault(name, (Parser(text, place).expression(), place))
        self.exported += [name] * (kind == "export")


read_justfile = per_tree(Justfile)


def _item(text: str) -> str:
    """The text up to the first line end that is outside strings and brackets."""
    depth = 0
    for token in _ITEM.finditer(text):
        depth += (token[0] in ("(", "[", "{")) - (token[0] in (")", "]", "}"))
        if token[0] == "\n" and depth <= 0:
            return text[: token.start()]
    return text


def _recipe(
    header: str, place: Place, attributes: dict[str, str], body: list[str], start: Place
) -> Recipe:
    parser = Parser(header.removeprefix("@"), place)
    name, parameters = parser.take(), []
    while not parser.accept(":"):
        variadic = parser.accept("*") or parser.accept("+")
        exported, parameter = parser.accept("$"), parser.take()
        default = parser.value() if parser.accept("=") else None
        parameters.append(Parameter(parameter, variadic, exported, default))
    before = _dependencies(parser)
    after = _dependencies(parser) if parser.accept("&&") else []
    first = next((line for line in body if line.strip()), "")
    indent = first[: len(first) - len(first.lstrip())]
    lines = [line.removeprefix(indent) for line in body]
    return Recipe(name, place, attributes, parameters, before, after, lines, start)


def _dependencies(parser: Parser) -> list[tuple[str, list[Expression]]]:
    found = []
    while parser.peek() not in ("", "&&"):
        bracketed, name, args = parser.accept("("), parser.take(), []
        while parser.accept(":"):
            name += parser.take(":") * 2 + parser.take()
        while bracketed and not parser.accept(")"):
            args.append(parser.expression())
        found.append((name, args))
    return found
