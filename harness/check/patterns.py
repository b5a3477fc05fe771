"""The `regex` and `ast` checks."""

import contextlib
import json
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from harness.check.model import NotEvaluated
from harness.check.source import Hit
from harness.formats.languages import LANGUAGES, ast_config
from harness.records.harness_md import LOCATIONS
from harness.repo.children import start, stop
from harness.repo.tree import Tree


class Matcher:
    """Runs patterns in a child process, started on first use, with a time limit for each file."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._process: subprocess.Popen[bytes] | None = None

    def hits(self, path: str, *request: Any) -> list[Hit]:
        if self._process is None:
            self._process = start(
                [sys.executable, "-P", str(Path(__file__).with_name("matcher_process.py"))],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
            )
        sink, source = self._process.stdin, self._process.stdout
        assert sink and source
        started = time.monotonic()
        with contextlib.suppress(BrokenPipeError):
            sink.write(json.dumps([self._seconds, *request]).encode() + b"\n")
            sink.flush()
        if not (line := source.readline()).endswith(b"\n"):
            self.close()
            if time.monotonic() - started < self._seconds:
                raise NotEvaluated(f"its pattern crashed on {path}.")
            raise NotEvaluated(
                f"its pattern timed out on {path}, after {self._seconds:g} s. "
                "Simplify the pattern, or raise scan_timeout in .harness/config.yaml."
            )
        if isinstance(answer := json.loads(line), str):
            raise NotEvaluated(f"its pattern failed on {path}: {answer}")
        return [Hit(first, last, "".join(text.split())) for first, last, text in answer]

    def close(self) -> None:
        if process := self._process:
            self._process = None
            with contextlib.suppress(BrokenPipeError), process:
                stop(process)


def _quotes_violations(path: str) -> bool:
    folders, files = ("constraints/", "reflections/"), (*LOCATIONS, "REFLECTION_LOG.md")
    return path.startswith(folders) or path in files


class RegexScanner:
    def __init__(self, pattern: str, matcher: Matcher) -> None:
        self.sample_path = "example.txt"
        self._pattern = pattern
        self._matcher = matcher

    def applies(self, tree: Tree, path: str) -> bool:
        return not _quotes_violations(path)

    def scan(self, tree: Tree, path: str, text: str) -> list[Hit]:
        return self._matcher.hits(path, "regex", self._pattern, text)


class AstScanner:
    def __init__(self, rule: Any, language: str, matcher: Matcher) -> None:
        self.sample_path = "example" + LANGUAGES[language][0]
        self._config = ast_config(rule)
        self._language = language
        self._matcher = matcher

    def applies(self, tree: Tree, path: str) -> bool:
        return path.endswith(LANGUAGES[self._language]) and not _quotes_violations(path)

    def scan(self, tree: Tree, path: str, text: str) -> list[Hit]:
        language = "tsx" if path.endswith(".tsx") else self._language
        return self._matcher.hits(path, "ast", self._config, language, text)
