"""Read a statement's clauses into rules: what, banned or required, where, and except."""

import re
from collections.abc import Iterator
from itertools import islice

from harness.propose.written.clauses import Clause, Name, Wording
from harness.propose.written.english import (
    Groups,
    around,
    english,
    entry,
    fitting_forms,
    groups,
    is_word,
    pattern,
)
from harness.propose.written.lookup import is_listed
from harness.propose.written.model import OPEN_EXCEPTION, Area, Reading, Unread
from harness.propose.written.statements import Statement
from harness.propose.written.surroundings import Surroundings, area_of, with_polarity


class Reader:
    def __init__(self, statement: Statement) -> None:
        self.statement, self.words = statement, Wording()
        self.clauses: list[Clause] = []
        self.readings: list[Reading] = []
        self.obstacle = ""  # why a clause that fits a form gives no rule
        self._understood: list[int] = []
        text = " ".join([statement.text, *statement.titles[-1:]]).lower()
        if not statement.text.startswith("|") and around("worth-reading", text):
            self.clauses = with_polarity(statement, self.words, self.words.clauses(statement.text))
        index = 0
        while index < len(self.clauses):
            if not self._take(index) and len(pieces := self._pieces(index)) > 1:
                self.clauses[index : index + 1] = pieces
            else:
                index += 1
        unread = [c.text for n, c in enumerate(self.clauses) if n not in self._understood]
        claims = filter(None, (around("claim", text) for text in unread))
        # What it says enforces it, and whether it binds to something that was not read.
        self.claimed = [name for claim in claims for name in self.words.names(groups(claim)["by"])]
        self.has_more = any(around("binding", text) for text in unread)

    @property
    def is_binding(self) -> bool:
        return any(around("binding", clause.text) for clause in self.clauses)

    def _pieces(self, index: int) -> list[Clause]:
        clause = self.clauses[index]
        texts = [] if clause.is_reason else entry("joints").split(clause.text)
        return [clause._replace(text=text.strip(" ,")) for text in texts if text.strip(" ,")]

    def _take(self, index: int) -> bool:
        """Whether it fits a form."""
        try:
            ways = iter(()) if self.clauses[index].is_reason else self._clause(index)
            if not (first := next(ways, None)):
                return False
            # Only the repository can show whether a name is a path.
            rest = (way for way in ways if way.kind == "ban") if "paths" in first.kind else ()
            text = Surroundings(self.statement, self.words, self.clauses, index)
            first, *other = (
                text.applied_to(r, self._understood) for r in (first, *islice(rest, 1))
            )
            self.readings.append(first._replace(otherwise=tuple(other)))
            self._understood.append(index)
        except Unread as why:
            self.obstacle = self.obstacle or str(why)
        return True

    def _clause(self, index: int) -> Iterator[Reading]:
        """Each way to read it, the likeliest first."""
        for whole in self._with_pronouns_named(index):
            excepted = self._without_exception(whole, index)
            for text, unless, doubt in dict.fromkeys([excepted, (whole, Area(), "")]):
                for plain, where, context in self._without_places(text, index):
                    readings = (self._reading(index, *fit) for fit in self._fits(plain))
                    for each in filter(None, readings):
                        each = each._replace(where=each.where | where, unless=each.unless | unless)
                        yield each._replace(context=context, doubt=each.doubt or doubt)

    def _with_pronouns_named(self, index: int) -> Iterator[str]:
        yield (text := self.clauses[index].text)
        for source in english()["pronouns"]:
            if pattern(source).search(text) and (names := self._last_names(index)):
                yield " ".join(pattern(source).sub(f"{self.words.mark(*names)} ", text, 1).split())

    def _without_exception(self, text: str, index: int) -> tuple[str, Area, str]:
        if (found := entry("elsewhere").search(text)) and (home := self._last_names(index)):
            is_wrapper = all(name.text.endswith(")") for name in home)  # whose file is found later
            return text.replace(found[0], ""), Area(home * (not is_wrapper)), ""
        if not (found := entry("exception").search(text)):
            return text, Area(), ""
        what, rest = groups(found)["what"], text[: found.start()] + text[found.end() :]
        if is_word("place", what):
            return rest.lstrip(", "), area_of(self.words, what), ""
        names = self.words.names(what) * bool(entry("allowed form").fullmatch(what))
        return rest.lstrip(", "), Area(tuple(names)), "" if names else OPEN_EXCEPTION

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
                text, parts = text[: found.start()] + text[found.end() :], groups(found)
                said = (
                    parts["where"]
                    if "where" in parts
                    else self.words.mark(Name(parts["folder"], "path"))
                )
                points_back = is_word("there", said)
                where |= Area(self._last_names(index)) if points_back else area_of(self.words, said)
                if points_back and not where.paths:
                    return
                yield text, where, context

    def _fits(self, text: str) -> Iterator[tuple[str, Groups]]:
        for kind in ("opposites", "practices"):
            for name in english()[kind]:
                if entry(kind, name).fullmatch(text):
                    mark = self.words.phrase(name)
                    yield "ban" if kind == "opposites" else "practice", {"names": mark}
        if any("§" in clause.text for clause in self.clauses):
            yield from fitting_forms(text)

    def _last_names(self, index: int) -> tuple[Name, ...]:
        """What "it" stands for: the subject of the last sentence that names something."""
        earlier = [each for each in self.clauses[:index] if "§" in each.text]
        first = next((each for each in earlier if each.sentence == earlier[-1].sentence), None)
        if not first or not (mark := re.search(r"§\d+", first.text)):
            return ()
        between = self.clauses[self.clauses.index(first) + 1 : index]
        has_moved_on = len(between) > 4 or any(around("new-subject", c.text) for c in between)
        is_subject = around("subject", first.text) and not has_moved_on
        return tuple(self.words.names(mark[0])) if is_subject else ()

    def _reading(self, index: int, kind: str, parts: Groups) -> Reading | None:
        said = parts["names"]
        names, other = (tuple(self.words.names(parts.get(key, ""))) for key in ("names", "other"))
        if not names and kind in ("paths-placed", "through"):
            names = (Name("tests" if kind == "paths-placed" else said, bare=True),)
        names = names or self._last_names(index)
        if "shaped" in parts:
            names, other = sorted((names, other), key=_is_argument)
        if not names or ("every" in parts and not names[0].every):
            return None
        if "shaped" in parts and (_is_argument(names) or not _is_argument(other)):
            return None
        clause, everything = self.clauses[index], " ".join(each.text for each in self.clauses)
        other = other or self._wanted(index) * (kind == "ban")
        soft = "" if around("firm", everything) else parts.get("soft", "")
        if around("preference", soft) or (around("old", soft) and not other):
            raise Unread("it is a preference")
        soft = "" if other or around("stressed", clause.sentence) else soft
        verb = parts.get("verb", "") or parts.get("before", "") + parts.get("after", "")
        return Reading(
            "ban" if kind == "only" else kind,
            clause.sentence,
            names,
            other,
            next((v for v in english()["verbs"] if entry("verbs", v).search(verb)), verb.strip()),
            area_of(self.words, parts.get("where", "")),
            area_of(self.words, parts.get("only", "")),
            mentioned=tuple(name for name in self.words.names(everything) if name not in names),
            grows=bool(around("existing", clause.text) or around("grows", everything)),
            generated=bool(around("generated", self.statement.text.lower())),
            means=parts.get("means", ""),
            by_hand=bool(around("by-hand", clause.sentence.lower())),
            has_topic="topic" in parts or (kind == "ban" and self._continues(index, parts)),
            doubt="it says to avoid this, and not that it is banned" * bool(soft),
        )

    def _continues(self, index: int, parts: Groups) -> bool:
        """In "Use A to do B; never C", the ban is for the same purpose."""
        before, own = self.clauses[index - 1], self.clauses[index]
        is_short = index > 0 and before.sentence == own.sentence and not parts.keys() - {"names"}
        return is_short and "§" in before.text and len(before.text.split()) > 3

    def _wanted(self, index: int) -> tuple[Name, ...]:
        """What a neighbouring clause says to use."""
        near = (*self.clauses[index + 1 : index + 3], *self.clauses[:index][-1:])
        found = next(filter(None, (around("wanted", clause.text) for clause in near)), None)
        return tuple(self.words.names(groups(found)["other"])) if found else ()


def _is_argument(names: tuple[Name, ...]) -> bool:
    """A flag or a keyword, as against a call or a command."""
    return all(re.fullmatch(r"--?\w.*|\w+=.*", name.text) or _is_keyword(name) for name in names)


def _is_keyword(name: Name) -> bool:
    return name.noun == "keyword" or is_listed(name.text, "python", "keywords")
