"""Visit repositories on all cores. A worker that hangs or dies costs one row.

The standard pools cannot stop one task, and give up when a worker is killed.
"""

import contextlib
import gc
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Generator, Sequence
from queue import Empty, SimpleQueue
from typing import IO

from harness.fleet.targets import Target
from harness.fleet.visit import Visit, Visitor
from harness.repo.children import start, stop

MAX_VISITS = 500  # by one worker: the parsers' caches only grow
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"

Endings = SimpleQueue[tuple["_Worker", Visit | None]]  # None: the worker is gone


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def visit_all(
    targets: Sequence[Target], visitor: Visitor, jobs: int, timeout: float
) -> Generator[Visit, None, None]:
    """In the order in which they end. `timeout` is in seconds, for each."""
    waiting = list(reversed(targets))
    busy: dict[_Worker, tuple[Target, float]] = {}  # with its deadline; the earliest is first
    endings: Endings = SimpleQueue()

    def assign(worker: _Worker) -> None:
        busy[worker] = waiting.pop(), time.monotonic() + timeout
        worker.send(busy[worker][0])

    try:
        while waiting or busy:
            while waiting and len(busy) < jobs:
                assign(_Worker(visitor, endings))
            oldest, (_, deadline) = next(iter(busy.items()))
            try:
                worker, visit = endings.get(timeout=max(deadline - time.monotonic(), 0))
                reason = "The process that audited it died, perhaps for lack of memory."
            except Empty:
                worker, visit = oldest, None
                reason = f"It took more than {timeout:g} s. Raise --timeout."
            if worker not in busy:
                continue
            target, _ = busy.pop(worker)
            worker.visits += 1
            if visit and waiting and worker.visits < MAX_VISITS:
                assign(worker)
            else:
                worker.stop()
            yield visit or visitor.failed(target, reason)
    finally:
        for worker in busy:
            worker.stop()


class _Worker:
    def __init__(self, visitor: Visitor, endings: Endings) -> None:
        self.visits = 0
        self._process = start(
            # Either flag keeps the files of the current folder off the import path.
            [sys.executable, "-I" if sys.flags.isolated else "-P", "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # git would write across the progress bar
            env=visitor.environment(),
            group=True,  # a group to stop as one, and no terminal for ssh to ask on
        )
        listener = threading.Thread(target=self._listen, args=(endings,), daemon=True)
        listener.start()
        self.send(visitor)

    def send(self, message: Visitor | Target) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError):  # the listener reports its death
            _write(message, self._process.stdin)

    def _listen(self, endings: Endings) -> None:
        assert self._process.stdout
        with self._process.stdout as answers, contextlib.suppress(EOFError, pickle.PickleError):
            while True:
                endings.put((self, pickle.load(answers)))
        endings.put((self, None))

    def stop(self) -> None:
        """With its git processes."""
        assert self._process.stdin
        stop(self._process)
        with contextlib.suppress(OSError):
            self._process.stdin.close()


def _write(message: object, stream: IO[bytes]) -> None:
    stream.write(pickle.dumps(message))
    stream.flush()


def serve() -> None:
    """A worker's life. It ends when its input does, so also when the parent is killed."""
    gc.set_threshold(100_000)
    visitor: Visitor = pickle.load(sys.stdin.buffer)
    with contextlib.suppress(EOFError):
        while True:
            _write(visitor(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
            gc.collect()  # ends the tree's git process
            gc.freeze()  # what is left lives on, and need not be walked again
