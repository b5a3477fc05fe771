"""The digest by a model, and the checks on each item that it gives."""

import json
from collections.abc import Sequence
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from harness.agent.budget import Budget
from harness.agent.citations import quotes
from harness.agent.definition import Agent
from harness.agent.session import Session
from harness.improve.digest.held import Sieve
from harness.improve.digest.passages import Passage
from harness.improve.selfmodel.people import People
from harness.improve.selfmodel.wording import one_line
from harness.records.digests import Item, Quoted
from harness.text.filler import is_filler

ROUNDS = 3
_LESSONS = ("learning", "idea")


class Entry(BaseModel):
    section: Literal["learning", "todo", "idea", "collaborator", "link", "contradiction"]
    passage: int = Field(description="The number of the passage that it rests on.")
    quote: str = Field(max_length=600, description="Words copied exactly from that passage.")
    basis: Literal["stated", "inferred", "doubt"] = "stated"
    comment: str = Field(
        "", max_length=300, description="What you infer or doubt; or a collaborator's name."
    )
    earlier: int | None = Field(None, description="For a link or contradiction: the item's number.")


class DigestReply(BaseModel):
    sensitive: list[int] = Field(description="Passages with a sensitive remark about a person.")
    items: list[Entry] = Field(max_length=80)


DIGESTER = Agent("digester", DigestReply, budget=Budget(steps=4))


class Written(NamedTuple):
    items: list[Item]
    dropped: int = 0
    failure: str = ""  # why there are no items from the model


def write(
    session: Session,
    passages: Sequence[Passage],
    earlier: Sequence[Quoted],
    people: People,
    sieve: Sieve,
) -> Written:
    """An answer that saw a sensitive remark could echo it, so it is asked for again without."""
    for _ in range(ROUNDS):
        if not (shown := sieve.passed(passages)):
            return Written([])
        checker = _Checker(shown, earlier, people, sieve.released)
        outcome = session.run(DIGESTER, _task(shown, earlier), accept=checker)
        sieve.hold(checker.sensitive)
        if not outcome.answer:
            return Written([], failure=outcome.record.reason)
        if not checker.sensitive:
            return Written(checker.items, checker.dropped)
    return Written([], failure="the model kept finding sensitive remarks")


def _task(passages: Sequence[Passage], earlier: Sequence[Quoted]) -> str:
    new = [
        {"passage": n, "file": p.place.file, "under": p.context or p.field, "text": p.text}
        for n, p in enumerate(passages, 1)
    ]
    old = [{"earlier": n, "text": text} for n, (_, text) in enumerate(earlier, 1)]
    lines = [json.dumps(row, ensure_ascii=False) for row in (*old, *new)]
    return "\n".join(["Digest these passages. Items of earlier digests come first.", *lines])


class _Checker:
    """Sends unfounded items back once, and then drops them."""

    def __init__(
        self,
        passages: Sequence[Passage],
        earlier: Sequence[Quoted],
        people: People,
        released: set[str],
    ) -> None:
        self._passages = dict(enumerate(passages, 1))
        self._earlier = dict(enumerate(earlier, 1))
        self._people, self._released = people, released
        self._asked_again = False
        self.items: list[Item] = []
        self.sensitive: list[Passage] = []
        self.dropped = 0

    def __call__(self, answer: DigestReply) -> str | None:
        named = [passage for n, passage in self._passages.items() if n in answer.sensitive]
        self.sensitive = [passage for passage in named if passage.id not in self._released]
        if self.sensitive:
            return None
        if not self._passages.keys() >= set(answer.sensitive):
            return "'sensitive' has a number that is no passage's."
        checked = [self._item(entry) for entry in answer.items]
        kept = dict.fromkeys(filter(None, checked))
        self.items = [i for i in kept if i.section not in _LESSONS or not is_filler(i.quote)]
        wrong = [str(n) for n, item in enumerate(checked, 1) if not item]
        self.dropped = len(wrong)
        if not wrong or self._asked_again:
            return None
        self._asked_again = True
        return (
            f"Items {', '.join(wrong)} do not quote their passage, name no earlier item, or judge "
            "a person. Correct or leave out these, and give the whole answer again."
        )

    def _item(self, entry: Entry) -> Item | None:
        passage, comment = self._passages.get(entry.passage), one_line(entry.comment)
        if not passage or not quotes(entry.quote, passage.text) or self._people.sensitive(comment):
            return None
        linked = entry.section in ("link", "contradiction")
        earlier = self._earlier.get(entry.earlier or 0) if linked else None
        if linked and not earlier:
            return None
        # Only the writer's own words may go unlabelled.
        own = not linked and comment in f"{passage.context} {passage.text}"
        basis = "inferred" if entry.basis == "stated" and not own else entry.basis
        return Item(entry.section, one_line(entry.quote), passage.place, basis, comment, earlier)
