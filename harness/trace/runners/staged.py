"""The files that lint-staged and lefthook hand to a command, chosen by globs."""

import posixpath
import re
from functools import partial
from typing import NamedTuple

from harness.errors import Place
from harness.formats.globs import glob
from harness.text.regex import lazy
from harness.tools.base import Answer, skips
from harness.trace.runners.safe_regex import searcher

_CHOICE = lazy(r"[@+?]?\(([^()]*)\)")


class GlobFilter(NamedTuple):
    """Usable as `Call.handed`. Equal settings give equal filters, so replays agree."""

    place: Place
    patterns: tuple[str, ...] = ()
    excluded: tuple[str, ...] = ()
    excluded_regex: str = ""
    folder: str = ""
    lefthook: bool = False  # there, `*` crosses folders and patterns start at the root

    def __call__(self, path: str) -> Answer | None:
        prefix = self.folder and self.folder + "/"
        name = path if self.lefthook else path.removeprefix(prefix)
        matches = partial(self._matches, name=name)
        if not path.startswith(prefix) or (self.patterns and not any(map(matches, self.patterns))):
            why = f"The hook is given only {prefix}{', '.join(self.patterns)}."
            return skips(why, f"Widen the pattern at {self.place}.", self.place)
        regex = self.excluded_regex
        if any(map(matches, self.excluded)) or (regex and searcher(regex, self.place)(path)):
            why = "The hook's `exclude` keeps these files from it."
            return skips(why, f"Narrow `exclude` at {self.place}.", self.place)
        return None

    def _matches(self, pattern: str, name: str) -> bool:
        if self.lefthook:
            # Its `**/` stands for at least one folder.
            wanted = pattern.lower().replace("**/", "*/")
            return bool(glob(wanted, star_crosses=True).fullmatch(name.lower()))
        if pattern.startswith("!(") and pattern.endswith(")"):
            return not self._matches("@" + pattern[1:], name)
        pattern = _CHOICE.sub(_as_braces, pattern)
        name = name if "/" in pattern else posixpath.basename(name)
        return bool(glob(pattern.removeprefix("./")).fullmatch(name))


def _as_braces(choice: re.Match[str]) -> str:
    """`@(js|ts)` is `{js,ts}`, and `?(x)` is `{x,}`."""
    options = choice[1].split("|") + [""] * choice[0].startswith("?")
    return "{" + ",".join(options) + "}" if len(options) > 1 else options[0]
