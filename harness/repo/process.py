"""Run a repository's code: no credentials, limits on time and output, and nothing left running."""

import os
import re
import shutil
import subprocess
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from harness.repo.children import start, stop
from harness.repo.command import child_environment

MAX_OUTPUT_BYTES = 1 << 20
_DEFAULTS = {
    # A git hook sets these for the user's own repository, and the folder may be another.
    **dict.fromkeys(("GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE")),
    "NO_COLOR": "1",
    # Python takes cached bytecode for current after a same-size edit in the same second.
    "PYTHONDONTWRITEBYTECODE": "1",
}

Environment = Mapping[str, str | None]  # added to ours; None takes a variable away


class Outcome(NamedTuple):
    code: int | None  # None when it ran out of time
    output: str  # stdout and stderr together


def run_program(
    words: Sequence[str], folder: Path, seconds: float, env: Environment, ends: int = 0
) -> Outcome:
    """Of a long output, the last MAX_OUTPUT_BYTES are kept, or else `ends` bytes of each end."""
    merged = {**child_environment(), **_DEFAULTS, **env}
    process = start(
        words,
        group=True,
        cwd=folder,
        env={name: value for name, value in merged.items() if value is not None},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        bufsize=0,
    )
    kept, size = bytearray(), 0

    def read() -> None:
        nonlocal size
        assert process.stdout
        with process.stdout as stream:
            while chunk := stream.read(1 << 16):
                size += len(chunk)
                kept.extend(chunk)
                del kept[ends : -(ends or MAX_OUTPUT_BYTES)]

    reader = threading.Thread(target=read, daemon=True)
    try:
        reader.start()
        code = process.wait(seconds)
    except subprocess.TimeoutExpired:
        code = None
    finally:
        stop(process)
    reader.join(2)  # a daemon that left the group may hold the pipe for ever
    gap = f"\n[{size - len(kept):,} bytes left out]\n" if ends and size > len(kept) else ""
    return Outcome(code, (kept[:ends] + gap.encode() + kept[ends:]).decode(errors="replace"))


def run_shell(script: str, folder: Path, seconds: float, env: Environment) -> Outcome:
    """As a workflow's `shell: bash` runs it: any failing line or part of a pipe fails it.

    The output has no colours, and its paths start from the folder.
    """
    bash = shutil.which("bash")
    shell = [bash, "--noprofile", "--norc", "-eo", "pipefail"] if bash else ["sh", "-e"]
    code, output = run_program([*shell, "-c", script], folder, seconds, env)
    return Outcome(code, re.sub(r"\x1b\[[0-9;]*[A-Za-z]", "", output).replace(f"{folder}/", ""))


def python_path(root: Path) -> str:
    """An editable install would otherwise import the user's tree in place of a scratch copy."""
    folders = [f for f in (root / "src", root) if f.is_dir() and not (f / "__init__.py").exists()]
    return os.pathsep.join(filter(None, [*map(str, folders), os.environ.get("PYTHONPATH")]))
