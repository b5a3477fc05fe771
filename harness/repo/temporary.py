"""Temporary folders that do not outlast harness, and locks that need no file."""

import contextlib
import os
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from harness.repo.children import stop, track

_PREFIX = "harness-scratch-"
_new_folder = partial(tempfile.TemporaryDirectory, prefix=_PREFIX, ignore_cleanup_errors=True)


@contextlib.contextmanager
def locked(folder: Path, *, wait: bool = True) -> Iterator[bool]:
    """Whether the lock was had. It ends with the process. Some file systems have no locks."""
    with contextlib.ExitStack() as held:
        had = False
        if sys.platform != "win32":
            import fcntl

            with contextlib.suppress(OSError):
                held.callback(os.close, descriptor := os.open(folder, os.O_DIRECTORY))
                fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
                had = True
        yield had


@contextlib.contextmanager
def temporary_folder() -> Iterator[Path]:
    """It is locked while in use, so one that nobody has locked was left by a killed run."""
    for other in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with locked(other, wait=False) as abandoned, contextlib.suppress(OSError):
            if abandoned:
                with _new_folder() as trash:  # which can remove read-only folders too
                    other.rename(Path(trash, other.name))
    while True:
        made = track(_new_folder, lambda made: made.cleanup())
        with locked(folder := Path(made.name).resolve()):
            try:
                if folder.exists():  # or else another run came before the lock
                    yield folder
                    return
            finally:
                stop(made)
