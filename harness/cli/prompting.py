"""Ask the user questions. They go to stderr, so that stdout holds only data."""

import sys
from collections.abc import Sequence

from harness.cli.output import note
from harness.errors import HarnessError, suggest


class Prompter:
    def __init__(self, without_answers: str) -> None:
        """`without_answers` says what to do when the input ends, such as 'Pass --yes.'"""
        self._without_answers = without_answers

    def ask(self, question: str, default: str = "", *, required: bool = False) -> str:
        while True:
            note(f"{question} [{default}]: " if default else f"{question}: ", end="")
            line = sys.stdin.readline() if sys.stdin else ""
            if not (line and sys.stdin.isatty()):
                note("")  # no terminal echoed the Enter
            if not line:
                raise HarnessError(f"the input ended before an answer. {self._without_answers}")
            if (answer := line.strip() or default) or not required:
                return answer

    def ask_many(self, question: str) -> list[str]:
        """One answer a line, until an empty one."""
        return list(iter(lambda: self.ask(f"{question} (empty to go on)"), ""))

    def choose(self, question: str, choices: Sequence[str], default: str = "") -> str:
        """The start of a choice is enough, in any letter case."""
        while True:
            answer = self.ask(f"{question} ({', '.join(choices)})", default, required=True).lower()
            exact = [choice for choice in choices if choice.lower() == answer]
            fitting = exact or [choice for choice in choices if choice.lower().startswith(answer)]
            if len(fitting) == 1:
                return fitting[0]
            note(f"'{answer}' is not one of the choices.{suggest(answer, choices)}")

    def confirm(self, question: str, default: bool = True) -> bool:
        return self.choose(question, ("yes", "no"), "yes" if default else "no") == "yes"
