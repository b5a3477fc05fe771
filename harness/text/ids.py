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
    return re.sub(r"[\W_]+", "-", id_key(name)).strip("-")
