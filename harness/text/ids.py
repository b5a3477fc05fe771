"""Ids. An accented letter may be typed, or kept by a file system, as one character or as two."""

import re


def composed(text: str) -> str:
    if text.isascii():
        return text
    import unicodedata

    return unicodedata.normalize("NFC", text)


def id_key(name: str) -> str:
    """What two ids have in common when they are the same id."""
    return composed(name).lower()


def slug(name: str) -> str:
    return _hyphenated(id_key(name))


def broken_apart(name: str) -> str:
    """The id that release 0.1 made of a heading with two-character accents. Waivers may name it."""
    if name.isascii():
        return id_key(name)
    import unicodedata

    return _hyphenated(unicodedata.normalize("NFD", name).lower())


def _hyphenated(text: str) -> str:
    return re.sub(r"[\W_]+", "-", text).strip("-")
