"""make's functions that only turn text into text."""

import posixpath
from collections.abc import Callable

from harness.trace.runners.common import MAX_TEXT


def stem(pattern: str, word: str) -> str | None:
    """What `%` stands for when the pattern matches the word."""
    head, percent, tail = pattern.partition("%")
    if not percent:
        return "" if pattern == word else None
    if len(word) >= len(head) + len(tail) and word.startswith(head) and word.endswith(tail):
        return word[len(head) : len(word) - len(tail)]
    return None


def patsubst(pattern: str, replacement: str, text: str) -> str:
    def replace(word: str) -> str:
        found = stem(pattern, word)
        if found is None:
            return word
        return replacement.replace("%", found, 1) if "%" in pattern else replacement

    return _each(replace, text)


def _each(change: Callable[[str], str], text: str) -> str:
    """Stops just past the size limit, which the caller then reports."""
    words, size = [], 0
    for word in filter(None, map(change, text.split())):
        words.append(word)
        if (size := size + len(word)) > MAX_TEXT:
            break
    return " ".join(words)


def _subst(old: str, new: str, text: str) -> str:
    return text.replace(old, new, MAX_TEXT // max(len(new), 1) + 1) if old else text + new


def _filter(patterns: str, text: str, keep: bool) -> str:
    exact = set(patterns.split())
    wild = [pattern for pattern in exact if "%" in pattern]
    return " ".join(
        word
        for word in text.split()
        if (word in exact or any(stem(pattern, word) is not None for pattern in wild)) == keep
    )


def _wordlist(first: str, last: str, text: str) -> str:
    if not all(n.strip().isdecimal() and len(n) < 12 for n in (first, last)):
        return ""
    return " ".join(text.split()[max(int(first) - 1, 0) : int(last)])


def _suffix(word: str) -> str:
    name = posixpath.basename(word)
    return name[name.rfind(".") :] if "." in name else ""


# Each name, with its number of arguments.
PURE: dict[str, tuple[int, Callable[..., str]]] = {
    "subst": (3, _subst),
    "patsubst": (3, patsubst),
    "strip": (1, lambda text: " ".join(text.split())),
    "findstring": (2, lambda part, text: part if part in text else ""),
    "filter": (2, lambda patterns, text: _filter(patterns, text, True)),
    "filter-out": (2, lambda patterns, text: _filter(patterns, text, False)),
    "sort": (1, lambda text: " ".join(sorted(set(text.split())))),
    "word": (2, lambda number, text: _wordlist(number, number, text)),
    "wordlist": (3, _wordlist),
    "words": (1, lambda text: str(len(text.split()))),
    "firstword": (1, lambda text: "".join(text.split()[:1])),
    "lastword": (1, lambda text: "".join(text.split()[-1:])),
    "dir": (1, lambda text: _each(lambda word: word[: word.rfind("/") + 1] or "./", text)),
    "notdir": (1, lambda text: _each(posixpath.basename, text)),
    "suffix": (1, lambda text: _each(_suffix, text)),
    "basename": (1, lambda text: _each(lambda word: word.removesuffix(_suffix(word)), text)),
    "addprefix": (2, lambda prefix, text: _each(lambda word: prefix + word, text)),
    "addsuffix": (2, lambda suffix, text: _each(lambda word: word + suffix, text)),
    "info": (1, lambda text: ""),
    "warning": (1, lambda text: ""),
}
# Their result depends on what the words are, so one computed word makes all of it computed.
INSPECTING = {"findstring", "filter", "filter-out", "word", "wordlist", "words"}
