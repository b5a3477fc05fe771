"""`ruff check`: is the rule on in this file, and does a finding outlive --fix?"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property

from harness.errors import suggest
from harness.formats.remedy import AddFlag
from harness.tools.base import FAILS, Answer, Reaction, Undecided, cached_method, rule_off, unknown
from harness.tools.comments import Comment
from harness.tools.models.python.codes import suggest_code
from harness.tools.models.python.comments import comments
from harness.tools.models.python.pins import Version, parse_version, pinned
from harness.tools.models.ruff.command import Ruff
from harness.tools.models.ruff.config import Config
from harness.tools.models.ruff.rules import NEWEST, Rule, canonical, named, table
from harness.tools.models.ruff.selection import Selection
from harness.tools.paths import folder_of
from harness.tools.settings import Setting

_DIRECTIVE = r"# *(?:(?:ruff|flake8) *: *(?i:noqa)|ruff *: *(?:file-ignore|disable|enable)\[)"


class RuffCheck(Ruff):
    table = "lint"

    @cached_property
    def _pin(self) -> Version | None:
        required = self.root.get("required-version")
        return (
            parse_version(self.call.version)
            or (parse_version(str(required.value)) if required else None)
            or (None if self.call.version else pinned(self.tree, self.call.cwd, "ruff"))
        )

    @cached_property
    def _fixing(self) -> Setting | None:
        return self.flag("--diff") or self.root.switch("fix-only") or self.root.switch("fix")

    @cached_method
    def _selection(self, config: Config) -> Selection:
        return Selection(config, self._pin or NEWEST)

    def outcome(self) -> Answer:
        if flag := self.flag("--add-noqa", "--add-ignore"):
            return flag.rewrites("ruff silences each finding with a comment")
        if flag := self.flag("--exit-zero", "-e"):
            return flag.exits_zero()
        fixing = self._fixing
        if not fixing or self.args.has("--diff", "--exit-non-zero-on-fix"):
            return FAILS
        if fixing.name.endswith("only"):
            return self._repaired(fixing, "what it can")
        selection = self._selection(self.root)
        if not selection.config.get("select", "lint"):
            return FAILS
        return _best(self._fix_outcome(selection, r) for r in selection.turned_on()) or FAILS

    def repairs_some_rules(self) -> bool:
        return bool(self._fixing)

    def rules(self, path: str) -> dict[str, bool]:
        selection = self._selection(self.configs.at(folder_of(path)))
        return self._rules(selection, selection.entries_for(path), frozenset(self._silenced(path)))

    @cached_method
    def _rules(
        self, selection: Selection, entries: tuple[int, ...], silenced: frozenset[str]
    ) -> dict[str, bool]:
        """A rule that an upgrade removes is no loss, so it is left out."""
        on = (rule for rule in selection.turned_on() if rule.status != "removed")
        return {r.code: not (r.code in silenced or selection.off_by(entries, r)) for r in on}

    def judge(self, path: str, rule: str | None) -> Answer:
        selection = self._selection(self.configs.at(folder_of(path)))
        silenced = tuple(self._silenced(path).items())
        return self._answer(selection, selection.entries_for(path), silenced, rule)

    @cached_method
    def _answer(
        self,
        selection: Selection,
        entries: tuple[int, ...],
        silenced: tuple[tuple[str, Comment], ...],
        rule: str | None,
    ) -> Answer:
        def react(one: Rule) -> Answer:
            said = (c.turns_off(code or None) for code, c in silenced if code in ("", one.code))
            off = selection.off(one) or selection.off_by(entries, one) or next(said, None)
            return off or self._fix_outcome(selection, one)

        if rule is not None:
            members = selection.members(rule)
            return _worst(map(react, members)) if members else self._no_such_rule(rule)
        if self._only_fixes:
            answers = list(map(react, selection.turned_on()))
            if reported := [a for a in answers if a.reaction is not Reaction.RULE_OFF]:
                return _worst(reported)
        if answer := _best(map(react, selection.turned_on())):
            return answer
        place = selection.config.nearest.place()
        return rule_off("ruff has no rule turned on here.", "Select rules.", place)

    def members(self, rule: str) -> list[str]:
        try:
            found = self._selection(self.root).members(rule)
        except Undecided:
            return [rule]
        return [one.code for one in found] if len(found) > 1 else [rule]

    @cached_property
    def _only_fixes(self) -> bool:
        return bool(self._fixing and self._fixing.name.endswith(("only", "diff")))

    def _fix_outcome(self, selection: Selection, rule: Rule) -> Answer:
        if self.args.has("--add-noqa", "--add-ignore"):
            return self.outcome()
        fixing, zero = self._fixing, self.flag("--exit-zero", "-e")
        repaired = fixing and selection.repairs(rule, bool(self.root.switch("unsafe-fixes")))
        if zero and not (repaired and not self.args.has("--diff")):
            return zero.exits_zero()
        if fixing and repaired:
            if not zero and self.args.has("--diff", "--exit-non-zero-on-fix"):
                return FAILS
            return self._repaired(zero or fixing, rule.code)
        if fixing and self._only_fixes:
            return fixing.prints(f"ruff passes over {rule.code}, which it cannot repair")
        return FAILS

    @staticmethod
    def _repaired(setting: Setting, what: str) -> Answer:
        answer = setting.rewrites(f"ruff repairs {what}")
        # The config's `fix` is for those who run ruff by hand, and stays.
        return answer._replace(fix=AddFlag("--no-fix")) if setting.name == "fix" else answer

    def _silenced(self, path: str) -> dict[str, Comment]:
        """The comment that silences each code in the whole file; "" stands for every code."""
        found: dict[str, Comment] = {}
        ranges: dict[str, Comment] = {}
        if self.args.has("--ignore-noqa"):
            return found
        for comment in comments(self.tree, path, _DIRECTIVE, "ruff", "flake8"):
            if listed := re.match(r"#\s*ruff\s*:\s*([\w-]+)\[(.*?)\]", comment.text):
                for code in map(canonical, re.findall(r"[\w-]+", listed[2])):
                    if listed[1] == "enable" and not comment.indented:
                        ranges.pop(code, None)
                    elif listed[1] == "disable" and comment.leading:
                        ranges[code] = comment
                    elif listed[1] == "file-ignore" and not comment.indented:
                        found[code] = comment
            else:
                found |= dict.fromkeys(_noqa_codes(comment.text), comment)
        return ranges | found

    def _no_such_rule(self, rule: str) -> Answer:
        hint = suggest_code(rule, table()) or suggest(rule, (r.name for r in table().values()))
        fix = "Correct the constraint's rules."
        if self._pin and self._pin[:2] > NEWEST[:2]:
            why = f"{rule} is not a rule of ruff {_shown(NEWEST)}, but a newer ruff is pinned."
            return unknown(why + hint, fix)
        return rule_off(f"ruff has no rule {rule}.{hint}", fix)

    def assumptions(self, rules: tuple[str, ...]) -> list[str]:
        with suppress(Undecided):
            selection = self._selection(self.root)
            by_default = any(not selection.vote(r, "select") for rule in rules for r in named(rule))
            if by_default and not (self._pin and self._pin[:2] <= NEWEST[:2]):
                reason = "a newer ruff is pinned" if self._pin else "ruff is not pinned"
                return [f"The default rules are those of ruff {_shown(NEWEST[:2])}; {reason}."]
        return []


def _best(answers: Iterable[Answer]) -> Answer | None:
    """Stops at the first that fails, since there may be hundreds."""
    best = None
    for answer in answers:
        if answer is FAILS:
            return answer
        if best is None or best.reaction is Reaction.RULE_OFF:
            best = answer
    return best


def _worst(answers: Iterable[Answer]) -> Answer:
    order = (
        Reaction.RULE_OFF,
        Reaction.PRINTS,
        Reaction.UNKNOWN,
        Reaction.REWRITES,
        Reaction.FAILS,
    )
    return min(answers, key=lambda answer: order.index(answer.reaction))


def _noqa_codes(comment: str) -> Iterator[str]:
    rest = re.split("(?i)noqa", comment, maxsplit=1)[1]
    if codes := re.match(r"\s*:((?:[\s,]*[A-Z]+\d+)*)", rest):
        yield from map(canonical, re.findall(r"[A-Z]+\d+", codes[1]))
    elif not rest or rest[0] in " \t#":
        yield ""


def _shown(version: Version) -> str:
    return ".".join(map(str, version))
