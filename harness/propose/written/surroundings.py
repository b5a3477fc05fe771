"""What headings, lead-ins, the other clauses and the next bullets do to a rule."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from harness.propose.written.clauses import Clause, Name, Wording
from harness.propose.written.english import around, english, entry, groups, is_word
from harness.propose.written.model import OPEN_EXCEPTION, Area, Reading, Unread
from harness.propose.written.statements import Statement

MAX_LEAD_CHARS = 200


def area_of(words: Wording, text: str) -> Area:
    family = next(
        (name for name in english()["families"] if entry("families", name).search(text)), ""
    )
    tests, source = (bool(around(key, text)) for key in ("tests", "source"))
    return Area(tuple(words.names(text)), tests, source, family, bool(around("library", text)))


def with_polarity(statement: Statement, words: Wording, clauses: list[Clause]) -> list[Clause]:
    """Under "Never do", each item is a ban, although it reads as an order."""
    is_item = bool(statement.leads) or statement.indent >= 0
    lead = words.clauses(statement.titles[-1])[-1:] if statement.titles and is_item else []
    title = "never" if around("crossed-out", statement.text) else "".join(c.text for c in lead)
    if not clauses or not title or around("negative", text := clauses[0].text):
        return clauses
    if entry("titles", "never").fullmatch(title):
        text = f"never {text}"
    elif entry("titles", "avoid").fullmatch(title):
        text = f"avoid {text}"
    elif is_word("n", text) and (unfinished := entry("titles", "unfinished").fullmatch(title)):
        text = f"{groups(unfinished)['start']} {text}"
    elif is_word("n", text) and around("binding", title) and entry("titles", "slot").search(title):
        text = entry("titles", "slot").sub(text, title, count=1)
    elif entry("titles", "negative").search(title):
        # It may list what is wrong, so that an order in it would mean the opposite.
        return [clauses[0]._replace(is_reason=True), *clauses[1:]]
    return [clauses[0]._replace(text=text), *clauses[1:]]


class Surroundings(NamedTuple):
    statement: Statement
    words: Wording
    clauses: Sequence[Clause]
    at: int  # the clause that states the rule

    def applied_to(self, reading: Reading, understood: Collection[int]) -> Reading:
        """`understood` has the earlier clauses that are rules themselves. Raises Unread."""
        earlier = [c for n, c in enumerate(self.clauses[: self.at]) if n not in understood]
        labels = [clause.text for clause in earlier if clause.sentence == reading.sentence]
        if reading.kind == "run":
            if labels and (is_word("n", labels[0]) or around("purpose", labels[-1])):
                raise Unread("it only describes a command")
            return reading
        if any(around("hedge", label) for label in labels):
            raise Unread("it is hedged, or only an example")
        for label in reversed(labels):
            reading = self._under(label, reading, is_title=False)
        for title in reversed(self.statement.titles):
            if any(name.text.lower().strip("()") in title.lower() for name in reading.other):
                continue  # it says where that is, and not where the rule holds
            clauses = self.words.clauses(title)
            for clause in (each for each in clauses if each.sentence == clauses[-1].sentence):
                reading = self._under(clause.text, reading, is_title=True)
        reading = reading._replace(
            has_topic=reading.has_topic or any(around("purpose", label) for label in labels),
            is_buried=self._is_buried(reading, earlier),
        )
        for clause in self._neighbours(reading):
            reading = self._excused(clause, reading)
        return reading

    def _under(self, title: str, reading: Reading, *, is_title: bool) -> Reading:
        """The nearest title that names a place gives it, if the rule itself does not."""
        where, bare = reading.where, entry("titles", "trimmed").sub("", title)
        area, is_case = (
            area_of(self.words, bare),
            bool(around("condition" if is_title else "case", title)),
        )
        if entry("titles", "tests").fullmatch(bare):
            area = Area(tests=not reading.kind.startswith(("paths", "together")))
        elif area.family and len(bare.split()) == 1:
            return reading._replace(where=where | area)
        elif bare == title or not is_word("place", bare):
            # "For dates, use A, not B" has a topic. "For dates, never use B" is about dates only.
            is_case |= not (is_title or reading.other) and bool(around("purpose", title))
            if is_case and not around("gate", title):
                return reading._replace(has_condition=True)
            if entry("titles", "set-aside").search(title) and len(title.split()) < 5:
                raise Unread("it stands under a heading that is not for rules")
            # Such a name may be anything, so it counts only if it is a folder or a source file.
            names = area.paths * (is_title or is_word("place", bare))
            names = names or (Name(bare, bare=True),) * bare.isalpha()
            area = Area(tuple(name._replace(noun="heading") for name in names))
        is_placed = where.stated or where.tests or where.source
        return reading if is_placed else reading._replace(where=where | area)

    def _is_buried(self, reading: Reading, earlier: Sequence[Clause]) -> bool:
        """Whether the text before it has a subject of its own, which the rule may be about."""
        known = (*reading.names, *reading.other, *reading.where.paths, *reading.unless.paths)
        texts = {name.text for name in known}
        about = [c for c in earlier if any(n.text not in texts for n in self.words.names(c.text))]
        # "Directly" says that what came before is the way round it.
        points_back = bool(around("bypass", reading.sentence.lower()))
        is_long = sum(len(clause.text) for clause in earlier) > MAX_LEAD_CHARS
        return (
            is_long or len(about) > points_back or any(around("condition", c.text) for c in about)
        )

    def _neighbours(self, reading: Reading) -> Iterator[Clause]:
        found = [clause for n, clause in enumerate(self.clauses) if n != self.at]
        later, after = list(self.statement.below), self.statement.after
        said = after.text.lower() if after else ""
        if after and (around("goes-on", said) or around("frees", said[:MAX_LEAD_CHARS])):
            later.append(after)
        # Any other statement of the file may excuse a use of the name.
        quoted = [re.split("::|[.]", n.text.strip(".()"))[-1] for n in reading.names if not n.bare]
        named = re.compile(rf"(?<![\w-])({'|'.join(map(re.escape, quoted)) or '$^'})(\(\))?`")
        others = (each for each in self.statement.siblings if each is not self.statement)
        near = (each for each in others if each is after or around("frees", each.text.lower()))
        later += (each for each in near if named.search(each.text))
        found += (clause for each in later for clause in self.words.clauses(each.text))
        return (clause for clause in found if not clause.is_reason)

    def _excused(self, clause: Clause, reading: Reading) -> Reading:
        text = clause.text
        if applies := around("applies", text):
            if not is_word("place", said := groups(applies)["where"]):
                return reading._replace(doubt=OPEN_EXCEPTION)
            return reading._replace(where=reading.where | area_of(self.words, said))
        if around("no-excuse", text) or around("old-code", text):
            return reading
        if reading.kind == "paths-frozen" and around("grows", text):
            return reading
        if not around("excuse", text):
            return self._spared(clause, reading)
        # What is excused may stand in brackets, or after a colon.
        whole = " ".join(c.text for c in self.words.clauses(clause.sentence) if not c.is_reason)
        said = whole if clause.sentence != reading.sentence else text
        if said == text and len(text.split()) < 3 and "§" not in text:
            said = whole.partition(text)[2] or text
        area = area_of(self.words, said)
        own = {name.text.strip(".()") for name in (*reading.names, *reading.where.paths)}
        named = tuple(name for name in area.paths if name.text.strip(".()") not in own)
        unless = reading.unless | Area(tests=area.tests)
        if (not named and not area.tests) or around("open", said):
            return reading._replace(doubt=OPEN_EXCEPTION)
        if around("permitted", text):
            return reading._replace(unless=unless, allowed=reading.allowed + named)
        if area.tests:  # whatever else it names is a kind of test, if it is no path
            return reading._replace(unless=unless, spared=reading.spared + named)
        return reading._replace(unless=unless | Area(named))

    def _spared(self, clause: Clause, reading: Reading) -> Reading:
        """There are too many ways to word an exception, so a later remark on a place is one."""
        is_earlier = clause in self.clauses[: self.at]
        remark = (
            None if is_earlier or around("binding", clause.text) else around("remark", clause.text)
        )
        if not remark or reading.kind not in ("ban", "require"):
            return reading
        area = area_of(self.words, groups(remark)["where"])
        known = {name.text for name in (*reading.names, *reading.where.paths)}
        spared = tuple(name for name in area.paths if name.text not in known)
        tests = Area(tests=area.tests and not reading.where.tests)
        return reading._replace(spared=reading.spared + spared, unless=reading.unless | tests)
