"""A pattern by which a setting selects files.

Each dialect is read generously: a pattern is dead only when no reading of it matches.
"""

import re
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from harness.errors import Place
from harness.formats.globs import expand_braces, glob_source, path_selector
from harness.trace.runners.safe_regex import searcher

# A "glob" may match at any depth, and a "rooted" one only from its file's folder.
Dialect = Literal["glob", "rooted", "regex", "constraint"]


class Selector(NamedTuple):
    place: Place
    what: str  # the start of a sentence
    pattern: str
    dialect: Dialect
    folder: str = ""  # from which the pattern sees paths
    required: bool = False  # it turns a check on, so it is never a mere precaution

    @property
    def shown(self) -> str:
        return " ".join(self.pattern.split())[:120]

    @property
    def _body(self) -> str:
        return self.pattern.strip().removeprefix("!").removeprefix("./").strip("/")

    @property
    def fixed(self) -> str:
        """The folder or file that all its matches lie in; empty when there is none."""
        if self.dialect == "regex":
            plain = re.fullmatch(
                r"\^?((?:[\w/-]|\\?\.(?![*+?]))+)(?:(?<=/)\.[*+])?\$?", self.pattern
            )
            return plain[1].replace("\\", "").strip("/") if plain else ""
        return re.sub(r"(?:^|/)[^/]*[*?\[{(].*", "", self._body)

    @property
    def example(self) -> str:
        """A path that a glob would match."""
        if self.dialect == "regex":
            return ""
        return re.sub(r"\*+|\?|\[.*?\]", "x", expand_braces(self._body)[0].replace("**/", ""))

    def first_match(self, paths: Iterable[str]) -> str | None:
        prefix = f"{self.folder}/" if self.folder else ""
        matches, start = self._matcher(), len(prefix)
        # Most patterns hold a plain word, which is far cheaper to look for.
        plain = self.dialect != "regex" and not re.search(r"[\[{(\\]", self._body)
        word = max(re.findall(r"\w+", self._body), key=len, default="") if plain else ""
        return next(
            (p for p in paths if word in p and p.startswith(prefix) and matches(p[start:])), None
        )

    def _matcher(self) -> Callable[[str], object]:
        if self.dialect == "regex":
            return searcher(self.pattern, self.place)
        if self.dialect == "constraint":
            return path_selector([self.pattern.removeprefix("!")])
        bodies = expand_braces(self._body)
        source = "|".join(
            glob_source(body.removeprefix("*/"), star_crosses=True) for body in bodies
        )
        anywhere = self.dialect == "glob" or self._body.startswith("*/")
        return re.compile(f"{'(?:^|/)' if anywhere else '^'}(?:{source})(?:/|$)", re.S).search
