"""Start child processes, and leave none of them behind when harness is told to stop."""

import contextlib
import os
import signal
import subprocess
import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

T = TypeVar("T")

_endings: dict[Any, Callable[[Any], object]] = {}  # what is there now, and how to end each
_lock = threading.Lock()
# Only this process talks to the model, and only it may ask the runner for an identity token.
_OURS_ALONE = ("ANTHROPIC_", "ACTIONS_ID_TOKEN_")


def inheritable(env: Mapping[str, str] | None = None) -> dict[str, str]:
    """This environment, or else ours, without what no child needs, not even git."""
    given = os.environ if env is None else env
    return {name: given[name] for name in given if not name.startswith(_OURS_ALONE)}


def track(make: Callable[[], T], end: Callable[[T], object]) -> T:
    """Make something that `stop`, or a signal, will end."""
    with _lock:
        made = make()
        _endings[made] = end
    return made


def stop(made: object) -> None:
    _endings[made](made)
    # After a signal this waits for the exit, so no thread takes a killed child for a failed one.
    with _lock:
        del _endings[made]


def start(words: Sequence[str], *, group: bool = False, **options: Any) -> subprocess.Popen[bytes]:
    """With `group`, it has no terminal, and whatever it starts ends with it."""

    def end(process: subprocess.Popen[bytes]) -> None:
        with contextlib.suppress(OSError, subprocess.TimeoutExpired):
            if group and hasattr(os, "killpg"):
                os.killpg(process.pid, signal.SIGKILL)
            process.terminate()  # which lets git remove its lock files
            process.wait(1)
        process.kill()

    options["env"] = inheritable(options.get("env"))
    return track(lambda: subprocess.Popen(words, start_new_session=group, **options), end)


def capture(
    words: Sequence[str], *, stdin: bytes = b"", seconds: float | None = None, **options: Any
) -> subprocess.CompletedProcess[bytes]:
    """`subprocess.run`, for a program that we trust and whose whole output we need."""
    pipe = subprocess.PIPE
    with start(words, stdin=pipe, stdout=pipe, stderr=pipe, **options) as process:
        try:
            output, errors = process.communicate(stdin, seconds)
        finally:
            stop(process)
    return subprocess.CompletedProcess(words, process.returncode, output, errors)


def stop_on_signals() -> None:
    """Call it once, in the main thread. A signal that is ignored, as under nohup, stays so."""
    for number in signal.Signals:
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, _exit)


def _exit(number: int, _frame: object) -> None:
    """It raises nothing, because an exception would wait for every thread's work."""
    if not _lock.acquire(blocking=False):
        # Something is half made, perhaps by the very code that this interrupts.
        threading.Timer(0.05, os.kill, (os.getpid(), number)).start()
        return
    try:
        for made, end in reversed(_endings.items()):
            end(made)
    finally:
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
        os._exit(128 + number)  # a container's first process outlives its own signal
