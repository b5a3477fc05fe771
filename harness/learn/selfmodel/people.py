"""Find people in a text, and remarks about them, with no model. English only, and cautious."""

import re
from collections.abc import Iterable
from pathlib import Path

from harness.git.command import ask_git


def _any(words: str) -> str:
    return rf"\b(?:{'|'.join(words.split()).replace('~', '[ -]?')})\b"


# Private whoever it is about.
_PRIVATE = re.compile(
    _any(r"""
    divorc\w+ pregnan\w+ miscarriage maternity paternity bereave\w+ funeral cancer chemo\w* surgery
    hospital\w* therap(?:y|ist) depress(?:ed|ion) anxiety bipolar adhd autis\w+ rehab medication
    disability alcoholic drunk hungover mental~health panic~attacks? (?:sick|medical|stress)~leave
    off~sick burn(?:ed|t|ing)?~out salary salaries underpaid overpaid pay~(?:rise|raise|cut)
    laid~off lay~offs? severance resign(?:s|ed|ing|ation)? job~hunting performance~(?:plan|review)
    (?:performance~)improvement~plan (?-i:PIP|HR) disciplinary grievance harass\w+ racist
    bull(?:y|ied|ying) sexist incompetent idiots? morons? religio\w+ gay lesbian transgender immigration
    arrested lawsuit confidentially in~confidence off~the~record between~us
    """),
    re.I,
)
# Ordinary of software, and a judgement or a private matter of a person.
_PERSONAL = re.compile(
    _any(r"""
    lazy sloppy careless clueless useless hopeless stupid dumb rude arrogant toxic abrasive hostile
    defensive dishonest unreliable annoying difficult angry upset crying cried stressed exhausted
    overwhelmed unhappy struggl\w+ underperform\w+ attitude blames? blamed fault lied lying liar
    fired fire firing quit quitting leaving interviewing let~go sick ill illness diagnos\w+ drinking
    visa affair wife husband partner girlfriend boyfriend baby died passed~away distrust hates?
    (?:n't|not|never)~trust checked~out out~of~(?:his|her|their)~depth waste~of~time
    """),
    re.I,
)
_SOMEONE = re.compile(
    _any(r"""
    he she him her his hers himself herself boss colleagues? co~workers? teammates? interns?
    contractors? new~(?:hire|guy|starter) (?:my|our|their)~(?:manager|lead|cto|ceo|pm)
    (?:junior|senior)~(?:dev|developer|engineer)
    """),
    re.I,
)
_HANDLE = re.compile(r"(?<![\w/.@])@[A-Za-z][\w-]{1,38}(?![\w/(\[-]|\.\w)")
_NAME = r"(?-i:[A-Z\u00c0-\u00de][a-z\u00df-\u017f]+)\b"
_WHO = rf"(?:@[\w-]+|{_NAME}(?: {_NAME})?)"
_WITH = _any(r"pair\w* talk\w* spoke speak met meet\w* call chat\w* sync\w* check\w* follow\w*~up")
_TO = _any(r"ask asked tell told ping pinged cc thanks thank remind email emailed")
_SAID = _any(r"said says suggested proposed thinks pointed~out reviewed offered showed asked wants")
# The plain ways in which notes name someone that the writer works with.
_WORKING = re.compile(
    rf"(?:{_WITH} (?:with|to)|{_TO}(?: to)?) ({_WHO}(?:(?:,| and) {_WHO}){{0,5}})"
    rf"|(?<![\w@])({_WHO}) {_SAID}",
    re.I,
)
_DESCRIBED = re.compile(
    rf"\b({_NAME})(?:'s\b| (?:just |really |still |clearly )?"
    + _any(r"""
    (?:is|was|has|had|does|did|could|would|should)(?:n't)? can't cannot won't seem\w* keeps kept
    never always feels felt gets got needs looks looked sounds sounded may might will
    """)
    + ")"
)
_ABOUT_A_GROUP = re.compile(
    _any(r"users? team maintainers? reviewers? authors? developers? owners? people contributors?")
    + r"(?:'s?)?(?: \w+)? "
    + _any(
        r"prefer\w* (?:dis)?likes? wants? tends? always never usually rarely often don't is are"
    ),
    re.I,
)
_NOT_NAMES = """
a an the this that these those it its there here what which who why how when where if and but or so
we you they my our your their all any some each every one two no not none nothing nobody everything
something everyone someone anyone both most many also then now today yesterday tomorrow maybe
perhaps
after before in on at for from with to of as by let do don ask tell add fix check try use need note
todo idea learned learnt lesson turns found remember should could would might must still just next
monday tuesday wednesday thursday friday saturday sunday january february march july august
september october november december code test build cache lint release deploy review config docs
python java rust go node ruby docker redis postgres linux windows git github ruff mypy pytest react
django flask kafka kubernetes terraform slack jira claude copilot actions markdown bash make stripe
"""
_CODE = re.compile(r"`[^`\n]*`")


class People:
    def __init__(self, known: Iterable[str] = (), texts: Iterable[str] = ()) -> None:
        """A word that `texts` also have in lower case is no name, unless it is a `known` one."""
        plain = [_plain(text) for text in texts]
        self._ordinary = set(_NOT_NAMES.split())
        self._known = {
            word.lower() for name in known for word in re.findall(rf"\b{_NAME}", name)
        } - self._ordinary
        for text in plain:
            self._ordinary.update(re.findall(r"(?<![\w@/.-])[a-z]+\b", text))
        for name in [name for text in plain for name in self.collaborators(text)]:
            self._known.update(name.lower().removeprefix("@").split())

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
            _PERSONAL.search(sentence) and (about_someone or self._leads_with_name(sentence))
            for sentence in (context, *re.split(r"(?<=[.!?]) ", text))
        )

    def describes_someone(self, text: str, context: str = "") -> bool:
        """Whether it says more of a person than that the writer works with them."""
        rest = _WORKING.sub(" ", _plain(text))
        private_talk = re.search(r"\b(1[:-]1|1on1|one.on.one)\b", f"{context} {text}", re.I)
        described = any(self._may_be_name(match[1]) for match in _DESCRIBED.finditer(rest))
        heading = _WORKING.sub(" ", _plain(context))
        return bool(private_talk) or described or self._surely_someone(f"{heading} {rest}")

    def mentioned(self, text: str) -> bool:
        """Whether it says anything of a person, or of what a group of people is like."""
        named = self.describes_someone(text) or self.collaborators(text)
        return bool(named or _ABOUT_A_GROUP.search(_plain(text)))

    def _may_be_name(self, word: str) -> bool:
        word = word.lower()
        forms = {word, word.removesuffix("s")}
        return word in self._known or not (forms & self._ordinary or word.endswith(("ing", "tion")))

    def _leads_with_name(self, sentence: str) -> bool:
        """Whether a capitalised word that may be a name stands near a personal word."""
        near = (
            sentence[max(m.start() - 40, 0) : m.end() + 15] for m in _PERSONAL.finditer(sentence)
        )
        return any(self._may_be_name(n) for part in near for n in re.findall(rf"\b{_NAME}", part))

    def _surely_someone(self, text: str) -> bool:
        named = not self._known.isdisjoint(re.findall(r"\w+", text.lower()))
        return named or bool(_SOMEONE.search(text) or _HANDLE.search(text))


def _plain(text: str) -> str:
    """Code is left out, unless it is long enough to be a sentence."""
    text = _CODE.sub(lambda span: span[0] if span[0].count(" ") > 1 else " ", text)
    return " ".join(re.sub("[*`\u200b]", "", text).replace("\u2019", "'").split())


def authors(root: Path) -> set[str]:
    names = (ask_git(root, "log", "-2000", "--format=%aN") or "").splitlines()
    return {name for name in names if not re.search(r"bot\b|\bci\b|action", name, re.I)}
