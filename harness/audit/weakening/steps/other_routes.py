"""Whether the head still makes a check of the base's by another route."""

import re
from collections.abc import Iterator, Sequence

from harness.audit.leaks import leak
from harness.audit.steps import StepCall, leak_of
from harness.audit.weakening.sides import Sides
from harness.audit.weakening.steps.pairs import carried, environment, spelling
from harness.text.regex import lazy
from harness.tools.spec_registry import specs
from harness.trace.step_words import among

_RUN_TIME = lazy(r"\b(vars|secrets|env|needs|steps)\.")
_CHOSEN_BY_AUTHOR = lazy(r"[._](actor|login|labels|title|body|message)\b|head[._]ref")
_ROUTINE = lazy(r"(?i)dependabot|renovate|github-actions|pre-commit-ci|release")


class OtherRoutes:
    """The head's calls of the same program that fail a pull request as surely as `old` did."""

    def __init__(self, sides: Sides, old: StepCall, after: Sequence[StepCall]) -> None:
        self.sides, self.old = sides, old
        self.calls = [call for call in after if self._is_as_sure(call)]

    def _is_as_sure(self, call: StepCall) -> bool:
        old = self.old
        if (call.name, call.kind) != (old.name, old.kind) or leak_of(self.sides.head.tree, call):
            return False
        if call.route.restricted and not old.route.restricted:
            return False
        return bool(conditions(old)) or not conditions(call)

    def has_copy(self) -> bool:
        """The same call in another leg of its matrix, or in another job."""
        old = self.old
        lines = tuple(carried(self.sides, place) for place in old.way.chain[1:])
        equal = (call for call in self._same() if environment(call) == environment(old))
        return any(equal) or any(call.way.chain[1:] == lines for call in self.calls)

    def enforcing(self, but: StepCall | None) -> StepCall | None:
        """One that is spelt the same, or calls of a known tool that together cover its files."""
        if same := next((call for call in self._same() if call is not but), None):
            return same
        found = None
        for path in self.checked_files() if self.old.kind == "tool" else ():
            found = next((call for call in self.calls if not leak(call.way, path, None)), None)
            if not found:
                break
        return found

    def _same(self) -> Iterator[StepCall]:
        for call in self.calls:
            if spelling(call) == spelling(self.old) and _filter(call) in (None, _filter(self.old)):
                yield call

    def checked_files(self) -> Iterator[str]:
        """The files, still there, that a known tool may have checked at the base."""
        tree = self.sides.base.tree
        for path in filter(specs(tree)[self.old.name].handles, tree.files):
            note = leak(self.old.way, path, None)
            if (now := self.sides.moved(path)) and (not note or note.cause == "opaque"):
                yield now

    def surely_checked(self) -> bool:
        """Whether any of those files is known to have been checked."""
        return any(not leak(self.old.way, path, None) for path in self.checked_files())

    def filtered_out(self, new: StepCall) -> list[str]:
        """The files for which a path filter started the call at the base, and none does now."""
        old, base, trigger = self.old, self.sides.base.tree, self.old.route.trigger
        if not trigger or _filter(new) in (None, _filter(old)):
            return []
        alike = [new, *(call for call in self.calls if spelling(call) == spelling(new))]
        starts = {call.route.trigger for call in alike if call.route.trigger}
        if old.kind == "tool" and specs(base)[old.name].role != "test":
            files = list(self.checked_files())
        else:
            files = [path for path in base.files if not among("prose", [path])]
        kept = (path for path in files if self.sides.moved(path) and not trigger.skips(path))
        return [path for path in kept if all(start.skips(path) for start in starts)]


def conditions(call: StepCall) -> list[str]:
    """Those that an ordinary pull request may or may not meet."""
    return [
        text for text in call.route.conditions if _RUN_TIME.search(text) or _lets_author_out(text)
    ]


def _lets_author_out(text: str) -> bool:
    """Each part counts alone, so that one for a dependency bot does not excuse the others."""
    parts = re.split(r"&&|\|\|", text.rpartition("`")[0])
    return any(_CHOSEN_BY_AUTHOR.search(part) and not _ROUTINE.search(part) for part in parts)


def _filter(call: StepCall) -> tuple[bool, tuple[str, ...]] | None:
    trigger = call.route.trigger
    return (trigger.ignores, trigger.paths) if trigger and trigger.paths else None
