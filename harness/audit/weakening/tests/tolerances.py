"""How far off an approximate comparison lets a result be."""

from harness.text.regex import lazy
from harness.tools.frameworks.model import Tokens

_TOLERANCE = lazy(
    r"\b(?:(?P<digits>(?:places|decimal) = |toBeCloseTo .* (?=\d+$))"
    r"|(?:abs|rel|delta|epsilon|\w*tol|tolerance) = |within |offset |InDelta .* (?=\S+$))"
    r"(?P<number>\d+(?:\.\d+)?(?:e-\d+)?)"
)


def tolerance_change(before: Tokens, after: Tokens) -> float:
    """Above zero where only a tolerance changed, and more results fit it; below, where fewer do."""
    (rest, old), (same, new) = map(_split_tolerance, (before, after))
    return new - old if old and new and rest == same else 0


def _split_tolerance(tokens: Tokens) -> tuple[str, float]:
    """The assertion without its tolerance, and how far a result may be off."""
    text = " ".join(tokens).replace("e - ", "e-")
    if not (match := _TOLERANCE.search(text)):
        return text, 0
    number = float(match["number"])
    rest = text[: match.start("number")] + text[match.end() :]
    return rest, 10 ** -min(number, 99) if match["digits"] else number
