"""The legs of a job's matrix, and which of them have to be followed."""

import re
from typing import Any

from harness.errors import Place, Unreadable
from harness.formats.documents import as_dict, as_list
from harness.trace.workflow import machine
from harness.trace.workflow.expressions import UNKNOWN, Open, Unknown, condition, text
from harness.trace.workflow.scope import Scope

MAX_LEGS = 256  # GitHub's own limit
MAX_COMBINATIONS = 10_000  # at any time while `exclude` is applied


def legs(matrix: Any, place: Place) -> list[Any]:
    """Each leg's `matrix` context."""
    if not isinstance(matrix, dict):
        return [UNKNOWN if isinstance(matrix, Unknown | str) else {}]
    axes = {k: as_list(v) for k, v in matrix.items() if k not in ("include", "exclude")}
    excluded = [each for each in as_list(matrix.get("exclude")) if isinstance(each, dict)]
    base = _combinations(axes, excluded, place)
    added: list[Any] = []
    includes = as_list(matrix.get("include"))
    _require_few(len(includes), place)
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


def _combinations(
    axes: dict[str, list[Any]], excluded: list[dict[str, Any]], place: Place
) -> list[dict[str, Any]]:
    """An exclusion applies as soon as its axes are in, which keeps a sparse matrix small."""
    found: list[dict[str, Any]] = [{}] if axes else []
    for axis, values in axes.items():
        _require_few(len(found) * len(values), place)
        due = [each for each in excluded if axis in each]
        wider = (leg | {axis: value} for leg in found for value in values)
        found = [leg for leg in wider if not any(_has(leg, each) for each in due)]
    return found


def _require_few(combinations: int, place: Place) -> None:
    if combinations > MAX_COMBINATIONS:
        raise Unreadable(place, f"the matrix has more than {MAX_COMBINATIONS:,} combinations")


def _has(leg: Any, part: Any) -> bool:
    if isinstance(leg, dict) and isinstance(part, dict):
        return all(key in leg and _has(leg[key], value) for key, value in part.items())
    return not isinstance(part, Unknown) and bool(leg == part)


def distinct(scope: Scope, job: dict[str, Any], legs: list[Any]) -> list[Scope]:
    """One leg for each combination of the values that can change what the job runs."""
    steps = [
        s
        for s in as_list(job.get("steps"))
        if "/setup-" not in text(as_dict(s).get("uses")) or "python" in s["uses"]
    ]
    settings = [job.get(key) for key in ("env", "defaults", "with", "continue-on-error")]
    relevant = repr([steps, *settings])
    whole = re.search(r"matrix(?!\.)", relevant)
    used = {key.lower() for key in re.findall(r"matrix\.([\w-]+)", relevant)}
    found: dict[str, Scope] = {}
    for leg in legs:
        inner = scope.having(matrix=leg)
        system, image = machine.system(inner, job), machine.image(inner, job)
        values = [value for key, value in as_dict(leg).items() if whole or key.lower() in used]
        alike = scope.off and not whole and not used
        identity = "" if alike else repr((system, image, values, list(as_dict(leg))))
        found.setdefault(identity, inner.having(runner=Open(os=system)))
    return list(found.values())


def most_varied_first(job: dict[str, Any], legs: list[Scope]) -> list[Scope]:
    """For a job with too many legs to follow: first, those that let other steps run or fail."""
    holders = [job, *map(as_dict, as_list(job.get("steps")))]
    written = (each.get(key) for each in holders for key in ("if", "continue-on-error"))
    switches = {each for each in written if isinstance(each, str)}
    first: dict[tuple[bool | None, ...], int] = {}
    for index, leg in enumerate(legs):
        first.setdefault(tuple(condition(each, leg.contexts) for each in switches), index)
    return [legs[index] for index in dict.fromkeys([*first.values(), *range(len(legs))])]
