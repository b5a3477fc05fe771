"""Edits to a command, whether it stands in a script or in a string of a YAML, JSON or TOML file."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Any

from harness.errors import Place
from harness.formats.documents import DATA_FILES
from harness.formats.edit.nodes import Keys
from harness.formats.edit.values import BOM, edit_file, parsed, remove_key, set_key, without_item
from harness.repo.tree import Tree

MAX_NEW_PATHS = 3

_GAP = r"(?:[ \t]|\\\r?\n)"
_QUOTED = r""""(?:[^"\\\n]|\\.)*"|'[^'\n]*'|\\[^\r\n]"""
_VARIABLE = r"(?:\$?\{\{.*?\}\}|\$\((?:[^()]|\([^()]*\))*\)|\$\{\w+\})"
_PLAIN = r"""[^\s"'|&;()<>\\`]"""
_WORD = rf"(?:{_VARIABLE}|{_QUOTED}|{_PLAIN})++"
_COMMAND = rf"{_WORD}(?:{_GAP}++(?!#|\d[<>]){_WORD})*+"
_OWN_WORDS = rf"{_WORD}(?:{_GAP}++(?!#|\d[<>]|--\s){_WORD})*+"  # those before any `--`
_REDIRECTS = rf"(?:{_GAP}*(?:\d?[<>]+&?|&>){_GAP}*{_COMMAND})*"
_IN_LINE = r"(?:\\\r?\n|[^\n])*?"  # up to some point of the first line, or of its continuations


def edit_command(
    tree: Tree, place: Place | None, change: Callable[..., str], written: str, *details: Any
) -> dict[str, str]:
    """`change` gets the script from that line on, the text to look for in it, and the details."""
    if place is None:
        return {}

    def from_line(script: str, skipped: int) -> str:
        rest = script.split("\n", skipped)[-1].removeprefix(BOM)
        return script.removesuffix(rest) + change(rest, written, *details)

    def edit(path: str, text: str) -> str:
        source = from_line(text, place.line - 1)
        if not path.endswith(DATA_FILES):
            return source
        # In flow style, one line holds many strings.
        values = values_at(text, place)
        values.sort(key=lambda each: (written not in str(each[1]), each[0][-1:] == ("name",)))
        for keys, old, line in [] if tree.line(place).startswith(("#", "//")) else values:
            if isinstance(old, str) and (new := from_line(old, line)) != old:
                if not new and isinstance(keys[-1], int):
                    return remove_key(path, text, keys)  # one of a list of arguments
                return set_key(path, text, keys, new)
        # It is in no one string: a comment, or a key with its value. No other value may change.
        before, after = (dict(_leaves(parsed(path, each).data, ())) for each in (text, source))
        changed = [keys for keys in before if before[keys] != after.get(keys)]
        return source if after.keys() <= before.keys() and len(changed) <= 1 else text

    return edit_file(tree, place.file, edit)


def values_at(text: str, place: Place) -> list[tuple[Keys, Any, int]]:
    """The scalars that a line of a data file is part of, and which of their own lines it is."""
    document = parsed(place.file, text)
    leaves = [(document.place(*keys).line, keys, each) for keys, each in _leaves(document.data, ())]
    nearest = max((line for line, _, _ in leaves if line <= place.line), default=0)
    found = []
    for line, keys, value in leaves:
        if line == nearest:
            # TOML drops the newline after three quotes.
            opened = document.text.split("\n")[line - 1].endswith(("'''", '"""'))
            skipped = max(place.line - max(document.text_place(*keys).line, line + opened), 0)
            found.append((keys, value, min(skipped, str(value).rstrip().count("\n"))))
    return found


def _leaves(value: Any, keys: Keys) -> Iterator[tuple[Keys, Any]]:
    if not isinstance(value, dict | list):
        yield keys, value
        return
    for key, each in value.items() if isinstance(value, dict) else enumerate(value):
        yield from _leaves(each, (*keys, key))


def _find(script: str, *patterns: str) -> re.Match[str] | None:
    """The first of them that starts on the first line. Group 1 is what it matches."""
    return next(filter(None, (re.match(f"{_IN_LINE}({each})", script) for each in patterns)), None)


def _exactly(text: str) -> str:
    words = text.replace("\\\n", " ").split()
    start, end = r"(?<![\w-])" * (words[0][0] not in "|;&"), r"(?![\w-])" * text[-1].isalnum()
    return start + rf"(?:\s|{_GAP})+".join(map(re.escape, words)) + end


def _cut(script: str, start: int, stop: int) -> str:
    """With the blanks on one side, and with its line if nothing else stands there."""
    head, tail = script[:start], script[stop:]
    if not head.strip() and not tail.partition("\n")[0].strip():
        return tail.partition("\n")[2]
    if not head.strip() or script[stop - 1] in "-;&":
        return head + tail.lstrip(" \t")
    return re.sub(rf"{_GAP}*\Z", "", head, count=1) + tail


def remove_text(script: str, text: str, after: str) -> str:
    if not text:
        return script.partition("\n")[2]
    patterns = [_exactly(text)]
    if fallback := re.match(r"[\s\\]*\|\|\s*([\w:]+)", text):
        # The audit saw it with `${{ }}` or make's variables filled in, perhaps with nothing.
        patterns[0] += rf"(?:{_GAP}*{_VARIABLE})*"
        patterns.append(rf"\|\|\s*(?={fallback[1]}){_COMMAND}{_REDIRECTS}")
    leads = [rf"{_exactly(after)}{_GAP}*"] if after.strip() else []
    for lead, pattern in product([*leads, ""], patterns):
        if found := re.match(f"{_IN_LINE}{lead}({pattern})", script):
            return _cut(script, *found.span(1))
    return script


def replace_text(script: str, text: str, new: str) -> str:
    found = _find(script, _exactly(text))
    if new.startswith(text):
        found = found or _find(script, _COMMAND + _REDIRECTS)
        return _insert(script, found, new.removeprefix(text))
    return script[: found.start(1)] + new + script[found.end(1) :] if found else script


def _insert(script: str, found: re.Match[str] | None, addition: str) -> str:
    return script[: found.end(1)] + addition + script[found.end(1) :] if found else script


def _call(script: str, written: str, pattern: str = _OWN_WORDS) -> re.Match[str] | None:
    """If a variable holds the program's name, the line's first command is taken."""
    starts = [f"(?={_exactly(each)})" for each in (written, *written.split()[:1]) if each]
    return _find(script, *(start + pattern for start in starts), _COMMAND)


def add_flag(script: str, written: str, flag: str, item: str) -> str:
    call = _call(script, written, _COMMAND)
    listed = re.compile(rf"({_exactly(flag)}[= ][\"']?\w(?:{_VARIABLE}|{_PLAIN})*)")
    if item and call and (found := listed.search(script, *call.span(1))):
        return _insert(script, found, f",{item}")
    if not flag.startswith("-- "):
        call = _call(script, written)
    elif call and " -- " in call[1]:
        flag = flag.removeprefix("-- ")
    return _insert(script, call, f" {flag} {item}".rstrip())


def remove_flag(script: str, written: str, flag: str, item: str, instead: str) -> str:
    name, value = [*re.split("[= ]", flag, maxsplit=1), ""][:2]
    pattern = _exactly(name) + (rf"(?:=|{_GAP}+)({_WORD})" if item or value else r"(?:=\S+)?")
    call, line = _call(script, written, _COMMAND), _find(script, r"(?<![\\\r])(?=\r?\n|\Z)")
    start, stop = call.start(1) if call else 0, line.end() if line else 0
    uses = list(re.compile(pattern).finditer(script, start, stop))
    if value:
        # The one with that value comes first. In another, a variable may stand for it.
        has_value = re.compile(rf"""[=\s,"']{re.escape(value)}(?![^\s,"'])""").search
        uses.sort(key=lambda use: (not has_value(use[0]), "$" not in use[0]))
    for found in uses:
        listed = found[1].strip("\"'") if item else ""
        if item and (left := without_item(listed, item)):
            if left != listed:
                return script[: found.start(1)] + script[found.start(1) :].replace(listed, left, 1)
        elif instead:
            return script[: found.start()] + instead + script[found.end() :]
        else:
            start, stop = found.span()
            quoted = script[start - 1 : start] + script[stop : stop + 1] in ("''", '""')
            return _cut(script, start - quoted, stop + quoted)
    return script


def add_paths(script: str, written: str, paths: Sequence[str]) -> str:
    """Widen a folder that the command names, or else name one more."""
    tops = sorted({path.partition("/")[0] for path in paths})
    plain = all(re.fullmatch(r"\w[\w.-]*", top) for top in tops)
    if not (plain and 0 < len(tops) <= MAX_NEW_PATHS and (call := _call(script, written))):
        return script
    inner = rf"(?: (?:\./)?{re.escape(tops[0])}/[\w./*-]+)+"
    if len(tops) == 1 and (wider := re.sub(inner, f" {tops[0]}", call[1], count=1)) != call[1]:
        return script[: call.start(1)] + wider + script[call.end(1) :]
    return _insert(script, call, f" {' '.join(tops)}")
