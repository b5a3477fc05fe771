"""The audit's figures over time: the stored history, and its chart."""

import json
import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from harness.errors import Place, Unreadable

HISTORY = "history.json"
CHART = "trend.svg"
RECENT = 200  # points kept one by one; before those, the last of each day

_WIDTH, _HEIGHT = 760, 220
_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 740, 40, 190
# Each is legible on GitHub's light and dark backgrounds.
_INK = "#7d8590"
_SERIES = (
    ("declared", _INK, 'stroke-dasharray="5 4"'),
    ("enforced", "#2da44e", ""),
    ("drifted", "#e5534b", ""),
)


class Point(NamedTuple):
    commit: str
    time: int  # the commit's, in seconds since 1970
    date: str  # the audit's
    declared: int
    enforced: int
    drifted: int


def parse_history(text: str | None, name: str = HISTORY) -> list[Point]:
    """Oldest first. A history that cannot be read is refused, so that it is not overwritten."""
    if text is None:
        return []
    remedy = "Repair the file, or delete it to start the trend again."
    try:
        stored = json.loads(text)
    except json.JSONDecodeError as error:
        raise Unreadable(Place(name, error.lineno), f"{error.msg}. {remedy}") from None
    if isinstance(stored, dict) and stored.get("format", 1) != 1:
        raise Unreadable(Place(name), "this release reads only format 1. Upgrade harness.")
    try:
        points = [Point(*(entry[field] for field in Point._fields)) for entry in stored["points"]]
    except (KeyError, TypeError):
        points = None
    if points is None or not all(map(_sound, points)):
        raise Unreadable(Place(name), f"it is not a history that harness wrote. {remedy}")
    return points


def _sound(point: Point) -> bool:
    commit, time, date, *counts = point
    whole = all(isinstance(number, int) and number >= 0 for number in (time, *counts))
    return whole and isinstance(commit, str) and bool(re.fullmatch(r"\d{4}-\d\d-\d\d", str(date)))


def history_json(points: Sequence[Point]) -> str:
    """One point a line, so that each commit's diff is one line."""
    last_of_day = {point.date: point for point in points[:-RECENT]}
    lines = ",\n".join(json.dumps(p._asdict()) for p in [*last_of_day.values(), *points[-RECENT:]])
    return f'{{"format": 1, "points": [\n{lines}\n]}}\n'


def trend_svg(points: Sequence[Point]) -> str:
    """A step chart, with the same width for each audit."""
    most = max(point.declared for point in points)
    step = max(1, math.ceil(most / 4))
    top = step * max(1, math.ceil(most / step))
    xs = [_LEFT + (_RIGHT - _LEFT) * index / len(points) for index in range(len(points) + 1)]

    def y(count: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * count / top, 1)

    parts = []
    for count in range(0, top + 1, step):
        parts.append(f'<path d="M{_LEFT} {y(count)}H{_RIGHT}" stroke="{_INK}" opacity=".25"/>')
        parts.append(_label(_LEFT - 8, y(count) + 4, str(count), "end"))
    for index, (name, colour, dashes) in enumerate(_SERIES):
        counts = [getattr(point, name) for point in points]
        steps = "".join(f"V{y(count)}H{x:.1f}" for count, x in zip(counts, xs[1:], strict=True))
        line, stroke = f"M{_LEFT} {y(counts[0])}{steps}", f'stroke="{colour}" stroke-width="2"'
        if name == "enforced":
            parts.append(f'<path d="{line}V{_BOTTOM}H{_LEFT}Z" fill="{colour}" opacity=".13"/>')
        key = _LEFT + 130 * index
        parts.append(f'<path d="{line}M{key} 16h22" fill="none" {stroke} {dashes}/>')
        parts.append(_label(key + 28, 20, f"{counts[-1]} {name}"))
    parts += _dates(points, xs)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{_HEIGHT}" '
        f'viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" font-size="12" '
        'font-family="-apple-system,Segoe UI,Helvetica,Arial,sans-serif">\n'
        "<title>Constraints at each audit</title>\n" + "\n".join(parts) + "\n</svg>\n"
    )


def _dates(points: Sequence[Point], xs: Sequence[float]) -> list[str]:
    """Each new date where there is room for it, and the newest at the right edge."""
    labels, free, shown = [], 0.0, ""
    for point, x in zip(points, xs, strict=False):
        if point.date != shown and free <= x <= _RIGHT - 160:
            labels.append(_label(x, _BOTTOM + 20, point.date))
            free, shown = x + 140, point.date
    if points[-1].date != shown:
        labels.append(_label(_RIGHT, _BOTTOM + 20, points[-1].date, "end"))
    return labels


def _label(x: float, y: float, text: str, anchor: str = "start") -> str:
    return f'<text x="{x:.1f}" y="{y}" fill="{_INK}" text-anchor="{anchor}">{text}</text>'
