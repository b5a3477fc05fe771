"""Turn words into arguments: parameters, substitutions, splitting and globs."""

import glob as globbing
import posixpath
import re
from binascii import crc32
from collections.abc import Iterable
from fnmatch import fnmatchcase

from harness.formats.globs import TooManyPatterns, expand_braces, glob_source
from harness.repo.tree import Tree, ancestors, join, per_tree
from harness.text.regex import lazy
from harness.tools.base import COMPUTED
from harness.trace.replay import Stream, blur, known
from harness.trace.shell.arithmetic import calculate
from harness.trace.shell.dash import lacks_expansion
from harness.trace.shell.parser import text_word
from harness.trace.shell.state import State
from harness.trace.shell.syntax import Part, Word

_SPECIAL = lazy(r"[*?\[{]")
_MAX_TRIMMED_CHARS = 2000  # trimming tries every length


def text_of(shell: State, word: Iterable[Part], line: int) -> str:
    """One word, unsplit, as in an assignment."""
    return "".join(" ".join(_values(shell, part, line)) for part in word)


def pattern_of(shell: State, word: Word, line: int) -> str:
    """A word as a glob pattern, in which quoted text is literal."""
    texts = ((part, " ".join(_values(shell, part, line))) for part in word)
    return "".join(globbing.escape(text) if part.quoted else text for part, text in texts)


def fields_of(shell: State, words: Iterable[Word], line: int) -> list[str]:
    found: list[str] = []
    for word in words:
        if len(word) == 1 and word[0].kind == "text" and not _SPECIAL.search(word[0].text):
            found.append(word[0].text)
        else:
            found += _fields(shell, word, line)
    return found


def _fields(shell: State, word: Word, line: int) -> list[str]:
    fields: list[str | None] = [None]  # None until something, if only "", has been added
    wild = braces = False
    for part in word:
        values = _values(shell, part, line)
        if not part.quoted:
            wild = wild or any(mark in value for value in values for mark in "*?[")
            braces = braces or (part.kind == "text" and "{" in part.text)
            if part.kind != "text":
                separators = (shell.vars.get("IFS") or [" \t\n"])[0] or "\0"
                values = re.split(f"[{re.escape(separators)}]+", separators[0].join(values))
        for index, value in enumerate(values):
            if index:
                fields.append(None)
            if value or part.quoted:
                fields[-1] = (fields[-1] or "") + value
    found = [field for field in fields if field is not None]
    if braces:
        choices = [choice for field in found for choice in _braces(field)]
        found = found if choices == found or shell.is_dash() else choices
    if wild and "noglob" not in shell.options:
        found = [name for field in found for name in _matches(shell, field)]
    return found


def _braces(field: str) -> list[str]:
    if span := re.fullmatch(r"\{(\d{1,3})\.\.(\d{1,3})\}", field):
        return [str(number) for number in range(int(span[1]), int(span[2]) + 1)]
    try:
        return expand_braces(field)
    except TooManyPatterns:
        return [COMPUTED]


def _matches(shell: State, field: str) -> list[str]:
    cwd = shell.context.cwd
    pattern = join(cwd, field)
    if not pattern or not known(pattern) or field == "[" or field.startswith("-"):
        return [field]
    if "globstar" not in shell.options:
        pattern = pattern.replace("**", "*")
    names = _glob(shell.context.tree, pattern)
    if field.endswith("/"):
        names = [name for name in names if shell.context.tree.is_dir(name)]
    if not names:
        return [] if "nullglob" in shell.options else [field]
    start = "./" if field.startswith("./") else ""
    end = "/" if field.endswith("/") else ""
    return [start + (posixpath.relpath(name, cwd) if cwd else name) + end for name in names]


@per_tree
def _glob(tree: Tree, pattern: str) -> list[str]:
    fixed = _SPECIAL.split(pattern)[0].rpartition("/")[0]
    matches = re.compile(glob_source(pattern), re.DOTALL).fullmatch
    files = tree.under(fixed)
    folders = {up for name in {f.rpartition("/")[0] for f in files} for up in ancestors(name)}
    dots = "/." in "/" + pattern[len(fixed) :]
    return sorted(
        name
        for name in (*files, *folders)
        if name and matches(name) and (dots or "/." not in "/" + name[len(fixed) :])
    )


def _values(shell: State, part: Part, line: int) -> list[str]:
    if part.kind == "text":
        return [part.text]
    if part.kind == "param":
        return _parameter(shell, part, line)
    if part.kind == "math":
        return [math(shell, text_of(shell, text_word(part.text), line))]
    if part.operator == ">":
        return ["/dev/stdout"]
    output = Stream()
    status = shell.substitute(part.text, line, output)
    if part.kind == "command":
        shell.substituted = status
        return [output.text.rstrip("\n")]
    name = f"/dev/fd/{crc32(part.text.encode(errors='replace'))}"
    shell.context.replay.world.files[name] = output.text
    return [name]


def math(shell: State, text: str) -> str:
    names = re.findall(r"[A-Za-z_]\w*", text)
    unknown = blur(text + "".join(map(shell.get, names)))
    value = calculate(shell, text, unknown)
    return unknown if value is None else str(value)


def _parameter(shell: State, part: Part, line: int) -> list[str]:
    if lacks_expansion(part):
        subscript = f"[{part.subscript}]" if part.subscript else "..."
        shell.needs_bash(f"${{{part.text}{subscript}}}", line)
    found = shell.lookup(part.text) if part.text else [COMPUTED]
    many = part.text in ("@", "*") or part.subscript in ("@", "*")
    if found and not many:
        written = part.subscript and text_of(shell, text_word(part.subscript), line)
        index = math(shell, written) if written else "0"
        found = found[int(index) :][:1] or None if known(index) else [COMPUTED]
    values = found or ([] if many else [""])
    joined, operator = " ".join(values), part.operator
    if operator == "length":
        return [str(len(values if many else joined)) if known(joined) else blur(joined)]
    if operator == "indirect":
        return [str(i) for i in range(len(values))] if many else [shell.get(joined)]
    if operator.lstrip(":") in ("-", "=", "+", "?"):
        is_set = bool(joined if operator[0] == ":" else found)
        if operator[-1] == "?" or is_set == (operator[-1] != "+"):
            return values if is_set else [""]
        operand = part.operand
        if operator[-1] == "=":
            shell.assign(part.text, [text_of(shell, operand, line)])
            return [shell.get(part.text)]
        if len(operand) == 1 and operand[0].kind == "param":
            return _parameter(shell, operand[0], line)
        return [text_of(shell, operand, line)]
    if operator == ":" and many and text_of(shell, part.operand, line).isdigit():
        return values[max(int(text_of(shell, part.operand, line)) - (not part.subscript), 0) :]
    if operator:
        pattern = pattern_of(shell, part.operand, line)
        values = [_transform(value, operator, pattern) for value in values]
    return [" ".join(values)] if "*" in (part.text, part.subscript) else values


def _transform(value: str, operator: str, operand: str) -> str:
    if not known(value + operand) or len(value) > _MAX_TRIMMED_CHARS:
        return blur(value)
    if operator in ("^^", ",,"):
        return value.upper() if operator == "^^" else value.lower()
    if operator[0] in "#%":
        sizes = range(len(value) + 1)
        for size in reversed(sizes) if len(operator) == 2 else sizes:
            cut = size if operator[0] == "#" else len(value) - size
            drop, keep = (value[:cut], value[cut:])[:: 1 if operator[0] == "#" else -1]
            if fnmatchcase(drop, operand):
                return keep
        return value
    old, _, new = operand.partition("/")
    if operator[0] == "/" and old and not re.search(r"[*?\[#%]", old):
        return value.replace(old, new, -1 if operator == "//" else 1)
    return COMPUTED
