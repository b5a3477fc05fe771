"""Run the repository's code: no credentials, a time limit, and nothing left running."""

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import IO, NamedTuple

from harness.repo.command import child_environment
from harness.repo.process import run_limited

KEPT_BYTES = 8000  # from each end of the output


class Finished(NamedTuple):
    code: int | None  # None when it could not start or ran out of time
    report: str  # its output, then how it ended


def execute(words: Sequence[str], root: Path, seconds: float) -> Finished:
    with tempfile.TemporaryFile() as output:
        try:
            code = run_limited(words, root, _environment(root), output.fileno(), seconds)
        except OSError as error:
            return Finished(None, f"{words[0]} could not be started: {error.strerror}.")
        late = f"Stopped at the time limit of {seconds:.3g} s."
        ending = late if code is None else f"Exit code {code}."
        return Finished(code, f"{_ends(output).rstrip()}\n{ending}".lstrip("\n"))


def python_path(root: Path) -> str:
    """An editable install would otherwise import the user's tree in place of a scratch copy."""
    folders = [f for f in (root / "src", root) if f.is_dir() and not (f / "__init__.py").exists()]
    return os.pathsep.join(filter(None, [*map(str, folders), os.environ.get("PYTHONPATH")]))


def _environment(root: Path) -> dict[str, str]:
    # GIT_DIR, set inside a hook, would point git at the user's own repository.
    env = {name: value for name, value in child_environment().items() if name[:4] != "GIT_"}
    return {**env, "PYTHONPATH": python_path(root)}


def _ends(output: IO[bytes]) -> str:
    size = output.seek(0, os.SEEK_END)
    output.seek(0)
    if size <= 2 * KEPT_BYTES:
        return output.read().decode(errors="replace")
    head = output.read(KEPT_BYTES)
    output.seek(-KEPT_BYTES, os.SEEK_END)
    gap = f"\n[{size - 2 * KEPT_BYTES:,} bytes left out]\n".encode()
    return (head + gap + output.read()).decode(errors="replace")
