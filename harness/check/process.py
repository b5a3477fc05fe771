"""Run a repository's command: no credentials, a time limit, and nothing left running."""

import os
import shutil
import threading
from collections import deque
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from harness.repo.command import child_environment
from harness.repo.process import run_limited

_CHUNK = 1 << 16
MAX_OUTPUT_BYTES = 1 << 20


class Outcome(NamedTuple):
    code: int | None  # None when it timed out
    output: str  # stdout and stderr together; of a long one, the end


def run_shell(script: str, folder: Path, seconds: float, env: Mapping[str, str]) -> Outcome:
    """As a workflow's `shell: bash` runs it: any failing line or part of a pipe fails it."""
    bash = shutil.which("bash")
    shell = [bash, "--noprofile", "--norc", "-eo", "pipefail"] if bash else ["sh", "-e"]
    # A git hook sets these for the user's own repository, and `folder` may be another.
    inherited = {
        name: value
        for name, value in child_environment().items()
        if name not in ("GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE")
    }
    reading, writing = os.pipe()
    chunks: deque[bytes] = deque()
    reader = threading.Thread(target=_drain, args=(reading, chunks), daemon=True)
    reader.start()
    try:
        code = run_limited([*shell, "-c", script], folder, {**inherited, **env}, writing, seconds)
    finally:
        os.close(writing)
    reader.join(2)  # a daemon that left the group may hold the pipe for ever
    return Outcome(code, b"".join(chunks.copy()).decode(errors="replace"))


def _drain(descriptor: int, chunks: deque[bytes]) -> None:
    size = 0
    while chunk := os.read(descriptor, _CHUNK):
        chunks.append(chunk)
        size += len(chunk)
        while size > MAX_OUTPUT_BYTES:
            size -= len(chunks.popleft())
    os.close(descriptor)
