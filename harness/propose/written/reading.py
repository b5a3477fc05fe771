"""Read a statement into rules: what, banned or required, where, and except."""

import re
from collections.abc import Iterator, Sequence

from harness.propose.written.clauses import Clause, Name, Wording
from harness.propose.written.english import (
    Groups,
    english,
    entry,
    fitting_forms,
    groups,
    is_word,
    pattern,
)
from harness.propose.written.model import Area, Reading, Unread
from harness.propose.written.statements import Statement

OPEN_EXCEPTION = "it has an exception that takes judgement"
MAX_LEAD_CHARS = 200
_FAMILIES = {"typescript": "javascript", "golang": "go"}
_LANGUAGE = re.compile(r"\b(python|go(?:lang)?|rust|typescript|javascript)\b")
# Few statements can be rules that a program checks, and this spares the others the forms.
_MAY_BE_RULE = re.compile(
    r"(?i)\b(?:never|not?|n't|only|must|always|instead|rather|avoid|prefer|favou?r|run|if|when\w*"
    r"|forbidden|banned|prohibited|disallowed|required?s?|mandatory|belongs?|go(?:es)?|read-only"
    r"|frozen|immutable|append-only|off|leave|keep|put|place|replace|format\w*|lint\w*|pass\w*"
    r"|needs?|every|each|any|all|after|use|type|stop|stay|steer|refrain|nothing|zero|unused|closed"
    r"|confined|restricted|limited|reserved|ha(?:s|ve) to|ensure|sure|prefix|changes)\b|n['\u2019]t\b"
)


def _around(key: str, text: str) -> re.Match[str] | None:
    return entry("around", key).search(text)


class Reader:
    def __init__(self, statement: Statement) -> None:
        self.statement, self.words = statement, Wording()
        self.readings: list[Reading] = []
        self.obstacle = ""  # why a clause that fits a form gives no rule
        self.claimed: list[Name] = []  # what it says enforces it
        self.has_more = False  # it binds to something that was not read
        self.clauses: list[Clause] = []
        self._understood: list[str] = []
        is_row = statement.text.startswith("|")
        if not is_row and _MAY_BE_RULE.search(" ".join([statement.text, *self._titles()[-1:]])):
            self._read()

    def _titles(self) -> list[str]:
        return [*self.statement.headings, *(lead.text for lead in self.statement.leads)]

    def _read(self) -> None:
        self.clauses = self.words.clauses(self.statement.text)
        if not self.clauses:
            return
        self._take_polarity()
        for index, clause in enumerate(self.clauses):
            try:
                found = None if clause.is_reason else self._clause(index)
            except Unread as why:
                self.obstacle, found = self.obstacle or str(why), None
            self.readings += filter(None, [found])
            self._understood += [clause.text] * bool(found)
            self.has_more |= not found and bool(_around("binding", clause.text))
            if claim := _around("claim", clause.text):
                self.claimed += self.words.names(groups(claim)["by"])

    @property
    def is_binding(self) -> bool:
        return any(_around("binding", clause.text) for clause in self.clauses)

    def _take_polarity(self) -> None:
        """Under "Never do", each item is a ban, although it reads as an order."""
        first, titles = self.clauses[0], self._titles()
        lead = self.words.clauses(titles[-1])[-1:] if titles else []
        if not lead or re.match(r"(never|no|avoid)\b|.* is banned", first.text):
            return
        title, text = lead[0].text, first.text
        is_heading = not self.statement.leads
        if is_heading and self.statement.indent < 0:
            return
        if entry("titles", "never").fullmatch(title):
            text = f"never {text}"
        elif entry("titles", "avoid").fullmatch(title):
            text = f"avoid {re.sub('^(use|call|import) ', '', text)}"
        elif not is_word("n", text) or not _around("binding", title):
            return
        elif unfinished := entry("titles", "unfinished").fullmatch(title):
            text = f"{groups(unfinished)['start']} {text}"
        elif entry("titles", "slot").search(title):
            text = entry("titles", "slot").sub(text, title, count=1)
        elif entry("titles", "slot-first").fullmatch(title):
            text = f"{text} is banned"
        self.clauses[0] = first._replace(text=text)

    def _clause(self, index: int) -> Reading | None:
        text, unless, doubt = self.clauses[index].text, Area(), ""
        found = None if entry("elsewhere").search(text) else entry("exception").search(text)
        if found and found.start():
            text = text[: found.start()] + text[found.end() :]
            what = groups(found)["what"]
            unless, doubt = (
                (self._area(what), "") if is_word("place", what) else (unless, OPEN_EXCEPTION)
            )
        elif found and is_word("place", what := groups(found)["what"]):
            text, unless = text[found.end() :].lstrip(", "), self._area(what)
        if elsewhere := entry("elsewhere").search(text):
            text, unless = text.replace(elsewhere[0], ""), Area(self._last_names(index))
            if not unless.paths:
                return None
        for plain, where, context in self._without_places(text, index):
            for kind, parts in self._fits(plain):
                if reading := self._reading(index, kind, parts):
                    reading = reading._replace(
                        where=reading.where | where,
                        unless=reading.unless | unless,
                        context=context,
                        doubt=reading.doubt or doubt,
                    )
                    return self._in_context(index, reading)
        return None

    def _fits(self, text: str) -> Iterator[tuple[str, Groups]]:
        for kind in ("opposites", "practices"):
            for name in english()[kind]:
                if entry(kind, name).fullmatch(text):
                    mark = self.words.phrase(name)
                    yield "ban" if kind == "opposites" else "practice", {"names": mark}
        if self.words.names(" ".join(clause.text for clause in self.clauses)):
            yield from fitting_forms(text)

    def _without_places(self, text: str, index: int) -> Iterator[tuple[str, Area, str]]:
        """The clause as it is, and then with less and less of what says where it holds."""
        where, context = Area(), ""
        yield text, where, context
        for name in english()["contexts"]:
            if not context and (found := entry("contexts", name).search(text)):
                text, context = text[: found.start()] + text[found.end() :], name
                yield text, where, context
        for source in english()["places"]:
            if found := next(reversed([*pattern(source).finditer(text)]), None):
                text, said = text[: found.start()] + text[found.end() :], groups(found)["where"]
                points_back = is_word("there", said)
                where |= Area(self._last_names(index)) if points_back else self._area(said)
                if points_back and not where.paths:
                    return
                yield text, where, context

    def _area(self, text: str) -> Area:
        language = _LANGUAGE.search(text)
        has_tests = bool(re.search(r"(?<!non-)\b(tests?|specs?)\b", text))
        return Area(
            tuple(self.words.names(text)),
            has_tests,
            bool(
                re.search(
                    r"\b(production|prod|library|non-test|application|runtime|shipped)\b", text
                )
            ),
            _FAMILIES.get(language[1], language[1]) if language else "",
        )

    def _last_names(self, index: int) -> tuple[Name, ...]:
        """What "it" stands for: the first list of the nearest earlier sentence that has one."""
        earlier = [each for each in self.clauses[:index] if "§" in each.text]
        first = next((each for each in earlier if each.sentence == earlier[-1].sentence), None)
        if not first or not (mark := re.search(r"§\d+", first.text)):
            return ()
        between = self.clauses[self.clauses.index(first) + 1 : index]
        has_moved_on = any(entry("around", "new-subject").match(each.text) for each in between)
        is_subject = entry("around", "subject").match(first.text) and len(between) < 5
        return tuple(self.words.names(mark[0])) if is_subject and not has_moved_on else ()

    def _reading(self, index: int, kind: str, parts: Groups) -> Reading | None:
        said = parts["names"]
        names, other = (tuple(self.words.names(parts.get(key, ""))) for key in ("names", "other"))
        if not names and kind in ("paths-placed", "through"):
            names = (Name("tests" if kind == "paths-placed" else said, bare=True),)
        names = names or self._last_names(index)
        if not names or ("every" in parts and not names[0].every):
            return None
        everything = " ".join(clause.text for clause in self.clauses)
        reading = Reading(
            "ban" if kind == "only" else kind,
            self.clauses[index].sentence,
            names,
            other or self._wanted(index) * (kind == "ban"),
            parts.get("verb", ""),
            self._area(parts.get("where", "")),
            self._area(parts.get("only", "")),
            mentioned=tuple(n for n in self.words.names(everything) if n not in names),
            grows=bool({"past", "grows"} & parts.keys())
            or bool(re.search(r"\b(existing|once|already)\b", self.clauses[index].text))
            or bool(_around("grows", everything)),
            generated=bool(_around("generated", everything)),
            has_topic="topic" in parts or (kind == "ban" and self._continues(index, parts)),
        )
        if (soft := parts.get("soft")) and not _around("firm", everything):
            if soft != "avoid":
                raise Unread("it is a preference")
            return reading._replace(doubt="it says to avoid this, and not that it is banned")
        return reading

    def _continues(self, index: int, parts: Groups) -> bool:
        """In "Use A to do B; never C", the ban is for the same purpose."""
        before, own = self.clauses[index - 1], self.clauses[index]
        is_short = index > 0 and before.sentence == own.sentence and not parts.keys() - {"names"}
        return is_short and "§" in before.text and len(before.text.split()) > 3

    def _wanted(self, index: int) -> tuple[Name, ...]:
        """What a neighbouring clause says to use."""
        for clause in (*self.clauses[index + 1 : index + 3], *self.clauses[:index][-1:]):
            order = re.match(
                r"(?:always |only |we |instead,? )?(\w+) [^§]{0,40}(§\d+)", clause.text
            )
            if order and is_word("orders", order[1]):
                return tuple(self.words.names(order[2]))
            if entry("around", "wanted").fullmatch(clause.text):
                return tuple(self.words.names(clause.text))
        return ()

    def _in_context(self, index: int, reading: Reading) -> Reading:
        """With what the headings, the other clauses and the next bullets add. Raises Unread."""
        own = self.clauses[index]
        labels = [c.text for c in self.clauses[:index] if c.sentence == own.sentence]
        if reading.kind == "run":
            if labels and is_word("n", labels[0]):
                raise Unread("it only describes a command")
            return reading
        titles = [c.text for title in self._titles() for c in self.words.clauses(title)[-1:]]
        for label in labels:
            if _around("hedge", label):
                raise Unread("it is hedged, or only an example")
        where = reading.where
        for title in reversed([*titles, *labels]):
            where = self._under(title, where, reading)
        has_topic = reading.has_topic or any(_around("purpose", label) for label in labels)
        reading = reading._replace(where=where, has_topic=has_topic)
        reading = reading._replace(is_buried=self._is_buried(index, reading))
        for clause in self._neighbours(index, reading):
            reading = self._excused(clause, reading)
        return reading

    def _is_buried(self, index: int, reading: Reading) -> bool:
        """Whether the text before it has a subject of its own, which the rule may be about."""
        earlier = [each for each in self.clauses[:index] if each.text not in self._understood]
        known = {*reading.names, *reading.other, *reading.where.paths, *reading.unless.paths}
        about = [each for each in earlier if not known.issuperset(self.words.names(each.text))]
        # "Directly" says that what came before is the way round it.
        points_back = bool(_around("bypass", reading.sentence.lower()))
        is_long = sum(len(each.text) for each in earlier) > MAX_LEAD_CHARS
        return (
            is_long or len(about) > points_back or any(_around("condition", c.text) for c in about)
        )

    def _under(self, title: str, where: Area, reading: Reading) -> Area:
        """The nearest title that names a place gives it, if the rule itself does not."""
        bare = re.sub(
            r"^(?:when (?:working|writing) )?(?:in|inside|under|for|within|on) ", "", title
        )
        bare = re.sub(r" (?:rules|conventions|guidelines|style|only)$", "", bare)
        is_placed = bool(where.stated or where.tests or where.source)
        if entry("titles", "tests").fullmatch(bare):
            return (
                where
                if is_placed or reading.kind.startswith(("paths", "tog"))
                else where | Area(tests=True)
            )
        if _LANGUAGE.fullmatch(bare):
            return where | self._area(bare)
        if is_word("place", bare) and (bare != title or "§" in bare):
            # A title that is only a name may be anything, so it counts only if it is a folder.
            area = self._area(bare)
            paths = tuple(
                name._replace(noun="heading") if bare == title else name for name in area.paths
            )
            return where if is_placed else where | area._replace(paths=paths)
        if entry("titles", "set-aside").search(title) and len(title.split()) < 5:
            raise Unread("it stands under a heading that is not for rules")
        if _around("condition", title) and not _around("gate", title):
            raise Unread("it holds only in a case that its heading or its first words describe")
        if not is_placed and re.fullmatch(r"[\w-]+", bare):
            return where | Area((Name(bare, "heading"),))
        return where

    def _neighbours(self, index: int, reading: Reading) -> Iterator[Clause]:
        yield from (c for n, c in enumerate(self.clauses) if n != index and not c.is_reason)
        for each in self.statement.below:
            yield from self._unlabelled(self.words.clauses(each.text))
        if after := self.statement.after:
            named = any(name.text.strip("()") in after.text for name in reading.names)
            if named or re.match(
                r"(?i)\W*(the (one |only |sole )?)?(exception|exempt|this\b)", after.text
            ):
                yield from self._unlabelled(self.words.clauses(after.text))

    def _unlabelled(self, clauses: Sequence[Clause]) -> Iterator[Clause]:
        return (clause for clause in clauses if not clause.is_reason)

    def _excused(self, clause: Clause, reading: Reading) -> Reading:
        text = clause.text
        if applies := entry("around", "applies").fullmatch(text):
            if not is_word("place", said := groups(applies)["where"]):
                return reading._replace(doubt=OPEN_EXCEPTION)
            return reading._replace(where=reading.where | self._area(said))
        if not _around("excuse", text) or _around("no-excuse", text) or _around("old-code", text):
            return reading
        # What is excused may stand in brackets, or after a colon.
        whole = " ".join(c.text for c in self.words.clauses(clause.sentence) if not c.is_reason)
        said = whole if clause.sentence != reading.sentence else text
        if said == text and len(text.split()) < 3:
            said = whole.partition(text)[2] or text
        area = self._area(said)
        own = {name.text.strip(".()") for name in reading.names}
        named = tuple(name for name in area.paths if name.text.strip(".()") not in own)
        unless = reading.unless | Area(tests=area.tests)
        if (not named and not area.tests) or _around("open", said):
            return reading._replace(doubt=OPEN_EXCEPTION)
        if entry("around", "permitted").match(text):
            return reading._replace(unless=unless, allowed=reading.allowed + named)
        return reading._replace(unless=unless | Area(named))
