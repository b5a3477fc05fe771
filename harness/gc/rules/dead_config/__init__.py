"""`dead-config`: settings that select no file, and waivers that waive nothing."""

import posixpath
import re
from collections.abc import Iterator

from harness.errors import Unreadable
from harness.gc.files import absent_on_purpose, present
from harness.gc.model import GcFinding, SweepContext
from harness.gc.rules.dead_config.selector import Selector
from harness.gc.rules.dead_config.settings import selectors
from harness.gc.rules.dead_config.waivers import dead_waivers

# People exclude these in case they ever appear.
_PRECAUTION = re.compile(
    r"(?:^|/)(?:\.[^/]*|CVS|migrations|docs?/_?build|docs/(?:source/)?conf\.py|_\w+|__init__\.py"
    r"|builtin|examples|bin|lib|es|esm|cjs|old|logs?|public|static|generated|site|third_party|testdata"
    r"|setup\.py|[\w.-]*lock[\w.]*|go\.(?:sum|work)|CHANGELOG\.md|LICENSE\w*)/?$"
)


def sweep(context: SweepContext) -> Iterator[GcFinding]:
    for selector in selectors(context.tree):
        try:
            fate = _fate(selector, context)
        except Unreadable:
            continue  # the tool itself will complain of a broken pattern
        if fate is not None:
            message = f"{selector.what} '{selector.shown}' matches no file{fate}."
            yield GcFinding(*selector.place, message, f"{selector.what} {selector.pattern}")
    yield from dead_waivers(context)


def _fate(selector: Selector, context: SweepContext) -> str | None:
    """None when it is in use, or may be meant for files that git does not track."""
    tree, history = context.tree, context.history
    if selector.first_match(tree.files):
        return None
    fixed = posixpath.join(selector.folder, selector.fixed) if selector.fixed else ""
    no_folder = fixed and not tree.is_dir(fixed)
    if no_folder and (present(tree, fixed) or absent_on_purpose(tree, fixed)):
        return None
    example = posixpath.join(selector.folder, selector.example)
    if not selector.required and selector.example and absent_on_purpose(tree, example):
        return None
    specific = bool(fixed) and not tree.exists(fixed)
    # A bare `*.snap` is as right for the next such file as it was for the last.
    if not (specific or selector.required or not selector.example):
        return None
    if gone := selector.first_match(history.removed):
        if absent_on_purpose(tree, gone):
            return None
        new, step = history.successor(gone), history.removed[gone]
        return f": {gone} was renamed to {new} {step}" if new else f": {gone} was deleted {step}"
    meant = selector.required or (specific and not _PRECAUTION.search(selector.fixed))
    return "" if meant else None
