"""Read many git objects through one process."""

import subprocess
import threading
import weakref
from pathlib import Path

from harness.repo.command import GIT


class ObjectReader:
    def __init__(self, root: Path) -> None:
        self._process = subprocess.Popen(
            [*GIT, "-C", str(root), "cat-file", "--batch"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self._lock = threading.Lock()
        weakref.finalize(self, self._process.communicate)

    def read(self, object_id: str, limit: int) -> bytes | None:
        """At most `limit` + 1 bytes of an object; None when git does not have it."""
        source, sink = self._process.stdout, self._process.stdin
        assert source and sink
        with self._lock:
            sink.write(f"{object_id}\n".encode())
            sink.flush()
            header = source.readline().split()
            if len(header) != 3:
                return None
            size = int(header[2])
            data = source.read(min(size, limit + 1))
            left = size + 1 - len(data)
            while left and (skipped := source.read(min(left, 1 << 20))):
                left -= len(skipped)
            return data
