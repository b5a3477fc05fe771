"""Constraints that are held against every repository, whether it declares them or not."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from harness.errors import HarnessError, InvalidInput, Place, Unreadable
from harness.records.constraint_files import parse_constraint
from harness.records.constraints import Constraint
from harness.repo.tree import MAX_FILE_BYTES, decode

# Each column of the grid, and the constraints of which any one satisfies it.
Shared = Mapping[str, Sequence[Constraint]]


def load_shared(folder: Path) -> Shared:
    """A file is one constraint. A subfolder is one too, and its files are alternatives."""
    if not folder.is_dir():
        raise HarnessError(f"{folder}: no such folder of constraints.")
    faults: list[Unreadable] = []
    found = [(each.id, path, [each]) for path, each in _read(folder, folder, faults)]
    for path in sorted(folder.iterdir()):
        wanted = path.is_dir() and path.name != "gc" and not path.name.startswith(".")
        if wanted and (choices := [each for _, each in _read(path, folder, faults)]):
            found.append((path.name, path, choices))
    shared: dict[str, list[Constraint]] = {}
    for name, path, choices in found:
        if shared.setdefault(name, choices) is not choices:
            faults.append(Unreadable(Place(str(path)), f"the id '{name}' is used twice."))
    if faults:
        raise InvalidInput(faults)
    if not shared:
        raise HarnessError(f"{folder} holds no constraint. Each is a file such as lint.yaml.")
    return dict(sorted(shared.items()))


def _read(folder: Path, top: Path, faults: list[Unreadable]) -> Iterator[tuple[Path, Constraint]]:
    for path in sorted(folder.iterdir()):
        if not re.fullmatch(r"[^.].*\.ya?ml", path.name, re.I):
            continue
        if path.stat().st_size > MAX_FILE_BYTES:
            cause = f"it is larger than the limit of {MAX_FILE_BYTES:,} bytes"
            faults.append(Unreadable(Place(str(path)), cause))
            continue
        try:
            constraint = parse_constraint(path.as_posix(), decode(path.read_bytes()))
        except InvalidInput as error:
            faults += error.faults
            continue
        # The prefix keeps it apart from a repository's own file of that name.
        yield path, constraint._replace(place=Place(f"shared:{path.relative_to(top).as_posix()}"))
