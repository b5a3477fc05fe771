"""Find people in a text, and remarks about them, with no model. English only, and cautious."""

import re
from collections.abc import Iterable
from pathlib import Path

from harness.improve.selfmodel import lexicon
from harness.repo.command import ask_git


def _any(words: str) -> str:
    return rf"\b(?:{'|'.join(words.split()).replace('~', '[ -]?')})\b"


_PRIVATE = re.compile(_any(lexicon.PRIVATE), re.I)
_PERSONAL = re.compile(_any(lexicon.PERSONAL), re.I)
_SOMEONE = re.compile(_any(lexicon.SOMEONE), re.I)
_PRIVATE_TALK = re.compile(r"\b(1[:-]1|1on1|one.on.one)s?\b", re.I)
_HANDLE = re.compile(r"(?<![\w/.@])@[A-Za-z][\w-]{1,38}(?![\w/(\[-]|\.\w)")
_NAME = r"(?-i:[A-Z\u00c0-\u00de][a-z\u00df-\u017f]+)\b"
_WHO = rf"(?:@[\w-]+|{_NAME}(?: {_NAME})?)"
_SEVERAL = rf"{_WHO}(?:(?:,|,? and) {_WHO}){{0,12}}"
_LEAD_IN = rf"{_any(lexicon.WITH)} (?:with|to)|{_any(lexicon.ASK)}(?: to)?|{_any(lexicon.LISTED)}:"
_WORKING = re.compile(
    rf"(?:{_LEAD_IN}) ({_SEVERAL})(?=[.;)]|$| {_any(lexicon.TOPIC)}| to {_any(lexicon.TASKS)})"
    rf"|(?<![\w@])({_WHO})"
    rf"(?: {_any(lexicon.CREDIT)}|(?::| to| will) {_any(lexicon.TASKS)}|'s {_any(lexicon.OWNED)})",
    re.I,
)
# Inside a sentence a capital marks a name. At its start, so does the verb that follows.
_NAMED = re.compile(
    rf"(?<=[\w,] )({_NAME})|\b({_NAME}|[A-HJ-Z]\.)"
    rf"('s\b| and\b| (?:just |really |still |clearly )?(?:{_any(lexicon.VERBS)}|[a-z]+ed\b))"
)
_ABOUT_A_GROUP = re.compile(
    rf"{_any(lexicon.GROUPS)}(?:'s?)?(?: \w+)? {_any(lexicon.HABITS)}", re.I
)
_SINGULAR = (" is", " was", " has")
_COMMON_ENDINGS = ("ing", "ion", "ment", "ity", "ance", "ence", "age", "ly", "ed")
_ALSO_WORDS = frozenset(lexicon.ALSO_WORDS.split())
_NOT_NAMES = frozenset(lexicon.NOT_NAMES.split())
_CODE = re.compile(r"`[^`\n]*`")


class People:
    def __init__(self, known: Iterable[str] = (), texts: Iterable[str] = ()) -> None:
        """A word that `texts` also have in lower case is no name, unless it is a `known` one."""
        plain = [_plain(text) for text in texts]
        self._ordinary = set(_NOT_NAMES)
        self._in_any_case = set(lexicon.GIVEN_NAMES.split())
        self._known = set(self._in_any_case)
        for text in plain:
            self._ordinary.update(re.findall(r"(?<![\w@/.-])[a-z]+\b", text))
        for name in known:
            self._learn(name)
        for name in [name for text in plain for name in self.collaborators(text)]:
            self._learn(name.removeprefix("@").title())

    def _learn(self, name: str) -> None:
        """A surname is often a word too, as in "page" or "green"."""
        words = [word.lower() for word in re.findall(rf"\b{_NAME}", name)]
        self._known.update(set(words) - _NOT_NAMES)
        self._in_any_case.update(set(words[:1]) - _NOT_NAMES - _ALSO_WORDS)

    def collaborators(self, text: str) -> list[str]:
        text = _plain(text)
        phrases = " , ".join(match[1] or match[2] for match in _WORKING.finditer(text))
        names = (
            " ".join(word for word in who.split() if word[0] != "@" and self._may_be_name(word))
            for who in re.findall(_WHO, phrases)
        )
        return list(dict.fromkeys([*filter(None, names), *_HANDLE.findall(text)]))

    def sensitive(self, text: str, context: str = "") -> bool:
        """Whether its words mark it as a private matter, or as a judgement of a person."""
        text, context = _plain(text), _plain(context)
        if _PRIVATE.search(f"{context} {text}"):
            return True
        about_someone = self._surely_someone(f"{context} {text}")
        return any(
            _PERSONAL.search(sentence) and (about_someone or self._name_is_near(sentence))
            for sentence in (context, *re.split(r"(?<=[.!?]) ", text))
        )

    def describes_someone(self, text: str, context: str = "") -> bool:
        """Whether it says more of a person than that the writer works with them."""
        whole = f"{_plain(context)}. {_plain(text)}"
        return bool(_PRIVATE_TALK.search(whole)) or self._surely_someone(_WORKING.sub(" ", whole))

    def may_describe_someone(self, text: str) -> bool:
        """Whether it has a name that may be a person's, or a product's."""
        rest = _WORKING.sub(" ", _plain(text))
        return any(
            # Before "is" or "has", a word that ends in s is no plural.
            self._may_be_name(inside or first, plural=bool(first) and verb not in _SINGULAR)
            for inside, first, verb in _NAMED.findall(rest)
        )

    def mentioned(self, text: str) -> bool:
        """Whether it says anything of a person, or of what a group of people is like."""
        one = self.describes_someone(text) or self.may_describe_someone(text)
        return bool(one or self.collaborators(text) or _ABOUT_A_GROUP.search(_plain(text)))

    def names_someone(self, text: str) -> bool:
        named = any(
            word.lower() in (self._known if word.istitle() else self._in_any_case)
            for word in re.findall(r"\w+", text)
        )
        return named or bool(_HANDLE.search(text))

    def _may_be_name(self, word: str, *, plural: bool = True) -> bool:
        word = word.lower()
        endings = (*_COMMON_ENDINGS, "s") if plural else _COMMON_ENDINGS
        ordinary = word in self._ordinary or word.endswith(endings) or _PERSONAL.fullmatch(word)
        return word in self._known or word in _ALSO_WORDS or not ordinary

    def _name_is_near(self, sentence: str) -> bool:
        """Whether a capitalised word that may be a name stands near a personal word."""
        near = (
            sentence[max(m.start() - 40, 0) : m.end() + 15] for m in _PERSONAL.finditer(sentence)
        )
        return any(self._may_be_name(n) for part in near for n in re.findall(rf"\b{_NAME}", part))

    def _surely_someone(self, text: str) -> bool:
        return self.names_someone(text) or bool(_SOMEONE.search(text))


def _plain(text: str) -> str:
    """Code is left out, unless it is long enough to be a sentence."""
    text = _CODE.sub(lambda span: span[0] if span[0].count(" ") > 1 else " ", text)
    return " ".join(re.sub("[*`\u200b]", "", text).replace("\u2019", "'").split())


def authors(root: Path) -> set[str]:
    names = (ask_git(root, "log", "-2000", "--format=%aN") or "").splitlines()
    return {name for name in names if not re.search(r"bot\b|\bci\b|action", name, re.I)}
