"""Group reflections by the edit between their Bad and Good. The words are a second signal."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from harness.propose.examples.edits import Edit, edit_of, examples_in, mention
from harness.propose.examples.mistake import BANS, ENOUGH, common_mistake, fixes, supported
from harness.propose.examples.shapes import Shape
from harness.records.reflections import Reflection
from harness.repo.tree import inside
from harness.text.words import Vector, cosine, rarity, specific, terms, vector

MAX_MISTAKES = 24  # of one edit; a larger one is a rewrite, and only what is named in it counts
SAME_EDIT = 0.6
SIMILAR_EDIT = 0.3
FEW, RARE = 6, 0.02  # edits, or their share of all
SIMILAR_WORDS = 0.1
TINY = 4  # pieces of syntax; so small an edit can be the same with no word in common
RECENT = 24  # edits looked at for one piece of syntax
JUDGED = 40  # of a group, the newest, which decide whether it is one


class ByEdit(NamedTuple):
    groups: list[list[int]]  # by position in the list of reflections
    contested: list[list[int]]  # as many others made the opposite edit
    edited: set[int]  # all that have an edit
    loose: set[int]  # those whose group shares only syntax, and no one mistake


def group_by_edit(entries: Sequence[Reflection]) -> ByEdit:
    edits = {
        index: edit
        for index, entry in enumerate(entries)
        if (edit := next(filter(None, map(edit_of, examples_in(entry))), None))
    }
    found = ByEdit([], [], set(edits), set())
    adding: dict[Shape, list[Edit]] = defaultdict(list)
    for edit in edits.values():
        for added in edit.added:
            adding[added].append(edit)
    left, pairs = dict(edits), []
    for shape, candidates in sorted(_candidates(edits), key=lambda pair: -len(pair[1])):
        members = [index for index in candidates if index in left]
        newest = [edits[index] for index in members[-JUDGED:]]
        if len(members) < 2 or (shape and not supported(newest, shape)):
            continue
        if not (mistake := common_mistake(newest)) or len(mistake.edits) * 2 <= len(newest):
            continue
        members = [i for i in members if not edits[i].mistakes.isdisjoint(mistake.shapes)]
        against = _opposed(mistake.edits, mistake.shapes[0], adding[mistake.shapes[0]])
        if len(members) < ENOUGH and against * 2 < len(members):
            pairs.append(members)  # the same syntax may yet make more of them
        else:
            (found.contested if against * 2 >= len(members) else found.groups).append(members)
        for index in members:
            del left[index]
    few = {index: edits[index] for members in pairs for index in members}
    weights = rarity([terms(edit.example.said) for edit in edits.values()])
    for members, against in _by_syntax(dict(sorted((left | few).items())), weights):
        if len(members) >= ENOUGH or few.keys().isdisjoint(members):
            found.loose.update(members)
            (found.contested if against * 2 >= len(members) else found.groups).append(members)
    taken = {index for members in (*found.groups, *found.contested) for index in members}
    found.groups.extend(members for members in pairs if taken.isdisjoint(members))
    return found


def _candidates(edits: Mapping[int, Edit]) -> Iterator[tuple[Shape | None, list[int]]]:
    """Edits with one mistake; with one mistake and one fix; and with one fix that people name."""
    buckets: dict[tuple[str, Shape | None, Shape | None], list[int]] = defaultdict(list)
    for index, edit in edits.items():
        small = len(edit.mistakes) <= MAX_MISTAKES
        mistakes = sorted(s for s in edit.mistakes if small or mention(edit, s))
        used = sorted(s for s in fixes(edit) if len(edit.added) <= MAX_MISTAKES or mention(edit, s))
        for shape in mistakes:
            if shape.kind != "root" or mention(edit, shape):
                buckets[edit.family, shape, None].append(index)
            if shape.kind in ("lacks", "undecorated") and shape.subject[0] != ".":
                buckets[edit.family, None, shape._replace(subject=shape.detail)].append(index)
            for fix in used if shape.kind in BANS else ():
                buckets[edit.family, shape, fix].append(index)
        for fix in used if any(shape.kind in BANS for shape in mistakes) else ():
            buckets[edit.family, None, fix].append(index)
    for (_, wrong, right), members in buckets.items():
        named = (mention(edits[index], right) for index in members if right)
        if len(members) > 1 and (wrong or sum(map(bool, named)) * 3 >= len(members)):
            yield wrong, list(dict.fromkeys(members))


def _opposed(edits: Sequence[Edit], shape: Shape, adding: Sequence[Edit]) -> int:
    """How many reviews asked for this very thing, where these ones asked to remove it."""
    folder = posixpath.commonpath([posixpath.dirname(e.example.path).lstrip("/") for e in edits])
    used = {fix for edit in edits for fix in edit.added}
    return sum(
        inside(other.example.path, folder)
        and bool(mention(other, shape) or not other.mistakes.isdisjoint(used))
        for other in adding[-JUDGED:]
    )


def _by_syntax(edits: Mapping[int, Edit], rare: Vector) -> Iterator[tuple[list[int], int]]:
    """Edits that change the same syntax around different names, as adding `await` does.

    Each group comes with the number of edits that do the reverse.
    """
    marks = {
        index: {f"{edit.family} {each}" for each in (*edit.syntax, *edit.new_words)}
        for index, edit in edits.items()
    }
    holding = Counter(each for own in marks.values() for each in own)
    weights = rarity([edit.syntax for edit in edits.values()])
    vectors = {
        index: vector(sorted(edits[index].syntax), weights) for index in marks if marks[index]
    }
    said = {index: sorted(specific(terms(edits[index].example.said))) for index in vectors}
    words = {index: vector(each, rare) for index, each in said.items()}
    added = {index: {each for each in edits[index].syntax if each[0] == "+"} for index in vectors}
    holders: dict[str, list[int]] = defaultdict(list)  # of groups, by their first members
    groups: dict[int, list[int]] = {}
    few = max(FEW, RARE * len(vectors))

    def likeness(index: int, first: int) -> float:
        near = groups[first][:3]
        best = max(cosine(vectors[index], vectors[other]) for other in near)
        same = added[index] == added[first] != set()
        agree = any(cosine(words[index], words[other]) >= SIMILAR_WORDS for other in near)
        if agree and (best >= SIMILAR_EDIT or same):
            return best
        # With no word in common, it takes a tiny edit, or syntax that few others change.
        shared = [each for each in marks[index] & marks[first] if holding[each] <= few]
        if any(re.match(r"\w+ \w", each) for each in shared):
            return max(best, SIMILAR_EDIT)  # a new name, and not a piece of syntax
        return best * ((same and len(added[index]) <= TINY) or bool(shared and best >= SAME_EDIT))

    for index in vectors:
        near = {first for mark in marks[index] for first in holders[mark][-RECENT:]}
        score, first = max(((likeness(index, first), first) for first in near), default=(0, index))
        if score:
            groups[first].append(index)
        else:
            groups[index] = [index]
            for mark in marks[index]:
                holders[mark].append(index)
    exact = Counter((edit.family, edit.syntax) for edit in edits.values() if edit.syntax)
    for first, members in groups.items():
        if len(members) > 1:
            reverse = frozenset("+-"[each[0] == "+"] + each[1:] for each in edits[first].syntax)
            yield members, exact[edits[first].family, reverse]
