"""The legs of a job's matrix."""

import itertools
import math
from typing import Any

from harness.formats.documents import as_list
from harness.trace.workflow.expressions import UNKNOWN, Open, Unknown

MAX_LEGS = 256  # GitHub's own limit
MAX_COMBINATIONS = 10_000  # before `exclude` is applied


def legs(matrix: Any) -> list[Any] | None:
    """Each leg's `matrix` context, or None for a matrix over the limit."""
    if not isinstance(matrix, dict):
        return [UNKNOWN if isinstance(matrix, Unknown | str) else {}]
    axes = {k: as_list(v) for k, v in matrix.items() if k not in ("include", "exclude")}
    if math.prod(map(len, axes.values())) > MAX_COMBINATIONS:
        return None
    excluded = [each for each in as_list(matrix.get("exclude")) if isinstance(each, dict)]
    combinations = (dict(zip(axes, row, strict=True)) for row in itertools.product(*axes.values()))
    base = [leg for leg in combinations if leg and not any(_has(leg, each) for each in excluded)]
    added: list[Any] = []
    includes = as_list(matrix.get("include"))
    if len(base) > MAX_LEGS or len(includes) > MAX_COMBINATIONS:
        return None
    for extra in includes:
        if not isinstance(extra, dict):
            added.append(Open())
            continue
        fitting = [leg for leg in base if all(leg[k] == v for k, v in extra.items() if k in axes)]
        for leg in fitting:
            leg.update(extra)
        if not fitting:
            added.append(extra)
    found = base + added
    return None if len(found) > MAX_LEGS else found


def _has(leg: Any, part: Any) -> bool:
    if isinstance(leg, dict) and isinstance(part, dict):
        return all(key in leg and _has(leg[key], value) for key, value in part.items())
    return not isinstance(part, Unknown) and bool(leg == part)
