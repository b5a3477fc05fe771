"""Run a repository's own program under a time limit, and leave nothing of it running."""

import contextlib
import os
import signal
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path


def run_limited(
    words: Sequence[str], folder: Path, env: Mapping[str, str], output: int, seconds: float
) -> int | None:
    """Its exit code, or None when it ran out of time. Both streams go to that descriptor."""
    process = subprocess.Popen(
        words,
        cwd=folder,
        # Python takes cached bytecode for current after a same-size edit in the same second.
        env={**env, "NO_COLOR": "1", "PYTHONDONTWRITEBYTECODE": "1"},
        stdin=subprocess.DEVNULL,
        stdout=output,
        stderr=output,
        start_new_session=True,
    )
    try:
        return process.wait(seconds)
    except subprocess.TimeoutExpired:
        return None
    finally:
        kill_group(process)


def kill_group(process: subprocess.Popen[bytes]) -> None:
    """For a process that was started in a session of its own."""
    if hasattr(os, "killpg"):
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
