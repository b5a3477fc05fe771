"""The digest with no model: the writer's sentences, sorted by the words that they use."""

import re
from collections.abc import Iterator, Sequence

from harness.errors import Place
from harness.learn.digest.passages import Passage
from harness.learn.selfmodel.people import People
from harness.learn.selfmodel.wording import overlap
from harness.learn.words import terms
from harness.records.digests import Item

MAX_QUOTE = 400
LINK = 0.5

_OF_FIELD = {
    "surprise": "learning",
    "proposal": "idea",
    "improvement": "idea",
    "constraint": "idea",
}
_CUES = [
    (section, basis, re.compile(pattern, re.I))
    for section, basis, pattern in (
        ("todo", "stated", r"^\[ ?\]|\b(todo|to-do|fixme|action items?|next steps?)\b"),
        ("idea", "stated", r"\b(ideas?|what if|how about|we could|i could|worth \w+ing)\b"),
        (
            "learning",
            "stated",
            r"\b(til|learn(ed|t|ings?)|lessons?|turn(s|ed) out|reali[sz]ed|discovered|noticed"
            r"|found (out|that)|root cause|surpris\w+|gotchas?|takeaways?)\b",
        ),
        ("idea", "doubt", r"\b(maybe|perhaps|might|i wonder)\b"),
        (
            "todo",
            "inferred",
            r"\b(needs? to|ha(ve|s) to|should|must|ought to|remember to|don't forget|follow up"
            r"|i'll|still (no|not|needs?)|haven't|not yet)\b|^(ask|tell|ping|remind|email)\b",
        ),
        ("learning", "inferred", r"\b(because|caused by|that's why|which is why|so that's)\b"),
    )
]
_HEDGE = re.compile(r"\b(maybe|perhaps|might|not sure|unsure|probably|i think|seems?)\b|\?$", re.I)
_NEGATION = re.compile(r"\b(not|no|never|cannot|without)\b|n't\b", re.I)
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)(?<!\d\.)(?<!vs\.) (?=[^a-z])")


def extract(
    passages: Sequence[Passage], earlier: Sequence[tuple[Place, str]], people: People
) -> list[Item]:
    items = [item for passage in passages for item in _sentences(passage)]
    before = [(place, text, set(terms(text.rpartition(" (`")[0]))) for place, text in earlier]
    links = [link for item in items if (link := _link(item, before))]
    named: dict[str, Item] = {}
    for passage in (passage for passage in passages if not passage.field):
        for name in people.collaborators(f"{passage.context}. {passage.text}"):
            named.setdefault(name, Item("collaborator", "", passage.place, "inferred", name))
    return [*items, *named.values(), *links]


def _sentences(passage: Passage) -> Iterator[Item]:
    if re.match(r"\[[xX]\]", passage.text):
        return
    sentences = _SENTENCE_END.split(passage.text)
    if passage.field:
        yield Item(_OF_FIELD[passage.field], _opening(sentences), passage.place)
        return
    heading = _cue(passage.context.rpartition(" / ")[2])
    if heading and heading[1] == "stated" and not _cue(passage.text[:4]):
        sentences = [_opening(sentences)]
    else:
        heading = None
    for sentence in sentences:
        if (cue := heading or _cue(sentence)) and not sentence.endswith(":"):
            quote = _opening([re.sub(r"^\[ ?\] *", "", sentence)])
            yield Item(cue[0], quote, passage.place, "doubt" if _HEDGE.search(quote) else cue[1])


def _cue(text: str) -> tuple[str, str] | None:
    text = text.replace("\u2019", "'")
    return next(((section, basis) for section, basis, cue in _CUES if cue.search(text)), None)


def _opening(sentences: list[str]) -> str:
    """As many whole sentences as fit, or else the start of the first."""
    text = sentences[0]
    for sentence in sentences[1:]:
        if len(text) + len(sentence) >= MAX_QUOTE:
            break
        text += " " + sentence
    return text if len(text) <= MAX_QUOTE else text[:MAX_QUOTE].rsplit(" ", 1)[0] + " \u2026"


def _link(item: Item, before: list[tuple[Place, str, set[str]]]) -> Item | None:
    words = set(terms(item.quote))
    best = max(before, key=lambda old: overlap(words, old[2]), default=None)
    if not best or len(words & best[2]) < 3 or overlap(words, best[2]) < LINK:
        return None
    if bool(_NEGATION.search(item.quote)) != bool(_NEGATION.search(best[1])):
        why = "Much the same words, and only one is negated."
        return Item("contradiction", item.quote, item.source, "doubt", why, best[0])
    return Item("link", item.quote, item.source, "inferred", "Much the same words.", best[0])
