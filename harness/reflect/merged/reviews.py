"""Review comments that led to a change."""

import re
from collections.abc import Iterable, Iterator

from harness.formats.markdown import Line, read_lines
from harness.github.closed import ReviewComment
from harness.github.people import Trust
from harness.propose.lessons.passages import shorten
from harness.records.reflection_writer import NewReflection
from harness.reflect.merged.note import MAX_WORDS_CHARS, Note, distinct
from harness.reflect.merged.rework import Rework, Versions
from harness.reflect.record import suggest_signal
from harness.text.secrets import redact
from harness.text.words import specific, terms

MIN_TERMS = 2
# A comment made only of these says that something is good or wrong, and not what to do next time.
_SMALL_TALK = frozenset(
    terms("""
    nit nitpick minor typo spelling grammar ditto again above below elsewhere previous earlier
    comment suggestion suggest optional lgtm nice great good cool neat love like awesome excellent
    catch job work look looks fine ok okay clean cleaner better idea point done oops sorry hmm wow
    thank think guess wonder sure maybe need needed necessary remove delete drop revert leftover
    unused unrelated intended intentional purpose right correct missing add applies bit little
    """)
)
# As in "Use pathlib".
_ADVICE = re.compile(r"\b(?:use|prefer|avoid|no|never|always|needs?|must|add) ", re.I)
_FOLDED = re.compile(r"<details\b.*?(?:</details>|\Z)", re.I | re.S)
_PICTURE = re.compile(r"!\[[^\]\n]{0,200}\]\([^)\n]{0,500}\)|<img\b[^>]{0,1000}>")


def review_notes(
    comments: Iterable[ReviewComment],
    versions: Versions,
    trusted: Trust,
    blank: NewReflection,
    number: int,
) -> Iterator[Note]:
    """One for each thing that was said, however many lines it was said of."""
    said: dict[str, list[tuple[ReviewComment, Rework]]] = {}
    for comment in comments:
        words = own_words(comment.body)
        if words and trusted(comment.author) and (rework := _answer(comment, versions)):
            said.setdefault(words, []).append((comment, rework))
    for words, cases in said.items():
        first, reworks = cases[0][0], [rework for _, rework in cases]
        entry = blank._replace(
            proposal=words,
            source=f"#{number}, {first.url}",
            paths=distinct(rework.path for rework in reworks),
            bad=distinct(rework.bad for rework in reworks),
            good=distinct(rework.good for rework in reworks),
            extras={"reviewer": first.author.login},
        )
        signal, _ = suggest_signal(entry)
        yield Note(f"pr-{number}-review-{first.id}", "review", words, entry._replace(signal=signal))


def own_words(body: str) -> str:
    """Without quotations of others, suggested code and folded parts. Empty if it says nothing."""
    lines = [line.text.rstrip() for line in read_lines(body) if not _is_borrowed(line)]
    words = _PICTURE.sub("", _FOLDED.sub("", "\n".join(lines))).strip()
    said = set(terms(re.sub(r"@[\w-]+|:[\w+-]+:", " ", words)))
    enough = len(said) >= MIN_TERMS or _ADVICE.search(words)
    teaches = enough and specific(said) - _SMALL_TALK
    return shorten(redact(words), MAX_WORDS_CHARS) if teaches else ""


def _is_borrowed(line: Line) -> bool:
    if line.fence:
        return line.fence.quoted or line.fence.label.startswith("suggestion")
    return line.text.lstrip().startswith(">")


def _answer(comment: ReviewComment, versions: Versions) -> Rework | None:
    """How the code changed after the comment, if it did."""
    if comment.commit == versions.head or not versions.kept(versions.head):
        return None
    if comment.lines and versions.kept(comment.commit):
        return versions.rework(comment.commit, comment.path, comment.lines)
    if not comment.last_row:  # it is about the whole file
        change = versions.kept(comment.commit) and versions.change(comment.commit, comment.path)
        return Rework(change.new or comment.path) if change else None
    # Only the diff's row is known: a deleted line must be back, and any other must be gone.
    sign, text = comment.last_row[0], comment.last_row[1:].strip()
    stands = text in (line.strip() for line in versions.lines(versions.head, comment.path))
    return Rework(comment.path) if terms(text) and stands == (sign == "-") else None
