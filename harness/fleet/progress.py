"""A bar on a terminal; in a log, a line for each tenth."""

import time
from typing import TextIO

WIDTH = 30


class Progress:
    def __init__(self, total: int, stream: TextIO) -> None:
        self._total, self._stream = total, stream
        self._done = 0
        self._start = self._shown = time.monotonic()
        self._live = stream.isatty()

    def advance(self) -> None:
        self._done += 1
        done, total, now = self._done, self._total, time.monotonic()
        if self._live:
            due = now - self._shown > 0.1 or done == 1
        else:
            due = done * 10 // total > (done - 1) * 10 // total and now - self._shown > 1
        if not due:
            return
        self._shown = now
        minutes, seconds = divmod(round((now - self._start) / done * (total - done)), 60)
        bar = "#" * (WIDTH * done // total)
        line = f"[{bar:<{WIDTH}}] {done:,}/{total:,}, {minutes}:{seconds:02} left"
        self._stream.write(f"\r{line}\x1b[K" if self._live else f"{line}\n")
        self._stream.flush()

    def close(self) -> None:
        if self._live and self._done:
            self._stream.write("\r\x1b[K")
