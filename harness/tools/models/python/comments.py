"""Comments that switch a tool off for a whole file."""

import re

from harness.repo.scans import of_file, of_text
from harness.repo.tree import Tree
from harness.text.regex import lazy
from harness.tools.base import Answer
from harness.tools.comments import Comment, source
from harness.tools.paths import line_at

_ADDRESS = lazy(r"(?a)#(?<![!-~]#)(?<![!-~] #)(?<![!-~]  #)[ \t]*+(\w++) *+[:=]")
_TOKEN = (
    r"(?s)#[^\n]*"
    r'|"""[^"\\]*+(?:(?:\\.|"(?!""))[^"\\]*+)*+"""'
    r"|'''[^'\\]*+(?:(?:\\.|'(?!''))[^'\\]*+)*+'''"
    r'|"(?:[^"\\\n]|\\.)*+"'
    r"|'(?:[^'\\\n]|\\.)*+'"
)


@of_text
def _addressed(text: str) -> set[str]:
    return {word.lower() for word in _ADDRESS.findall(text)}


def addresses(tree: Tree, path: str, *tools: str) -> bool:
    """Whether a file has a comment line such as `# ruff: ...` for one of these.

    Few files have one, so each is scanned once for all tools.
    """
    return not _addressed(tree, path).isdisjoint(tools)


def source_for(tree: Tree, path: str, *tools: str) -> str:
    """The text of a file that `addresses` one of these, else ""."""
    return source(tree, path) if addresses(tree, path, *tools) else ""


def without_strings(text: str) -> str:
    """Code alone: no comments and no strings."""
    return re.sub(_TOKEN, "", text)


def search_code(pattern: str, text: str) -> re.Match[str] | None:
    """The first match that starts outside every string and comment."""
    found = list(re.finditer(pattern, text))
    quoted = [range(*token.span()) for token in re.finditer(_TOKEN, text)] if found else []
    return next((match for match in found if not any(match.start() in q for q in quoted)), None)


def comments(tree: Tree, path: str, pattern: str, *tools: str) -> list[Comment]:
    """Comments for these tools that start with a match, on a line of their own, outside strings."""
    return _comments(tree, path, pattern) if addresses(tree, path, *tools) else []


@of_file
def _comments(text: str, path: str, pattern: str) -> list[Comment]:
    found: list[Comment] = []
    starts = {m.start() for m in re.finditer(pattern, text) if not _before(text, m.start()).strip()}
    if not starts:
        return found
    last = max(starts)
    code = re.search(r"(?m)^[ \t]*[^#\s]", text)
    for token in re.finditer(_TOKEN, text):
        if (start := token.start()) > last:
            break
        if start in starts:
            leading = not code or start < code.start()
            place, indented = line_at(path, text, start), bool(_before(text, start))
            found.append(Comment(token[0].strip(), place, indented, leading))
    return found


def format_off(tree: Tree, path: str) -> Answer | None:
    """A `# fmt: off` ahead of all code that is never switched on again."""
    pattern = r"(?m)# ?(?:fmt: ?o(?:n|ff)|yapf: (?:en|dis)able)[ \t]*$"
    found = comments(tree, path, pattern, "fmt", "yapf")
    if found and found[0].leading and not any(c.text.endswith(("on", "enable")) for c in found):
        return found[0].turns_off("formatting")
    return None


def _before(text: str, index: int) -> str:
    return text[text.rfind("\n", 0, index) + 1 : index]
