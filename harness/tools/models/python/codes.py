"""Rule codes such as F401."""

from collections.abc import Collection


def suggest_code(typed: str, codes: Collection[str]) -> str:
    """A hint for codes in capitals. Of equally close ones, swapped digits win."""
    from difflib import get_close_matches

    swapped = [code for code in codes if sorted(code) == sorted(typed.upper())]
    close = get_close_matches(typed.upper(), swapped or list(codes), n=1)
    return f" Did you mean '{close[0]}'?" if close else ""
