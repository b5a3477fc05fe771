"""The glob dialects that users and tools write, as regular expressions."""

import re
from collections.abc import Iterable
from functools import lru_cache

from harness.errors import Place, Unreadable
from harness.text.regex import lazy

MAX_ALTERNATIVES = 1024
_BRACES = lazy(r"\{([^{}]*,[^{}]*)\}")
_TOKEN = lazy(r"(?:(?<=/)|^)(?:\*\*/)+|\*+|\?|\[[!^]?\]?[^\]]*\]|\\.|.", re.DOTALL)


class TooManyPatterns(Unreadable):
    """The pattern stands in for its file, which is not known here."""

    def __init__(self, pattern: str, limit: int) -> None:
        place = Place(pattern if len(pattern) <= 40 else pattern[:39] + "…")
        super().__init__(place, f"the braces of a pattern must give fewer than {limit} patterns")


def expand_braces(pattern: str, limit: int = MAX_ALTERNATIVES) -> list[str]:
    """`*.{js,ts}` gives `*.js` and `*.ts`."""
    done: dict[str, None] = {}
    todo = [pattern]
    for _ in range(limit * 4):
        if len(done) >= limit:
            break
        if not todo:
            return list(done)
        text = todo.pop()
        if match := _BRACES.search(text):
            head, tail = text[: match.start()], text[match.end() :]
            todo += [head + part + tail for part in reversed(match[1].split(","))]
        else:
            done[text] = None
    raise TooManyPatterns(pattern, limit)


def glob_source(pattern: str, *, star_crosses: bool = False) -> str:
    """A regular expression for one glob. `**` crosses folders; `*` only with `star_crosses`."""
    one = "." if star_crosses else "[^/]"
    parts = []
    for match in _TOKEN.finditer(pattern):
        token = match[0]
        if token.startswith("**/"):
            parts.append("(?:.*/)?")
        elif token[0] == "*":
            whole = token == "**" and pattern[: match.start()][-1:] in ("", "/")
            parts.append(".*" if whole and match.end() == len(pattern) else one + "*")
        elif token == "?":
            parts.append(one)
        elif len(token) > 2 and token[0] == "[":
            parts.append(_character_class(token))
        else:
            parts.append(re.escape(token[-1]))
    return "".join(parts)


def _character_class(token: str) -> str:
    negated = token[1] in "!^"
    body = re.sub(r"([\\\[\]^&~|])", r"\\\1", token[1 + negated : -1])
    source = f"[{'^/' * negated}{body}]"
    try:
        re.compile(source)
    except re.error:
        return re.escape(token)
    return source


@lru_cache(maxsize=4096)
def glob(pattern: str, *, star_crosses: bool = False) -> re.Pattern[str]:
    """A glob with braces, to be used with `fullmatch` on a whole path."""
    sources = (glob_source(p, star_crosses=star_crosses) for p in expand_braces(pattern))
    return re.compile("|".join(sources), re.DOTALL)


class IgnoreRules:
    """Gitignore-style patterns. A pattern that matches a folder matches all that is below it."""

    def __init__(self, patterns: Iterable[str], *, braces: bool = False, git: bool = True) -> None:
        """With `git`, nothing below a matched folder can be taken back by a later `!`."""
        self._git = git
        self._rules: list[tuple[int, bool, re.Pattern[str]]] = []
        self._folders: dict[str, tuple[int, bool] | None] = {}
        for index, line in enumerate(patterns):
            if (pattern := line.strip()) and not pattern.startswith("#"):
                body = pattern.removeprefix("!")
                sources = map(_ignore_source, expand_braces(body) if braces else [body])
                self._rules.append((index, body == pattern, re.compile("|".join(sources), re.S)))
        self._rules.reverse()

    def match(self, path: str) -> int | None:
        """The index of the pattern that selects this file, or None."""
        found = self._decide(path)
        return found[0] if found and found[1] else None

    def __call__(self, path: str) -> bool:
        return self.match(path) is not None

    def _decide(self, path: str) -> tuple[int, bool] | None:
        parent = path[: path.rstrip("/").rfind("/") + 1]
        if parent and parent not in self._folders:
            self._folders[parent] = self._decide(parent)
        above = self._folders.get(parent)
        if self._git and above and above[1]:
            return above
        own = next(((i, on) for i, on, regex in self._rules if regex.fullmatch(path)), None)
        if self._git:
            return own
        return max(own, above) if own and above else own or above


def _ignore_source(pattern: str) -> str:
    """Folders are tested with a trailing slash."""
    anchored = "/" in pattern.rstrip("/")
    body = glob_source(pattern.strip("/"))
    if pattern.endswith("/**"):
        return body[:-1] + "+"
    if pattern.rstrip("/").rpartition("/")[2] == "*":
        body = body[:-1] + "+"
    return ("" if anchored else "(?:.*/)?") + body + ("/" if pattern.endswith("/") else "/?")


def path_selector(patterns: Iterable[str]) -> IgnoreRules:
    """A constraint's `paths`: gitignore style, with braces, and the last match wins."""
    typed = (re.sub(r"^(!?)\./", r"\1/", p.strip()) for p in patterns)
    return IgnoreRules(("**" if p in (".", "/") else p for p in typed), braces=True, git=False)


def fixed_starts(patterns: Iterable[str]) -> list[str]:
    """The files and folders outside which `path_selector` selects nothing. "" is the root."""
    starts = []
    for pattern in (re.sub(r"^\./", "/", p.strip()) for p in patterns):
        if not pattern.startswith("!"):
            literal = re.sub(r"[^/]*[*?[{\\].*", "", pattern, flags=re.S)
            anchored = "/" in pattern.rstrip("/") and "/" in re.split(r"{", pattern)[0][:-1]
            starts.append(literal.strip("/") if anchored else "")
    return starts


def literal_glob(path: str) -> str:
    """A glob for this path. A character that a glob would not take as it is matches any."""
    return re.sub(r"[*?\[\]{}\\]", "?", path)
