"""The legs of a job's matrix."""

import itertools
import math
from typing import Any

from harness.errors import Place, Unreadable
from harness.formats.documents import as_list
from harness.trace.workflow.expressions import UNKNOWN, Open, Unknown

MAX_LEGS = 256  # GitHub's own limit
MAX_COMBINATIONS = 10_000  # before `exclude` is applied


def legs(matrix: Any, place: Place) -> list[Any]:
    """Each leg's `matrix` context."""
    if not isinstance(matrix, dict):
        return [UNKNOWN if isinstance(matrix, Unknown | str) else {}]
    axes = {k: as_list(v) for k, v in matrix.items() if k not in ("include", "exclude")}
    includes = as_list(matrix.get("include"))
    if max(math.prod(map(len, axes.values())), len(includes)) > MAX_COMBINATIONS:
        raise Unreadable(place, f"the matrix has more than {MAX_COMBINATIONS:,} combinations")
    excluded = [each for each in as_list(matrix.get("exclude")) if isinstance(each, dict)]
    combinations = (dict(zip(axes, row, strict=True)) for row in itertools.product(*axes.values()))
    base = [leg for leg in combinations if leg and not any(_has(leg, each) for each in excluded)]
    added: list[Any] = []
    for extra in includes if len(base) <= MAX_LEGS else ():
        if not isinstance(extra, dict):
            added.append(Open())
            continue
        fitting = [leg for leg in base if all(leg[k] == v for k, v in extra.items() if k in axes)]
        for leg in fitting:
            leg.update(extra)
        if not fitting:
            added.append(extra)
    if len(base + added) > MAX_LEGS:
        raise Unreadable(place, f"the matrix has more than {MAX_LEGS} jobs, which GitHub refuses")
    return base + added


def _has(leg: Any, part: Any) -> bool:
    if isinstance(leg, dict) and isinstance(part, dict):
        return all(key in leg and _has(leg[key], value) for key, value in part.items())
    return not isinstance(part, Unknown) and bool(leg == part)
