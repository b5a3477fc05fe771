"""`test`, `[` and `[[`, with three values: true, false, and known only at run time (None)."""

import operator
from collections.abc import Collection, Sequence
from fnmatch import fnmatchcase

from harness.errors import Place, Unreadable
from harness.repo.tree import join
from harness.text.regex import lazy
from harness.trace.context import Context
from harness.trace.replay import known, shown, sure_marks, tainted
from harness.trace.workspace import read_file

_NUMERIC = {f"-{name}": getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")}
_BINARY = {"=", "==", "!=", "=~", "<", ">", "-nt", "-ot", "-ef", *_NUMERIC}
# A missing file of these kinds is missing in CI too. Any other may be built or downloaded there.
_COMMITTED = lazy(r"(\.(py|sh|bash|[cm]?js|ts|rb|toml|ya?ml|cfg|ini|md)|rc|file|\.json)$")
_INSTALLED = lazy(r"(^|/)(node_modules|\.?venv|dist|build|target|out|coverage|bin)(/|$)")


def decide(context: Context, value: bool | None, source: str, subject: str) -> int:
    """The exit status for a three-valued result. `subject` is the data that it was drawn from."""
    if value is None and not context.dead:
        value = context.replay.choose(context.place, shown(source), doubt=tainted(subject))
    return int(value is False)


def empty(text: str) -> bool | None:
    if sure_marks(text) or any(known(char) for char in text[:1] + text[-1:]):
        return False
    return None if text else True


def same(left: str, right: str) -> bool | None:
    if known(left + right):
        return left == right
    return empty(left + right) if not left or not right else None


def matches(text: str, pattern: str) -> bool | None:
    if pattern == "*":
        return True
    if not pattern:
        return empty(text)
    return fnmatchcase(text, pattern) if known(text + pattern) else None


def evaluate(context: Context, words: Sequence[str], *, extended: bool = False) -> bool | None:
    """With `extended`, as in `[[`, the right side of `==` is a pattern."""
    if len(words) == 3 and words[1] in _BINARY:
        return _compare(words[0], words[1], words[2], extended)
    for signs, combine in ((("||", "-o"), any_holds), (("&&", "-a"), all_hold)):
        depth = 0
        for index, word in enumerate(words):
            depth += (word == "(") - (word == ")")
            if word in signs and not depth and 0 < index < len(words) - 1:
                left = evaluate(context, words[:index], extended=extended)
                right = evaluate(context, words[index + 1 :], extended=extended)
                return combine((left, right))
    if len(words) > 1 and words[0] == "!":
        return negate(evaluate(context, words[1:], extended=extended))
    if len(words) > 2 and (words[0], words[-1]) == ("(", ")"):
        return evaluate(context, words[1:-1], extended=extended)
    if len(words) == 2:
        return _unary(context, words[0], words[1])
    return negate(empty("".join(words))) if len(words) < 2 else None


def negate(value: bool | None) -> bool | None:
    return None if value is None else not value


def all_hold(values: Collection[bool | None]) -> bool | None:
    return False if False in values else None if None in values else True


def any_holds(values: Collection[bool | None]) -> bool | None:
    return True if True in values else None if None in values else False


def _compare(left: str, sign: str, right: str, extended: bool) -> bool | None:
    if sign in ("=", "==", "!="):
        equal = matches(left, right) if extended else same(left, right)
        return negate(equal) if sign == "!=" else equal
    if sign == "=~" and known(left + right):
        return _searches(left, right)
    if sign in _NUMERIC and known(left + right):
        blank = "0" if extended else ""
        try:
            return bool(_NUMERIC[sign](int(left or blank), int(right or blank)))
        except ValueError:
            return None if extended else False
    return None


def _searches(text: str, pattern: str) -> bool | None:
    """Quotes, which are gone by now, would make the pattern literal. So both readings count."""
    from harness.trace.runners.safe_regex import searcher

    if "[:" in pattern or "(" in pattern:
        return None  # Python has no POSIX classes, and groups would have to set BASH_REMATCH
    try:
        found = bool(searcher(pattern, Place(""))(text))
    except Unreadable:
        return None
    return found if found == (pattern in text) else None


def _unary(context: Context, flag: str, operand: str) -> bool | None:
    if flag in ("-z", "-n"):
        return empty(operand) if flag == "-z" else negate(empty(operand))
    if flag == "-t" or not operand:
        return False
    path = join(context.cwd, operand)
    written = context.replay.world.files
    if (name := operand if path is None else path) in written:
        if flag == "-s":
            return negate(empty(read_file(context, operand) or ""))
        return written[name] is not None and flag != "-d"
    if path is None or not known(path) or flag not in ("-e", "-f", "-d", "-x", "-r", "-s"):
        return None
    tree = context.tree
    if flag == "-s" and path in tree:
        return read_file(context, operand) != ""
    if tree.exists(path):
        return tree.is_dir(path) == (flag == "-d") if flag in ("-d", "-f") else True
    in_tracked_folder = "/" in path and tree.is_dir(path.rpartition("/")[0])
    missing = never_built(path) or (in_tracked_folder and not _INSTALLED.search(path))
    return False if missing else None


def never_built(path: str) -> bool:
    return bool(_COMMITTED.search(path)) and not _INSTALLED.search(path)
