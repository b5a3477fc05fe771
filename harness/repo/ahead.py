"""Pure work that a copy of this process starts on another core, before the results are needed."""

import contextlib
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import BinaryIO, NoReturn, TypeVar

from harness.repo.children import stop, track

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")


@contextlib.contextmanager
def working_ahead(work: Callable[[K], T], tasks: Sequence[K]) -> Iterator[Callable[[K], T]]:
    """Gives a function that returns what `work` does, and never waits for the copy.

    The copy starts with the last task. Ask from the first on, and the two meet in the middle.
    """
    done: dict[K, T] = {}

    def result(task: K) -> T:
        if task not in done:
            done[task] = work(task)
        return done[task]

    def collect(source: BinaryIO) -> None:
        with source, contextlib.suppress(EOFError, pickle.UnpicklingError):
            for task in reversed(tasks):
                done[task] = pickle.load(source)

    with contextlib.ExitStack() as cleanup:
        if tasks and _can_fork():
            with contextlib.suppress(OSError):  # no more processes are allowed
                readable, writable = os.pipe()
                with open(writable, "wb") as sink:
                    source = cleanup.enter_context(open(readable, "rb"))
                    child = track(lambda: os.fork() or _serve(work, tasks, source, sink), _end)
                (reader := threading.Thread(target=collect, args=(source,), daemon=True)).start()
                cleanup.callback(reader.join)
                cleanup.callback(stop, child)
        yield result


def _can_fork() -> bool:
    """Only Linux does that safely, and only while no other thread can hold a lock."""
    if sys.platform != "linux":
        return False
    return threading.active_count() == 1 and len(os.sched_getaffinity(0)) > 1


def _serve(
    work: Callable[[K], T], tasks: Sequence[K], source: BinaryIO, sink: BinaryIO
) -> NoReturn:
    """Whatever goes wrong here goes wrong again in the parent, which reports it."""
    try:
        source.close()
        for number in (signal.SIGTERM, signal.SIGHUP):
            signal.signal(number, signal.SIG_DFL)
        for task in reversed(tasks):
            pickle.dump(work(task), sink)
            sink.flush()
    finally:
        os._exit(0)


def _end(child: int) -> None:
    with contextlib.suppress(OSError):
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
