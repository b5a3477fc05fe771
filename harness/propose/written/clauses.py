"""A statement as clauses in plain, even words, with a mark in place of each list of names."""

import re
from functools import cache
from typing import NamedTuple

from harness.propose.written.english import english, entry, expanded, groups, pattern

MAX_SENTENCE_CHARS = 1200
_SPAN = re.compile(r"(`+)(.+?)(?<!`)\1(?!`)", re.S)
_SENTENCE_END = re.compile(
    r"(?<!\be\.g)(?<!\bi\.e)(?<!\betc)(?<!\bvs)(?<!\.\.)[.!][*_)\"]*\s+"
    r"|(?<=[^\s,:])\n(?=[*_]*(?:Never|Always|Do not|Don't|Use|No) )"
)
_SPARE_SPACE = re.compile(r" +(?=[ ,;:)]|$)|^ ")
# What is plainly code or a path, although it has no backticks.
_UNQUOTED = re.compile(
    r"(?<![\w§/.-])(?:\.?[A-Za-z_]\w*(?:(?:\.|::)\w+)*!?\(\)|[a-z]\w+(?:\.[A-Za-z]\w+)+"
    r"|[A-Z]+\.md|(?:[\w.-]+/)+(?:[\w*-]*\.\w+)?|--[a-z][\w-]+)(?![\w/])"
)


class Name(NamedTuple):
    text: str
    noun: str = ""  # a key of `after a name`, or `construct` or `heading`
    bare: bool = False  # only its place in the sentence suggests that it is a name
    every: bool = False  # the sentence says "every" of it


class Clause(NamedTuple):
    text: str
    sentence: str  # as it is written
    is_reason: bool = False


class Wording:
    """The clauses of one statement and of the text around it, which share their marks."""

    def __init__(self) -> None:
        self._lists: list[tuple[Name, ...]] = []

    def names(self, text: str) -> list[Name]:
        return [name for mark in re.findall(r"§(\d{6})", text) for name in self._lists[int(mark)]]

    def mark(self, *names: Name) -> str:
        self._lists.append(names)
        return f"§{len(self._lists) - 1:06}"  # of one length, since a digit may follow

    def clauses(self, text: str) -> list[Clause]:
        spans: list[str] = []

        def hide(span: re.Match[str]) -> str:
            spans.append(span[0])
            return f"§{len(spans) - 1}§"

        found: list[Clause] = []
        for part in _SENTENCE_END.split(_SPAN.sub(hide, text.replace("§", " "))):
            written = re.sub(r"§(\d+)§", lambda m: spans[int(m[1])], part)
            sentence = " ".join(written.split())
            if len(sentence) > MAX_SENTENCE_CHARS:
                found.append(Clause(sentence.lower(), sentence, is_reason=True))
            else:
                found += _parted(self._even(sentence), sentence)
        return found

    def _even(self, sentence: str) -> str:
        text = _SPAN.sub(lambda m: self.mark(Name(m[2].strip())), sentence)
        text = re.sub(r"\[([^\]]*)\]\([^)]*\)|https?://\S+", r"\1", text).replace("\u2019", "'")
        text = re.sub(r"\*+|(?<!\w)_+|_+(?!\w)|[\"\u201c\u201d]", "", text)
        text = re.sub(
            r"^[^\w§(.-]+|[\s.!]+$",
            "",
            re.sub("[\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]", "", text),
        )
        text = self._unquoted(text)
        text = " ".join(text.lower().split())
        for meant, words in english()["phrases"].items():
            if (phrase := pattern(rf"\b({words})(?![\w-])")).search(text):
                text = phrase.sub(self.phrase(meant), text)
        tidy = None
        for new, old in english()["rewrites"]:
            rewritten = pattern(old).sub(new, text)
            if rewritten != tidy:
                text = _SPARE_SPACE.sub("", rewritten)
                tidy = text if text == rewritten else None
        return self._listed(text)

    def _unquoted(self, text: str) -> str:
        text = _UNQUOTED.sub(lambda m: self.mark(Name(m[0])), text)
        call = rf"({english()['programs']})( ({english()['subcommands']})\b)?"
        programs = pattern(rf"(?i)(?<![\w-]){call}(?![\w'-])")
        text = programs.sub(lambda m: self.mark(Name(m[0].lower(), bare=True)), text)
        if swap := entry("bare swap").search(text):
            said = groups(swap)
            wanted, banned = (self.mark(Name(said[key], bare=True)) for key in ("other", "names"))
            text = f"{text[: swap.start()]}use {wanted}, not {banned}"
        return text

    def phrase(self, meant: str) -> str:
        """The mark for a key of `phrases`."""
        kind, _, name = meant.partition(" ")
        return self.mark(Name(name or kind, kind))

    def _listed(self, text: str) -> str:
        """Takes out the words that only introduce a name, and joins names into lists."""
        nouns = english()["after a name"]

        def one(found: re.Match[str]) -> str:
            [name] = self.names(found[2])
            said = found[3].strip(" -")
            noun = next((key for key in nouns if entry("after a name", key).fullmatch(said)), "")
            every = bool(re.search(r"\b(every|each|all|any)\b", found[1]))
            if (name.text.rstrip(":"), "bare" in found[1]) == ("except", True):
                return self.mark(Name("bare-except", "construct"))
            if noun == "prefix":
                name = name._replace(text=f"{name.text}*")
            return self.mark(name._replace(noun=name.noun or noun, every=every))

        def joined(found: re.Match[str]) -> str:
            names = self.names(found[0])
            # A word after the last name describes them all.
            return self.mark(*(each._replace(noun=each.noun or names[-1].noun) for each in names))

        text = _introduced().sub(one, text) if "§" in text else text
        text = re.sub(r"(§\d+) \((?:or|and|also) (§\d+(?:(?:,? or |, )§\d+)*)\)", r"\1, \2", text)
        text = entry("in brackets").sub(lambda m: groups(m)["lead"] + groups(m)["names"], text)
        text = entry("first place").sub(lambda m: f"{m[0]}\0", text)
        text = entry("list").sub(joined, text).replace("\0", "")
        return entry("middle").sub(lambda m: groups(m)["lead"] + " ", text)


@cache
def _introduced() -> re.Pattern[str]:
    """A mark, with the words before and after it that only say what it is."""
    before = expanded(english()["before a name"])
    after = expanded(" | ".join(english()["after a name"].values()))
    return re.compile(rf"((?:\b(?:{before}) )*)(§\d+)(?:'s)?((?:[ -](?:{after})(?![\w'-]))?)")


def _parted(text: str, sentence: str) -> list[Clause]:
    """What stands in brackets comes after the rest."""
    asides = re.findall(r"\(([^()]*)\)", text)
    found = []
    for part in (re.sub(r" ?\([^()]*\)", "", text), *asides):
        for piece in entry("breaks").split(part):
            main, *reasons = entry("reason").split(piece)
            found.append(Clause(main.strip(" ,:."), sentence))
            found += (Clause(each.strip(" ,:."), sentence, is_reason=True) for each in reasons)
    return [clause for clause in found if clause.text]
