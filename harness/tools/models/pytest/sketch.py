"""The names and marks of a file's tests, read from its text many times faster than by parsing."""

import re

from harness.text.regex import lazy
from harness.tools.frameworks.model import Test

# A search for a newline is several times quicker than one for `^`.
_DEFINITION = lazy(r"\n(    |)(?:async )?(def|class) (\w+)(?:\(([\w., ]*)\))?")
_FILE_MARKS = lazy(r"\npytestmark\b.*(?:\n[ \])].*)*")


def sketch(text: str, path: str) -> list[Test]:
    """Nothing for a file with nested test classes, or another layout that needs the parser."""
    if " pytestmark" in text or "\n\t" in text:
        return []
    tests, end, text = [], 0, f"\n{text}"
    file_marks = " ".join(_FILE_MARKS.findall(text))
    owner: tuple[tuple[str, ...], tuple[str, ...], str] | None = None
    for match in _DEFINITION.finditer(text):
        indent, keyword, name, listed = match.groups("")
        decorators = text[end : match.start()].partition(f"\n{indent}@")[2]
        end = match.end()
        if indent and owner and keyword == "class" and name.startswith("Test"):
            return []
        if not indent:
            bases = tuple(re.findall(r"[\w.]+", listed))
            owner = ((name,), bases, decorators) if keyword == "class" else None
        if keyword == "def" and name.startswith("test") and (owner or not indent):
            groups, bases, inherited = owner or ((), (), "")
            written = f"{file_marks} {inherited} {decorators}"
            marks = frozenset(re.findall(r"\bmark\.(\w+)", written))
            cases = "parametrize" in marks
            tests.append(Test(path, name, groups, marks=marks, bases=bases, parametrised=cases))
    return tests
