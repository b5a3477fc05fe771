"""What people have answered already. Closed means no, in whatever words the idea comes back."""

from collections.abc import Collection, Sequence

from harness.propose.lessons.lesson import Lesson
from harness.propose.proposal import NotProposed
from harness.records.ledger import Outcome
from harness.text.words import cosine, specific, terms, vector

SAME_WORDING = 0.5
_ANSWERED = ("declined", "merged")


class Memory:
    def __init__(self, outcomes: Sequence[Outcome]) -> None:
        self._outcomes = outcomes
        # Evidence that has had its proposal. Only new evidence can ask for another.
        self.spent = {key for o in outcomes if o.state in _ANSWERED for key in o.evidence}

    def require_open(self, name: str, kind: str, subject: str) -> None:
        """A merged one may be needed again, as when a repaired rule drifts once more."""
        for outcome in self._outcomes:
            same = outcome.id == name or (outcome.kind, outcome.subject) == (kind, subject)
            if same and outcome.state == "declined":
                raise _answered(outcome)

    def id_of(self, lesson: Lesson) -> str:
        """The id under which it was published before, if it was. Raises if it was answered."""
        earlier = [o for o in self._outcomes if not o.subject and _same_lesson(o, lesson)]
        for outcome in earlier:
            if outcome.state in _ANSWERED:
                raise _answered(outcome)
        earlier.sort(key=lambda outcome: outcome.state == "open")
        return earlier[-1].id if earlier else lesson.id


def _answered(outcome: Outcome) -> NotProposed:
    where = f" in #{outcome.number}" if outcome.number else ""
    return NotProposed(f"it was {outcome.state}{where} on {outcome.at.date()}.")


def overlap(one: Collection[str], other: Collection[str]) -> bool:
    """Whether two lists of evidence are, in the main, one body of it."""
    return len(set(one) & set(other)) * 2 > min(len(one), len(other))


def _same_lesson(outcome: Outcome, lesson: Lesson) -> bool:
    if outcome.id == lesson.id or overlap(outcome.evidence, [s.key for s in lesson.sources]):
        return True
    now = [lesson.wording, *(source.text for source in lesson.sources[-12:])]
    pairs = [
        (" ".join(outcome.wording), " ".join(now)),
        *zip(outcome.wording, now[:1], strict=False),
    ]
    return any(_alike(before, after) for before, after in pairs)


def _alike(before: str, after: str) -> bool:
    one, other = ([t for t in terms(text) if specific([t])] for text in (before, after))
    return len(set(one) & set(other)) > 1 and cosine(vector(one), vector(other)) >= SAME_WORDING
