"""The child process that runs users' patterns, which may never finish.

It reads one JSON request a line, and answers each with the matches or an error. It is started as a
script and imports nothing of harness, to start quickly.
"""

import faulthandler
import json
import re
import sys
from collections.abc import Iterator
from typing import Any

Match = tuple[int, int, str]  # first line, last line, text

# Like grep, a regex sees one line at a time, unless it asks for a line break or for (?s).
_SPANS_LINES = re.compile(r"(?<!\\)(?:\\\\)*\\n|\(\?[a-z]*s[a-z]*[):]")
_NEGATED_CLASS = re.compile(r"\[\^(?:\\.|[^\]\\])*\]")


def regex_matches(pattern: str, text: str) -> Iterator[Match]:
    regex = re.compile(pattern, re.MULTILINE)
    lines = text.removesuffix("\n").split("\n")
    typed_break = "\n" in pattern and not regex.flags & re.VERBOSE
    if not (typed_break or _SPANS_LINES.search(_NEGATED_CLASS.sub("", pattern))):
        yield from ((n, n, line) for n, line in enumerate(lines, 1) if regex.search(line))
        return
    number, position, reported = 1, 0, 0
    for match in regex.finditer(text):
        number += text.count("\n", position, match.start())
        position = match.start()
        if reported < number <= len(lines):
            last = number + match[0].removesuffix("\n").count("\n")
            yield number, last, "\n".join(lines[number - 1 : last])
            reported = number


def ast_matches(config: Any, language: str, text: str) -> Iterator[Match]:
    from ast_grep_py import SgRoot

    for node in SgRoot(text, language).root().find_all(config):
        span = node.range()
        yield span.start.line + 1, span.end.line + 1, node.text()


def serve() -> None:
    kinds: dict[str, Any] = {"regex": regex_matches, "ast": ast_matches}
    for request in sys.stdin.buffer:
        seconds, kind, *arguments = json.loads(request)
        # This watchdog needs no help from the interpreter, so it stops native code too, and it
        # still fires when the parent has been killed.
        faulthandler.dump_traceback_later(seconds, exit=True)
        try:
            answer: Any = list(kinds[kind](*arguments))
        except Exception as error:
            answer = str(error).partition("\n")[0] or type(error).__name__
        faulthandler.cancel_dump_traceback_later()
        sys.stdout.write(json.dumps(answer) + "\n")
        sys.stdout.flush()


if __name__ == "__main__":
    serve()
