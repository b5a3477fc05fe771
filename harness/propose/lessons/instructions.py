"""Tell a general instruction from a remark about one line."""

import re

_VERBS = """
    accept add apply ask avoid build bump call catch check close commit create declare define delete
    document export format generate give handle import include install keep load log make mark
    migrate mock move name open pass pin place prefer preload put raise read rebase rebuild record
    regenerate register release remember remove reset restart return review run set sort specify
    split start state stop store tell test treat update use validate verify wait wrap write
"""
_ORDERS = re.compile(rf"(?:(?:please|first|then|also),? )?(?:{'|'.join(_VERBS.split())}) ", re.I)
_RULES = re.compile(
    r"\b(?:always|never|every|each|must|whenever|should(?:n't)?|ha(?:ve|s) to|needs? (?:an?|to)"
    r"|belongs? in|do not|don't|we (?:only|use|prefer|keep)|not allowed|no \w+ in)\b|^(?:no|all) ",
    re.I,
)
_ONE_PLACE = re.compile(
    r"\b(?:here|th(?:is|ese|ose)|that (?:one|line)|above|below|ditto|rename|maybe|nit|typo)\b"
    r"|^(?:it|that|I|I'd|I'm)\b|^\w+ it\b|\?\W*$",
    re.I,
)
_CODE = re.compile(r"`[^`]*`")
MIN_WORDS = 3


def sentences(text: str) -> list[str]:
    return re.split(r"(?<!\be\.g)(?<!\bi\.e)(?<=[.!?])\s+", text.strip().replace("\u2019", "'"))


def stands_alone(text: str) -> bool:
    """Whether some sentence of it makes sense to a reader who has not seen the line."""
    return any(map(_stands_alone, sentences(text)))


def instructs(text: str) -> bool:
    """Whether such a sentence also says what to do."""
    return states_rule(text) or any(_ORDERS.match(part) for part in _clauses(text))


def states_rule(text: str) -> bool:
    """Whether such a sentence says what must always hold, as "never" and "every" do."""
    return any(_RULES.search(part) for part in _clauses(text))


def _clauses(text: str) -> list[str]:
    plain = (_CODE.sub("code", each) for each in sentences(text) if _stands_alone(each))
    return [part for each in plain for part in re.split(r"[;:] | \u2014 |, ", each)]


def without_story(text: str) -> str:
    """An instruction, less the sentences before it in which someone tells what they did."""
    said = sentences(text)
    while said[1:] and re.match(r"(I|We|My) ", said[0]) and not instructs(said[0]):
        said.pop(0)
    return (
        " ".join(said) if instructs(" ".join(said)) and len(said) < len(sentences(text)) else text
    )


def _stands_alone(sentence: str) -> bool:
    plain = _CODE.sub("code", sentence)
    plain = re.sub(r"\bthis (?:repo\w*|project|codebase)", "the project", plain, flags=re.I)
    # A later clause may point back at the first.
    first = re.split(r"[;,] | \u2014 | because | \(", plain)[0]
    asks = plain.rstrip().endswith("?")
    return len(plain.split()) >= MIN_WORDS and not asks and not _ONE_PLACE.search(first)
