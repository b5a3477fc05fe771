"""A group of reflections as one lesson: what they share, and the best words that anyone found."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from harness.propose.lessons.by_edit import group_by_edit
from harness.propose.lessons.by_files import Pairing, group_by_files
from harness.propose.lessons.evidence import RECURS, source_of, works
from harness.propose.lessons.grouping import ANCHORS, Comparer, Group, group
from harness.propose.lessons.instructions import instructs, stands_alone, states_rule, without_story
from harness.propose.lessons.passages import (
    Passage,
    fields_of,
    passages,
    plain,
    shorten,
    whole_text,
)
from harness.propose.proposal import Source
from harness.records.reflections import Reflection
from harness.text.secrets import redact
from harness.text.words import Vector, cosine, specific, telling, terms, vector

MAX_WORDING_CHARS = 420
COHERENT = 0.2  # the least likeness of the passages in which long entries make the point
WORDLESS = "(a suggested change, with no words)"
CANDIDATES = 12  # members whose words are considered

_ON_A_TIE = ("workflow", "context", "instruction", "failure")  # the mildest change first
_FIELD_MERIT = {"proposal": 1.0, "constraint": 0.9, "improvement": 0.75, "surprise": 0.3}


class Lesson(NamedTuple):
    entries: tuple[Reflection, ...]  # oldest first
    sources: tuple[Source, ...]  # one for each entry
    wording: str
    core: frozenset[str]  # the terms that most of them use
    signal: str
    promoted: str = ""  # a Promoted line that covers it
    coherent: bool = True  # False where they share only a subject, or only some syntax
    section: str = ""  # of AGENTS.md, when the agent chose one
    by_edit: bool = False  # their examples show one edit
    pairing: Pairing | None = None  # they were answered by a change to other files
    aside: tuple[Reflection, ...] = ()  # in like words, but with another edit

    @property
    def id(self) -> str:
        """It stays as later reflections join."""
        return f"lesson-{self.sources[0].key}"

    @property
    def is_general(self) -> bool:
        """Whether its wording is an instruction that most of its reflections give."""
        newest = [set(terms(whole_text(entry))) for entry in self.entries[-CANDIDATES:]]
        own = telling(terms(self.wording))
        # An order that comes with an edit may be about that one line.
        with_edit = all("bad" in entry.fields for entry in self.entries)
        least = max(min(2, len(own)), with_edit * len(own) * 0.6)
        agree = sum(len(own & said) >= least for said in newest)
        repeated = sum(said == set(terms(self.wording)) for said in newest) >= RECURS
        if with_edit and not repeated:
            told = sum(instructs(whole_text(entry)) for entry in self.entries[-CANDIDATES:])
            if told < 2 or not states_rule(self.wording):
                return False
        return instructs(self.wording) and agree * 3 >= len(newest) * 2

    @property
    def works(self) -> int:
        return works(self.sources)


def find_lessons(entries: Sequence[Reflection]) -> list[Lesson]:
    """Every group of two or more, those from most pieces of work first.

    What was changed counts for more than what was said.
    """
    comparer, by_edit = Comparer(entries), group_by_edit(entries)
    pairings = {pairing.members[0]: pairing for pairing in group_by_files(entries)}
    groups = [each for each in by_edit.groups if not any(index in pairings for index in each)]
    groups += (list(pairing.members) for pairing in pairings.values())
    homes = {index: number for number, members in enumerate(groups) for index in members}
    contested = {index for members in by_edit.contested for index in members}
    aside: dict[int, list[Reflection]] = defaultdict(list)
    lessons = []
    for each in group(comparer):
        places = Counter(homes[index] for index in each.members if index in homes)
        home, shared = max(places.items(), key=lambda pair: pair[1], default=(0, 0))
        others = [index for index in each.members if index not in homes]
        wordy = [index for index in others if index not in by_edit.edited]
        if shared > 1 and len(groups[home]) + len(wordy) >= min(RECURS, len(each.members)):
            groups[home] += wordy
            homes |= dict.fromkeys(wordy, home)
            aside[home] += (entries[index] for index in others if index not in wordy)
        elif contested.isdisjoint(each.members) and _says_one_thing(entries, each, by_edit.edited):
            lessons.append(_lesson(comparer, each))
    for number, members in enumerate(groups):
        pairing, lesson = pairings.get(members[0]), _lesson(comparer, Group(members))
        coherent = members[0] not in by_edit.loose or bool(specific(lesson.core))
        lesson = lesson._replace(by_edit=not pairing, pairing=pairing, coherent=coherent)
        lessons.append(lesson._replace(aside=tuple(aside[number])))
    return sorted(lessons, key=lambda lesson: (-lesson.works, not lesson.by_edit))


def _says_one_thing(entries: Sequence[Reflection], found: Group, edited: set[int]) -> bool:
    """Where the edits have nothing in common, like words count only as a general instruction."""
    if len(edited.intersection(found.members)) * 2 <= len(found.members):
        return True
    said = [whole_text(entries[index]) for index in found.members[:CANDIDATES]]
    return sum(states_rule(t) or (said.count(t) > 1 and stands_alone(t)) for t in said) > 1


def _lesson(comparer: Comparer, found: Group) -> Lesson:
    members, known = found
    focus = {index: vector(terms(each.text), comparer.weights) for index, each in known.items()}
    focus, likeness = (focus, COHERENT) if focus else _focus(comparer, members)
    used = Counter(term for each in focus.values() for term in each)
    least = max(2, len(members) * 0.6)
    core = frozenset(term for term, count in used.items() if count >= least and term.isalnum())
    centre = vector([t for t in sorted(core) for _ in range(min(used[t], 4))], comparer.weights)
    entries = [comparer.entries[index] for index in sorted(members)]
    signal = _signal(entries)
    stated = {index: _best_passage(comparer, index, centre, signal, known) for index in members}
    _, best = max((stated[index] for index in members[:CANDIDATES]), key=lambda pair: pair[0])
    promoted = (
        line
        for index in members
        if (line := comparer.entries[index].fields.get("promoted", ""))
        and _covers(line, core.union(focus[index]), several_points=comparer.long[index])
    )
    return Lesson(
        tuple(entries),
        tuple(source_of(comparer.entries[i], stated[i][1].text) for i in sorted(members)),
        shorten(without_story(plain(redact(best.text))), MAX_WORDING_CHARS),
        core,
        signal,
        " ".join(next(promoted, "").split()),
        likeness >= COHERENT or not any(comparer.long[index] for index in members),
    )


def _focus(comparer: Comparer, members: list[int]) -> tuple[dict[int, Vector], float]:
    """The passage of each member that is most like the others', and how well the worst fits."""
    anchors = members[:ANCHORS]

    def pull(index: int, part: Vector) -> float:
        others = [other for other in anchors if other != index]
        return sum(max(cosine(part, each) for each in comparer.parts(other)) for other in others)

    def nearest(index: int) -> Vector:
        parts = comparer.parts(index)
        return parts[0] if len(parts) == 1 else max(parts, key=lambda part: pull(index, part))

    focus = {index: nearest(index) for index in members}
    sums = (sum(cosine(focus[a], focus[b]) for b in anchors if b != a) for a in anchors)
    return focus, min(sums) / (len(anchors) - 1)


def _best_passage(
    comparer: Comparer, index: int, centre: Vector, signal: str, known: Mapping[int, Passage]
) -> tuple[float, Passage]:
    """An entry's best statement of the lesson, with its merit."""
    entry = comparer.entries[index]

    def merit(passage: Passage) -> float:
        if passage.text == WORDLESS:
            return -1
        words = terms(passage.text)
        worth = _FIELD_MERIT[passage.field]
        if passage.field == "constraint":
            is_rule = signal == "failure" and len(passage.text.split()) > 2
            worth = 1.5 if is_rule else 0.1
        if len(passage.text) > MAX_WORDING_CHARS:
            worth *= 0.6
        # A few words can match well and say too little.
        match = cosine(vector(words, comparer.weights), centre) + 0.01 * min(len(words), 8)
        is_general = instructs(passage.text) or passage.field == "constraint"
        return (worth + is_general) * match * (1 if stands_alone(passage.text) else 0.1)

    found = passages(entry) if comparer.long[index] else fields_of(entry)
    found = [known[index]] if known else found or [Passage("surprise", WORDLESS)]
    return max(((merit(each), each) for each in found), key=lambda pair: pair[0])


def _signal(entries: Sequence[Reflection]) -> str:
    """The commonest. Entries that name none count as workflow; ones that say "none" do not."""
    votes = Counter(signal for entry in entries for signal in entry.signals[:1])
    if votes:
        return max(_ON_A_TIE, key=votes.__getitem__)
    said_none = all(entry.fields.get("signal", "").lower().startswith("none") for entry in entries)
    return "none" if said_none else "workflow"


def _covers(line: str, point: frozenset[str], *, several_points: bool) -> bool:
    """Of an entry that makes several points, a Promoted line covers the one that it names."""
    if re.match(r"\W*(no|none|not|n/a|false|pending)\b", line, re.I):
        return False
    named = specific(terms(re.sub(r"[\d-]{10}|\S+\.md\b|\b[A-Z_]{5,}\b", " ", line)))
    return not several_points or not named or len(named & point) >= min(2, len(named) / 2)
