"""The only printer. Results go to stdout; remarks, questions and progress go to stderr.

A report comes escaped from its renderer. Any other text is made inert here, one line for each
argument, so that it can neither drive a terminal nor pass for a workflow command.
"""

import contextlib
import io
import json
import os
import sys
import time
from collections.abc import Callable
from typing import Any

from harness.text.escape import Paint, printable

BAR_WIDTH = 30

Report = str | dict[str, Any]  # a mapping is printed as JSON


def show(form: str, **renderers: Callable[[], Report]) -> None:
    """Print a report in the form that --format names. No other form is rendered."""
    write(renderers[form]())


def write(report: Report) -> None:
    if not isinstance(report, str):
        # A runner obeys `##[` anywhere in a line. The escape reads back as the same text.
        report = json.dumps(report, indent=2).replace("##[", "#\\u0023[") + "\n"
    sys.stdout.write(report)


def write_exactly(data: bytes, shown: str) -> None:
    """Bytes for a program to read. A terminal gets `shown` instead."""
    if sys.stdout.isatty():
        sys.stdout.write(shown)
    elif hasattr(sys.stdout, "buffer"):
        sys.stdout.buffer.write(data)
    else:
        sys.stdout.write(data.decode(errors="surrogateescape"))


def write_commands(commands: str, form: str) -> None:
    """The runner reads workflow commands from both streams, so data can have stdout to itself."""
    (sys.stdout if form == "text" else sys.stderr).write(commands)


def paint() -> Paint:
    return Paint(sys.stdout)


def say(*lines: str) -> None:
    """Lines of the result."""
    sys.stdout.writelines(printable(line) + "\n" for line in lines)
    sys.stdout.flush()


def note(*lines: str, end: str = "\n") -> None:
    """Lines of a dialogue."""
    sys.stderr.writelines(printable(line) + end for line in lines)
    sys.stderr.flush()


def tell(*messages: object) -> None:
    note(*(f"harness: {printable(str(message))}" for message in messages))


def warn(*messages: object) -> None:
    tell(*(f"warning: {message}" for message in messages))


class Progress:
    """A bar on a terminal; in a log, a line for each tenth."""

    def __init__(self) -> None:
        self._start = self._shown = time.monotonic()
        self._live, self._drawn = sys.stderr.isatty(), False

    def __call__(self, done: int, total: int) -> None:
        now = time.monotonic()
        if self._live:
            due = now - self._shown > 0.1 or done == 1
        else:
            due = done * 10 // total > (done - 1) * 10 // total and now - self._shown > 1
        if not due:
            return
        self._shown, self._drawn = now, self._live
        minutes, seconds = divmod(round((now - self._start) / done * (total - done)), 60)
        bar = "#" * (BAR_WIDTH * done // total)
        line = f"[{bar:<{BAR_WIDTH}}] {done:,}/{total:,}, {minutes}:{seconds:02} left"
        sys.stderr.write(f"\r{line}\x1b[K" if self._live else f"{line}\n")
        sys.stderr.flush()

    def close(self) -> None:
        if self._drawn:
            sys.stderr.write("\r\x1b[K")


def allow_any_character() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def flush() -> None:
    sys.stdout.flush()
    with contextlib.suppress(OSError, AttributeError):
        sys.stderr.flush()


def discard() -> None:
    """The reader has gone; keep the last flush quiet too."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
