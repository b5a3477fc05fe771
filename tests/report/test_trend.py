import json
import random
from xml.etree import ElementTree

import pytest

from harness.errors import Unreadable
from harness.report.trend import RECENT, Point, history_json, parse_history, trend_svg

POINT = Point("abc", 1, "2026-01-02", 3, 2, 1)


def test_any_history_is_read_back_and_drawn():
    rng = random.Random(5)
    for _ in range(50):
        counts = [rng.choice([0, 1, 7, 500]) for _ in range(rng.randrange(1, 30))]
        points = [POINT._replace(declared=n, enforced=n // 2, drifted=n // 3) for n in counts]
        assert parse_history(history_json(points)) == points
        labels = [t.text for t in ElementTree.fromstring(trend_svg(points)).iterfind("{*}text")]
        assert {f"{counts[-1] // 2} enforced", "2026-01-02"} <= set(labels)


def test_old_points_are_thinned_to_the_last_of_each_day():
    points = [POINT._replace(time=n, date=f"2026-01-{1 + n // 50:02}") for n in range(RECENT + 100)]
    assert parse_history(history_json(points)) == [points[49], points[99], *points[100:]]


@pytest.mark.parametrize(
    "stored",
    [
        [],
        {"format": 2, "points": []},
        {"format": 1, "points": [{}]},
        {"format": 1, "points": [POINT._replace(date="<script>")._asdict()]},
        {"format": 1, "points": [POINT._replace(declared="3")._asdict()]},
    ],
)
def test_a_history_that_is_not_ours_is_refused(stored):
    with pytest.raises(Unreadable, match=r"history\.json:1"):
        parse_history(json.dumps(stored))
