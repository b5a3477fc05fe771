"""Where harness keeps things between runs."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from harness.repo.temporary import temporary_folder


def cache_folder(name: str) -> Path:
    named, caches = (os.environ.get(v, "").strip() for v in ("HARNESS_CACHE_DIR", "XDG_CACHE_HOME"))
    return Path(named or Path(caches or os.path.expanduser("~/.cache"), "harness"), name).absolute()


def state_folder(root: Path, name: str) -> Path | None:
    """A folder of ours. None when it would lie in the repository, which a change can write."""
    folder = cache_folder(name)
    places = (folder, Path(os.path.realpath(folder)))
    return None if any(place.is_relative_to(root.resolve()) for place in places) else folder


@contextlib.contextmanager
def usable_folder(root: Path, name: str) -> Iterator[Path]:
    """`state_folder`, or a temporary one where that cannot be used."""
    if folder := state_folder(root, name):
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
    if folder and os.access(folder, os.W_OK):
        yield folder
    else:
        with temporary_folder() as folder:
            yield folder
