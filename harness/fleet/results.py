"""The fleet's JSON: one row a repository. Results of shards are read back and merged."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from harness.errors import HarnessError, Place, Unreadable
from harness.repo.tree import decode

Row = dict[str, Any]
Result = dict[str, Any]
FORMAT = 1

# What the renderers rely on. A list stands for any number of its one item.
_MAYBE = (str, type(None))
_ENTRY = {"status": str, "why": _MAYBE, "evidence": [{"file": str, "line": int, "text": str}]}
_VERDICT = {**_ENTRY, "id": str, "rule": str, "cause": _MAYBE, "fix": _MAYBE, "assumptions": [str]}
_STEP = {"name": str, "kind": str, "why": _MAYBE, "evidence": _ENTRY["evidence"]}
_ROW = {
    "name": str,
    **dict.fromkeys(("url", "commit", "branch", "error"), _MAYBE),
    **{kind: [_VERDICT] for kind in ("shared", "constraints")},
    **{kind: [{**_ENTRY, "tool": str}] for kind in ("checks", "scripts")},
    "steps": [_STEP],
    "problems": [str],
}
_LATER = {"steps"}  # the results of release 0.1 lack these
_RESULT = {"shared": [str], "question": str, "repositories": [_ROW]}
_SHARD = {"number": int, "total": int, "list": str}


def empty_row(name: str, error: str | None = None) -> Row:
    row: Row = {key: [] if isinstance(shape, list) else None for key, shape in _ROW.items()}
    return row | {"name": name, "error": error}


def new_result(shared: Sequence[str], question: str, rows: Sequence[Row]) -> Result:
    """It holds no time and no path of this machine's, so equal fleets give equal bytes."""
    ordered = sorted(rows, key=lambda row: (row["name"].casefold(), row["name"]))
    return {"format": FORMAT, "shared": list(shared), "question": question, "repositories": ordered}


def drift(row: Row) -> list[dict[str, Any]]:
    verdicts = [*row["shared"], *row["constraints"]]
    return [each for each in verdicts if each["status"] in ("partial", "unenforced")]


def row_fault(row: object) -> str | None:
    return next(_faults(row, _ROW, "row"), None)


def _faults(value: Any, shape: Any, where: str) -> Iterator[str]:
    if not isinstance(value, type(shape) if isinstance(shape, dict | list) else shape):
        yield f"{where} is of the wrong type"
    elif isinstance(shape, list):
        for index, item in enumerate(value):
            yield from _faults(item, shape[0], f"{where}[{index}]")
    elif isinstance(shape, dict):
        for key, part in shape.items():
            at = f"{where}.{key}"
            if key in value:
                yield from _faults(value[key], part, at)
            elif key not in _LATER:
                yield f"{at} is missing"


def read_result(path: Path) -> Result:
    place = Place(str(path))
    try:
        data = json.loads(decode(path.read_bytes()))
    except json.JSONDecodeError as error:
        raise Unreadable(place._replace(line=error.lineno), f"not JSON: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise Unreadable(place, "it is nested too deeply, or a number is too long.") from None
    version = data.get("format") if isinstance(data, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise Unreadable(place, f"it has format {version}, which needs a newer harness.")
    shape = _RESULT | {"shard": _SHARD} if version and "shard" in data else _RESULT
    if fault := next(_faults(data, {"format": int, **shape}, "$"), None):
        raise Unreadable(place, f"not the output of `harness fleet --format json`: {fault}.")
    result: Result = data
    return result


def merge(paths: Sequence[Path]) -> Result:
    """Refuses a set of shards that is not whole, since its totals would look complete."""
    files = [
        f for path in paths for f in (sorted(path.glob("*.json")) if path.is_dir() else [path])
    ]
    if not files:
        raise HarnessError("There is no result to merge.")
    results = {path: read_result(path) for path in files}
    first = results[files[0]]
    for path, result in results.items():
        if result["question"] != first["question"]:
            raise HarnessError(f"{path} and {files[0]} were run with different --constraints.")
    _require_whole({path: each["shard"] for path, each in results.items() if "shard" in each})
    rows = [row for result in results.values() for row in result["repositories"]]
    for name, times in Counter(row["name"] for row in rows).most_common(1):
        if times > 1:
            raise HarnessError(f"{name} stands in more than one of the results.")
    return new_result(first["shared"], first["question"], rows)


def _require_whole(shards: dict[Path, dict[str, Any]]) -> None:
    if not shards:
        return
    first = next(iter(shards))
    total, listed = shards[first]["total"], shards[first]["list"]
    for path, shard in shards.items():
        if (shard["total"], shard["list"]) != (total, listed):
            raise HarnessError(
                f"{path} and {first} are shards of different lists, or of different splits. "
                "Save the list once with --list, and give it to every shard."
            )
    present = {shard["number"] for shard in shards.values()}
    if missing := [f"{n}/{total}" for n in range(1, min(total, 9999) + 1) if n not in present]:
        raise HarnessError(f"The results lack shard {', '.join(missing[:20])}.")
