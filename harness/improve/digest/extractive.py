"""The digest with no model: the writer's sentences, sorted by the words that they use."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile

from harness.improve.digest.passages import Passage
from harness.improve.selfmodel.people import People
from harness.improve.selfmodel.wording import overlap
from harness.records.digests import Item, Quoted
from harness.text.filler import is_filler
from harness.text.words import terms

MAX_QUOTE = 280
LINK = 0.5

# The first that fits a sentence gives its section and its basis.
_CUES = [
    (section, basis, re.compile(pattern, re.I))
    for section, basis, pattern in (
        ("todo", "stated", r"^\[ ?\]|\b(todos?|to-dos?|fixme|action items?|next steps?)\b"),
        ("idea", "stated", r"\b(ideas?|what if|how about|we could|i could|worth \w+ing)\b"),
        ("idea", "stated", r"\b(would|might|could) be (nice|good|great|useful|cool)\b"),
        (
            "learning",
            "stated",
            r"\b(til|learn(ed|t|ings?)|lessons?|turn(s|ed) out|reali[sz]ed|discovered|noticed"
            r"|found (out|that)|pointed out|root cause|surpris\w+|gotchas?|takeaways?|findings"
            r"|decided|decisions?|agreed|going with|from now on)\b",
        ),
        ("idea", "doubt", r"\b(maybe|perhaps|might|i wonder)\b"),
        (
            "todo",
            "inferred",
            r"\b(needs? to|ha(ve|s) to|should(n't)?|must|ought to|remember to|don't forget|i'll"
            r"|follow up|still (no|not|needs?|has|have)|haven't|hasn't|not yet|never been"
            r"|(has|have|are) no tests?|nobody (knows|owns)|(out of date|overdue|expires))\b"
            r"|^(ask|tell|ping|remind|email|talk to|check|look into|find out) ",
        ),
        (
            "learning",
            "inferred",
            r"\b(because|caused by|that's why|which is why|so that's|the (cause|fault|bug|fix)"
            r" (was|is)|only (works|runs|happens)|(fails|breaks|hangs|crashes) (when|if|on|unless)"
            r"|silently|requires|faster|slower|doesn't|does not)\b|, not \w",
        ),
    )
]
_HEDGE = re.compile(r"\b(maybe|perhaps|might|not sure|unsure|probably|i think|seems?)\b", re.I)
_NEGATION = re.compile(r"\b(not|no|never|cannot|without)\b|n't\b", re.I)
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)(?<! \d\.)(?<!vs\.) (?=[^a-z])")
_LEANS = re.compile(r"(?:(?:he|she|they|this|that|so|but)|(?:\S+ ){0,3}(?:it|them))\b", re.I)
_BOX = re.compile(r"^\[ ?\] *")


def extract(passages: Sequence[Passage], earlier: Sequence[Quoted], people: People) -> list[Item]:
    items = [item for passage in _one_idea_each(passages) for item in picked(passage)]
    before = [
        (old._replace(text=text), set(terms(text)))
        for old in earlier
        for text in _SENTENCE_END.split(old.text)
    ]
    links = (_link(passage, before) for passage in passages)
    named: dict[str, Item] = {}
    for passage in (passage for passage in passages if not passage.field):
        for name in people.collaborators(f"{passage.context}. {passage.text}"):
            named.setdefault(name, Item("collaborator", "", passage.place, "inferred", name))
    return [*items, *named.values(), *filter(None, links)]


def _one_idea_each(passages: Sequence[Passage]) -> Iterator[Passage]:
    """A reflection's proposal, improvement and constraint mostly say one thing three times."""
    seen = set()
    for passage in (each for each in passages if not each.field or not is_filler(each.text)):
        key = (passage.place, passage.field == "surprise")
        if not passage.field or key not in seen:
            seen.add(key)
            yield passage


def picked(passage: Passage) -> list[Item]:
    """The learnings, TODOs and ideas in one passage."""
    if re.match(r"\[[xX]\]|~~.*~~$", passage.text):
        return []
    sentences = _SENTENCE_END.split(_BOX.sub("", passage.text))
    if passage.field:
        section = "learning" if passage.field == "surprise" else "idea"
        sentences = list(dropwhile(is_filler, sentences))
        return [Item(section, _opening(sentences), passage.place)] if sentences else []
    whole = _cue(passage.text[:4]) or _cue(passage.context.rpartition(" / ")[2])
    if whole and whole[1] == "stated":
        cued = [(_opening(list(dropwhile(is_filler, sentences)) or sentences), whole)]
    else:
        thoughts = map(_opening, _thoughts(sentences))
        cued = [(text, cue) for text in thoughts if (cue := _cue(text))]
    return [
        Item(section, quote, passage.place, "doubt" if _is_unsure(section, quote) else basis)
        for quote, (section, basis) in cued
        if not quote.endswith(":") and (section == "todo" or not is_filler(quote))
    ]


def _thoughts(sentences: list[str]) -> list[list[str]]:
    """A sentence that leans on the one before stays with it, where both fit in a quote."""
    found: list[list[str]] = []
    for sentence in sentences:
        if found and _LEANS.match(sentence) and len(" ".join([*found[-1], sentence])) < MAX_QUOTE:
            found[-1].append(sentence)
        else:
            found.append([sentence])
    return found


def _is_unsure(section: str, quote: str) -> bool:
    return bool(_HEDGE.search(quote)) or (quote.endswith("?") and section != "idea")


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


def _link(passage: Passage, before: list[tuple[Quoted, set[str]]]) -> Item | None:
    """The sentence and the earlier item that share the most words, if those are enough."""
    sentences = [(text, set(terms(text))) for text in _SENTENCE_END.split(passage.text)]
    pairs = (
        (overlap(words, old_words), text, old)
        for text, words in sentences
        for old, old_words in before
        if len(words & old_words) >= 3
    )
    if not (best := max(pairs, default=None)) or best[0] < LINK:
        return None
    quote, old = _opening([_BOX.sub("", best[1])]), best[2]
    if _is_negated(quote) != _is_negated(old.text):
        return Item("contradiction", quote, passage.place, "doubt", earlier=old)
    return Item("link", quote, passage.place, "inferred", earlier=old)


def _is_negated(text: str) -> bool:
    return bool(_NEGATION.search(text.replace("\u2019", "'")))
