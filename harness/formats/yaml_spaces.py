"""Tabs, no-break spaces and their kin: they look like a space, but YAML takes none for one."""

from harness.text.regex import lazy

_ODD = "[\xa0\u1680\u2000-\u200b\u202f\u205f\u2060\u3000\ufeff]"
_NAMES = dict.fromkeys("\xa0\u2007\u202f", "no-break space")
_NAMES |= dict.fromkeys("\u200b\u2060\ufeff", "zero-width space")

ODD_SPACE = lazy(_ODD)
# Each matches at the start of an unquoted scalar that was meant to be more than text.
AS_KEY_OR_ITEM = lazy(rf"(?:-|[\w-]+:)?{_ODD}")
AS_VALUE = lazy(rf"{_ODD}+\s*(?:[\"'\[{{|>&*#]|\Z)")
_IN_LAYOUT = lazy(rf"[ -]*(?:\t|(?:[\w-]+: *)?{_ODD})")


def name_of(space: str) -> str:
    return f"a {_NAMES.get(space, 'special space')} (U+{ord(space):04X})"


def misplaced(text: str) -> str:
    """The cause, for a text whose first odd space, or else its tab, is at fault."""
    found = ODD_SPACE.search(text)
    return f"{name_of(found[0]) if found else 'a tab'} stands where YAML needs plain spaces"


def cause_at(line: str, column: int) -> str | None:
    """Where the parser stopped, whether such a character is to blame."""
    if layout := _IN_LAYOUT.match(line):
        return misplaced(layout[0])
    here = line[column : column + 1]
    return misplaced(here) if here == "\t" or ODD_SPACE.match(here) else None
