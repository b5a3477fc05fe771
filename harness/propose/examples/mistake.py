"""The mistake that several edits correct, and what they put in its place."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from harness.propose.examples.edits import MISSING, Edit, mention, with_quoted_nesting
from harness.propose.examples.shapes import Shape, segments
from harness.text.words import terms

MAX_SHAPES = 4
ENOUGH = 3  # examples; beyond them, one that stands alone is odd

BANS = ("import", "module", "name", "member", "call", "empty", "type", "root")
FIXES = ("import", "name", "root", "call", "type")
# Where several shapes explain the same edits, the earlier kind is the mistake.
_ORDER = (
    *("looped", "asynchronous", "built", "keyword", "undecorated", "lacks", "construct", "empty"),
    "inner",
    *("name", "call", "member", "import", "module", "type", "outside", "given", "literal", "few"),
    *("text", "root"),
)
_STRAY = re.compile(r"^$|debug|left ?over|stray|forgot|(remove|drop|delete) (this|it|me)\b", re.I)
_ABOUT_IMPORTS = re.compile(r"import|layer|depend", re.I)


class Mistake(NamedTuple):
    shapes: tuple[Shape, ...]  # the commonest first
    edits: tuple[Edit, ...]  # those that correct one of them
    fix: Shape | None  # what most of them use in its place


def shared_fix(edits: Sequence[Edit]) -> Shape | None:
    counts = Counter(shape for edit in edits for shape in fixes(edit))
    count = max(counts.values(), default=0)
    ranked = (
        (
            any(mention(edit, shape) for edit in edits),
            -FIXES.index(shape.kind),
            len(shape.subject),
            shape,
        )
        for shape in counts
        if counts[shape] == count
    )
    *_, best = max(ranked, default=(0, None))
    replaced = sum(bool(edit.example.good.strip()) for edit in edits)
    return best if count * 3 >= replaced * 2 and count * 3 > len(edits) else None


def fixes(edit: Edit) -> list[Shape]:
    """The `@` of `@/lib` is no name, and so nothing to use."""
    named = (shape for shape in edit.added if shape.kind in FIXES and segments(shape.subject))
    return [shape for shape in named if shape.subject[0] != "."]


def supported(edits: Sequence[Edit], shape: Shape) -> bool:
    """Whether the shape is what these edits are about, and did not merely go with the rest."""
    fix = shared_fix(edits)

    def most(holds: Callable[[Edit], object]) -> bool:
        return sum(bool(holds(edit)) for edit in edits) * 3 >= len(edits) * 2

    named = sum(bool(mention(edit, shape)) and bool(fix or not edit.renames) for edit in edits)
    if shape.kind in ("looped", "asynchronous") or len(edits) == 1:
        return named * 3 >= len(edits)
    if shape.kind == "few" or most(lambda edit: not edit.example.good.strip()):
        # Lines are deleted, and arguments added, for a hundred reasons.
        stray = shape.kind in ("call", "name") and most(_drops_stray_call)
        return stray or most(lambda edit: mention(edit, shape))
    plain = most(lambda edit: edit.is_plain)
    if fix or shape.kind in (*MISSING, "keyword", "inner"):
        named = sum(bool(mention(e, shape) or (fix and mention(e, fix))) for e in edits)
        plain = plain or (shape.kind in MISSING and most(lambda edit: len(edit.added) <= 2))
        return plain or named * 3 >= len(edits)
    return named * 3 >= len(edits) and (named > 1 or plain or shape.kind == "construct")


def _drops_stray_call(edit: Edit) -> bool:
    said, bad = edit.example.said.strip(), edit.example.bad.strip()
    return "\n" not in bad and "=" not in bad.partition("(")[0] and bool(_STRAY.search(said))


def common_mistake(edits: Sequence[Edit]) -> Mistake | None:
    """The few shapes that explain most edits. None of them is in any good example."""
    edits = with_quoted_nesting(edits)
    fix, kept = shared_fix(edits), {shape for edit in edits for shape in edit.kept}
    # Different mistakes are one lesson where the reviewers name the one thing to use.
    is_asked_for = fix and sum(bool(mention(edit, fix)) for edit in edits) * 2 > len(edits)

    def leads(shape: Shape, own: Sequence[Edit]) -> bool:
        if is_asked_for and shape.kind in BANS and all(fix in edit.added for edit in own):
            return True
        recurs = len(own) > 1 or len(edits) == 1 or bool(shape.detail)
        return recurs and supported(own, shape)

    shapes: list[Shape] = []
    explained: list[Edit] = []
    while len(shapes) < MAX_SHAPES and (left := [e for e in edits if e not in explained]):
        holders: dict[Shape, list[Edit]] = {}
        for edit in left:
            for shape in edit.mistakes:
                holders.setdefault(shape, []).append(edit)
        usable = [
            shape
            for shape, own in holders.items()
            if _is_exact(shape, own)
            and (shape not in kept or len(own) >= ENOUGH)
            and (_belongs(shape, own, shapes, explained, fix) if shapes else leads(shape, own))
        ]
        if not usable:
            break
        best = max(usable, key=lambda shape: _merit(shape, holders))
        shapes.append(best)
        explained += holders[best]
    return Mistake(tuple(shapes), tuple(explained), shared_fix(explained)) if shapes else None


def _is_exact(shape: Shape, edits: Sequence[Edit]) -> bool:
    """`os` and `.get` take in too much, unless a reviewer names that very method."""
    if (
        shape.kind == "root"
        or len(shape.subject) < 2
        or re.fullmatch(r"github\.com(/[^/]+)?", shape.subject)
    ):
        return False
    if re.fullmatch(r"\.\w+", shape.subject) and not terms(shape.subject):
        return shape.kind in BANS and any(mention(edit, shape) == 2 for edit in edits)
    return True


def _belongs(
    shape: Shape,
    own: Sequence[Edit],
    shapes: Sequence[Shape],
    explained: Sequence[Edit],
    fix: Shape | None,
) -> bool:
    """Whether it is another form of the mistake, as `os.getenv` is of `os.environ`."""
    same_fix = shape.kind in BANS and all(fix in edit.added for edit in own)
    first = shapes[0]
    alike = shape.detail == first.detail and (
        shape.kind == first.kind or {shape.kind, first.kind} <= {*BANS}
    )
    same_root = alike and segments(shape.subject)[:1] == segments(first.subject)[:1]
    if same_root and (same_fix or shape.detail or (not fix and supported(own, shape))):
        return True
    is_odd = len(own) == 1 and len(explained) >= ENOUGH
    return not is_odd and alike and (same_fix or bool(shape.detail))


def _merit(shape: Shape, holders: dict[Shape, list[Edit]]) -> tuple[object, ...]:
    edits = holders[shape]
    parts = segments(shape.subject) or [shape.subject]
    # A reviewer who writes `sleep` means the `time.sleep` on that line.
    forms = [
        other
        for other in holders
        if other.detail == shape.detail
        and segments(other.subject)[-1:] == parts[-1:]
        and (other.kind == shape.kind or {other.kind, shape.kind} <= {*BANS} - {"import", "module"})
    ]
    named = sum(max(mention(edit, form) for form in forms or [shape]) for edit in edits)
    rank = _ORDER.index(shape.kind)
    if shape.kind == "import" and any(_ABOUT_IMPORTS.search(e.example.said) for e in edits):
        rank = 0
    elif shape.kind == "given" and not shared_fix(edits):
        rank, named = 0, named + 1  # the inner call is harmless elsewhere
    elif shape.kind == "text" and "/" in shape.subject:
        named += 3 * len(edits)  # an address or a path is wrong wherever it is written
    elif shape.kind == "built":
        named += 2 * len(edits)
    return len(edits), named, -rank, shape.subject[0] != ".", _reach(shape, edits), shape


def _reach(shape: Shape, edits: Sequence[Edit]) -> int:
    """Of the project's own modules, the whole layer is meant. Otherwise, just what was written."""
    parts = segments(shape.subject)
    if shape.kind == "import":
        beside = [s.subject for s in edits[0].added if s.kind == "import"] + [edits[0].example.path]
        if any(segments(each)[:1] == parts[:1] for each in beside):
            return -len(parts)
    if shape.kind == "name" and not terms(parts[-1]):
        return len(parts) - 2  # `os.environ.get` is `os.environ`
    return len(parts) + len(shape.detail)
