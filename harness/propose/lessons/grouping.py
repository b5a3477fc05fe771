"""Group reflections that teach the same lesson, with no model: TF-IDF and cosines.

Each entry is compared with a bounded number of likely neighbours, so the cost is linear. A newcomer
must resemble a group's first members, not just one member: chains of pairs drift off the subject.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from harness.propose.lessons.advice import repeated_advice
from harness.propose.lessons.commands import command_terms, known_commands
from harness.propose.lessons.passages import LONG_TERMS, Passage, passages, whole_text
from harness.records.reflections import Reflection
from harness.text.words import (
    SUBJECTS,
    Vector,
    cosine,
    phrases,
    rarity,
    specific,
    telling,
    terms,
    vector,
)

STARTS = 0.26  # the likeness at which two entries start a group
JOINS = 0.2  # the mean likeness to its first members at which another one joins
APART = 0.14  # the least likeness to any of them
ONE_TERM = 0.45  # the least likeness that counts when a single term is all that they share
SHORT_WEIGHT = 0.75  # two short entries match more easily than long ones
PASSAGE_WEIGHT = 0.55  # two passages match more easily than two whole entries

ANCHORS = 4
NEIGHBOURS = 12
VISITS = 400  # of index entries, for one reflection
RECENT = 24  # entries looked at for one term
MAX_GROUPS = 3  # for one long entry


class Comparer:
    """Reflections, by their position in the list."""

    def __init__(self, entries: Sequence[Reflection]) -> None:
        self.entries = entries
        words = [terms(whole_text(entry)) for entry in entries]
        self.long = [len(each) >= LONG_TERMS for each in words]
        short = {n: whole_text(entry) for n, entry in enumerate(entries) if not self.long[n]}
        commands = known_commands(short.values())
        for index, text in short.items():
            words[index] += command_terms(text, commands)
        self.weights = rarity(words)
        # What a short entry advises says more of its lesson than how it came up.
        self.vectors = [
            vector(each if long else [*each, *terms(entry.proposal)], self.weights)
            for entry, each, long in zip(entries, words, self.long, strict=True)
        ]
        self.parts = lru_cache(maxsize=2048)(self._parts)

    def _parts(self, index: int) -> list[Vector]:
        """One for each passage of a long entry, or one for the whole of a short one."""
        if not self.long[index]:
            return [self.vectors[index]]
        return [vector(terms(part.text), self.weights) for part in passages(self.entries[index])]

    def likeness(self, a: int, b: int) -> float:
        one, other = self.vectors[a], self.vectors[b]
        whole = cosine(one, other)
        if not (self.long[a] or self.long[b]):
            return whole * SHORT_WEIGHT
        if APART * 0.75 <= whole < STARTS:
            best = max(cosine(x, y) for x in self.parts(a) for y in self.parts(b))
            return max(whole, best * PASSAGE_WEIGHT)
        return whole

    def alike(self, a: int, b: int) -> bool:
        """One term in common is a subject, not yet a lesson. So is one name of two words."""
        one, other = self.vectors[a], self.vectors[b]
        shared = specific(one.keys() & other.keys())
        if len(shared) != 2 or not (self._joins(a, shared) and self._joins(b, shared)):
            return len(shared) > 1 or cosine(one, other) >= ONE_TERM
        # Unless the name is all of the advice, as in "Never use a bare except".
        advice = (specific(terms(self.entries[i].proposal)) for i in (a, b))
        return any(each <= shared | SUBJECTS for each in advice)

    def _joins(self, index: int, pair: set[str]) -> bool:
        return any(set(each.split()) == pair for each in phrases(whole_text(self.entries[index])))

    def links(self) -> Iterator[tuple[float, int, int]]:
        holders: dict[str, list[int]] = defaultdict(list)
        for index, own in enumerate(self.vectors):
            scores: dict[int, float] = defaultdict(float)
            visits = 0
            for term in sorted(own, key=own.__getitem__, reverse=True):
                if visits < VISITS:
                    for other in (recent := holders[term][-RECENT:]):
                        scores[other] += own[term] * self.vectors[other][term]
                    visits += len(recent)
                holders[term].append(index)
            for other in heapq.nlargest(NEIGHBOURS, scores, key=scores.__getitem__):
                if self.alike(other, index) and (likeness := self.likeness(other, index)) >= JOINS:
                    yield likeness, other, index


class Group(NamedTuple):
    members: list[int]  # the closest first
    passages: Mapping[int, Passage] = {}  # where each gives the lesson, if only in passing


def group(comparer: Comparer) -> list[Group]:
    """Groups of two or more. A long entry may be in a few."""
    groups = [Group(members) for members in _by_whole_entry(comparer)]
    homes: dict[int, set[int]] = defaultdict(set)
    for number, each in enumerate(groups):
        for member in each.members if len(each.members) > 2 else ():
            homes[member].add(number)
    long = {index: entry for index, entry in enumerate(comparer.entries) if comparer.long[index]}
    for found in repeated_advice(long):
        room = all(len(homes[index]) < MAX_GROUPS for index in found)
        if room and all(homes[a].isdisjoint(homes[b]) for a, b in combinations(found, 2)):
            for index in found:
                homes[index].add(len(groups))
            groups.append(Group(list(found), found))
    return groups


def _by_whole_entry(comparer: Comparer) -> list[list[int]]:
    links = sorted(comparer.links(), key=lambda link: (-link[0], link[1:]))
    near: dict[int, list[int]] = defaultdict(list)
    for _, a, b in links:
        near[a].append(b)
        near[b].append(a)
    groups: list[list[int]] = []
    homes: dict[int, set[int]] = defaultdict(set)

    def free(index: int, anchors: Sequence[int]) -> bool:
        room = len(homes[index]) < (MAX_GROUPS if comparer.long[index] else 1)
        return room and all(homes[index].isdisjoint(homes[other]) for other in anchors)

    for likeness, a, b in links:
        if likeness < STARTS or not (free(a, [b]) and free(b, [])):
            continue
        members, seen = [a, b], {a, b}
        for member in members:  # it grows as we go
            for other in near[member]:
                anchors = members[:ANCHORS]
                if other not in seen and free(other, anchors) and _fits(comparer, other, anchors):
                    members.append(other)
                seen.add(other)
        for member in members:
            homes[member].add(len(groups))
        groups.append(members)
    return groups


def _fits(comparer: Comparer, index: int, anchors: Sequence[int]) -> bool:
    likenesses = [comparer.likeness(index, anchor) for anchor in anchors]
    shared = telling(comparer.vectors[index])
    shared.intersection_update(*(comparer.vectors[anchor] for anchor in anchors[:2]))
    return bool(shared) and min(likenesses) >= APART and sum(likenesses) >= JOINS * len(anchors)
