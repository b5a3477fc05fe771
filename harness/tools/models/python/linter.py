"""The three questions behind every answer: is the file read, is the rule on, does it fail?"""

from collections.abc import Collection

from harness.repo.tree import Tree
from harness.tools.arguments import Arguments, uncluster
from harness.tools.base import COMPUTED, FAILS, Answer, Call, Check, Reaction
from harness.tools.models.python.settings import Section, Setting, Undecided, given


class Linter(Check):
    """The three methods that a tool fills in may raise Undecided."""

    valued: frozenset[str] = frozenset()  # the options that take a value

    def __init__(self, tool: str, call: Call, tree: Tree) -> None:
        super().__init__(tool, call, tree)
        self.arguments = Arguments(uncluster(call.args, self.valued), self.valued)
        self.operands = self.arguments.operands + self.arguments.rest

    def miss(self, path: str) -> Answer | None:
        """Why the file is not checked."""
        raise NotImplementedError

    def rule_off(self, path: str, rule: str | None) -> Answer | None:
        """Why a violation in a checked file is not reported."""
        return self.cannot_tell(rule)

    def outcome(self) -> Answer:
        """What a reported violation does."""
        return FAILS

    def overall(self) -> Answer:
        try:
            return self.outcome()
        except Undecided as undecided:
            return undecided.answer

    def on(self, path: str, rule: str | None) -> Answer:
        if COMPUTED in self.call.cwd:
            why = f"The folder in which {self.call.program} runs is computed at run time."
            return Answer(Reaction.UNKNOWN, why, "Name the folder in the command.")
        try:
            return self.miss(path) or self.judge(path, rule)
        except Undecided as undecided:
            return undecided.answer

    def judge(self, path: str, rule: str | None) -> Answer:
        off = self.rule_off(path, rule)
        if off and off.reaction is not Reaction.UNKNOWN:
            return off
        outcome = self.outcome()
        return outcome if outcome.reaction is Reaction.PRINTS else off or outcome

    def reads(self, path: str) -> bool:
        try:
            miss = None if COMPUTED in self.call.cwd else self.miss(path)
        except Undecided:
            return True
        return miss is None or miss.reaction is not Reaction.SKIPS

    def assumptions(self, rules: tuple[str, ...]) -> list[str]:
        if COMPUTED not in self.operands:
            return []
        return [f"The computed arguments of {self.call.program} do not turn the check off."]

    def rewrites(self, flag: str) -> Answer:
        """For a formatter that lacks the flag with which it only checks."""
        name = self.tool.replace("-", " ")
        if COMPUTED in self.operands and (len(self.operands) > 1 or self.call.handed):
            why = f"An argument of {name} is computed at run time, and may be {flag}."
            return Answer(Reaction.UNKNOWN, why, f"Write {flag} out in the command.")
        why = f"Without {flag}, {name} rewrites the files and exits 0."
        return Answer(Reaction.REWRITES, why, f"Add {flag} to the command.")

    def flag(self, *flags: str, every: bool = False) -> Setting | None:
        return given(self.call, self.arguments, *flags, every=every)

    def option(self, config: Section, flag: str, *others: str) -> Setting | None:
        """The command line's value, else the config's under the flag's own name."""
        return self.flag(flag, *others) or config.get(flag.lstrip("-"))

    def cannot_tell(self, rule: str | None) -> Answer | None:
        if rule is None:
            return None
        why = f"Whether {self.call.program} reports {rule} cannot be told from its settings."
        fix = f"Turn {rule} on by name in the tool's config, or drop `rules` from the constraint."
        return Answer(Reaction.UNKNOWN, why, fix)


def exits_zero(setting: Setting) -> Answer:
    why = f"With {setting.name}, findings are reported and the exit status is 0."
    return setting.answer(Reaction.PRINTS, why, f"Remove {setting.name}.")


def unless(check: Linter, *flags: str) -> list[Check]:
    """The check, unless one of these flags makes the call do something else."""
    return [] if check.arguments.has("-h", "--help", "--version", *flags) else [check]


def suggest_code(typed: str, codes: Collection[str]) -> str:
    """A hint for codes in capitals. Of equally close ones, swapped digits win."""
    from difflib import get_close_matches

    swapped = [code for code in codes if sorted(code) == sorted(typed.upper())]
    close = get_close_matches(typed.upper(), swapped or list(codes), n=1)
    return f" Did you mean '{close[0]}'?" if close else ""


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())
