"""Comments that switch a tool off for a whole file."""

import re
from collections.abc import Iterator

from harness.repo.tree import Tree, per_tree
from harness.tools.base import Answer
from harness.tools.comments import MAX_SOURCE_BYTES, Comment, source
from harness.tools.paths import line_at

_ADDRESS = rb"#(?<![!-~]#)(?<![!-~] #)(?<![!-~]  #)[ \t]*+(\w++) *+[:=]"
_TOKEN = (
    r"(?s)#[^\n]*"
    r'|"""[^"\\]*+(?:(?:\\.|"(?!""))[^"\\]*+)*+"""'
    r"|'''[^'\\]*+(?:(?:\\.|'(?!''))[^'\\]*+)*+'''"
    r'|"(?:[^"\\\n]|\\.)*+"'
    r"|'(?:[^'\\\n]|\\.)*+'"
)


@per_tree
def _addressed(tree: Tree, path: str) -> set[bytes]:
    data = tree.read_bytes(path, MAX_SOURCE_BYTES) if path in tree else None
    return {word.lower() for word in re.findall(_ADDRESS, data or b"")}


def source_for(tree: Tree, path: str, *tools: str) -> str:
    """The text of a file with a comment line such as `# ruff: ...` for one of these, else "".

    Few files have one, so each is scanned once for all tools, and its text is not kept.
    """
    addressed = _addressed(tree, path)
    return source(tree, path) if any(tool.encode() in addressed for tool in tools) else ""


def without_strings(text: str) -> str:
    """Code alone: no comments and no strings."""
    return re.sub(_TOKEN, "", text)


def search_code(pattern: str, text: str) -> re.Match[str] | None:
    """The first match that starts outside every string and comment."""
    quoted = [range(*token.span()) for token in re.finditer(_TOKEN, text)]
    found = re.finditer(pattern, text)
    return next((match for match in found if not any(match.start() in q for q in quoted)), None)


def comments(tree: Tree, path: str, pattern: str, *tools: str) -> Iterator[Comment]:
    """Comments for these tools that start with a match, on a line of their own, outside strings."""
    if not (text := source_for(tree, path, *tools)):
        return
    starts = {m.start() for m in re.finditer(pattern, text) if not _before(text, m.start()).strip()}
    if not starts:
        return
    last = max(starts)
    code = re.search(r"(?m)^[ \t]*[^#\s]", text)
    for token in re.finditer(_TOKEN, text):
        if (start := token.start()) > last:
            return
        if start in starts:
            leading = not code or start < code.start()
            yield Comment(
                token[0].strip(), line_at(path, text, start), bool(_before(text, start)), leading
            )


def format_off(tree: Tree, path: str) -> Answer | None:
    """A `# fmt: off` ahead of all code that is never switched on again."""
    pattern = r"(?m)# ?(?:fmt: ?o(?:n|ff)|yapf: (?:en|dis)able)[ \t]*$"
    found = list(comments(tree, path, pattern, "fmt", "yapf"))
    if found and found[0].leading and not any(c.text.endswith(("on", "enable")) for c in found):
        return found[0].turns_off("formatting")
    return None


def _before(text: str, index: int) -> str:
    return text[text.rfind("\n", 0, index) + 1 : index]
