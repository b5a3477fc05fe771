"""Read many git objects through one process."""

import contextlib
import os
import subprocess
import threading
import weakref
from collections.abc import Mapping
from pathlib import Path

from harness.errors import Place, Unreadable
from harness.repo.children import inheritable
from harness.repo.command import GIT, PartialClone


class ObjectReader:
    def __init__(self, root: Path, env: Mapping[str, str] | None = None) -> None:
        self._process = subprocess.Popen(
            [*GIT, "-C", str(root), "cat-file", "--batch"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=inheritable({**os.environ, **env} if env else None),
        )
        self._lock = threading.Lock()
        weakref.finalize(self, self._process.communicate)

    def read(self, object_id: str, limit: int, path: str) -> bytes:
        """At most `limit` + 1 bytes of the object that holds a file."""
        source, sink = self._process.stdout, self._process.stdin
        assert source and sink
        with self._lock:
            with contextlib.suppress(BrokenPipeError):
                sink.write(f"{object_id}\n".encode())
                sink.flush()
            header = source.readline().split()
            if not header:  # git ends when it cannot fetch an object
                raise PartialClone(f"{path} cannot be read")
            if len(header) != 3:
                raise Unreadable(Place(path), "this partial clone lacks its content")
            size = int(header[2])
            data = source.read(min(size, limit + 1))
            left = size + 1 - len(data)
            while left and (skipped := source.read(min(left, 1 << 20))):
                left -= len(skipped)
            return data
