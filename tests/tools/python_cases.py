"""One row is one call: its command, its files, and what a violation in one file does."""

from typing import NamedTuple

import pytest

from harness.formats.remedy import remedy_of
from harness.tools.base import Reaction
from tests.tools.python_support import check


class Case(NamedTuple):
    expected: str  # a reaction, with "@file:line" where a line decides
    command: str
    files: dict = {}  # noqa: RUF012
    rule: str | None = None
    path: str = "src/a.py"

    def verify(self, repo):
        repo.write({self.path: "x = 1\n", **self.files}).git("add", "-Af")
        answer = check(repo, self.command).on(self.path, self.rule)
        reaction, _, place = self.expected.partition("@")
        assert answer.reaction.value == reaction, answer
        assert not place or str(answer.place) == place
        if answer.reaction is not Reaction.FAILS:
            assert answer.why.endswith((".", "?"))
            assert remedy_of(answer.fix).sentence().endswith(".")


def each(cases):
    return pytest.mark.parametrize("case", cases, ids=lambda c: f"{c.expected} {c.command}")
