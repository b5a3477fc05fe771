"""Review comments, and reviews that request changes, that led to a change."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from harness.check.together import differs
from harness.formats.syntax import language_of
from harness.github.closed import ChangeRequest, ReviewComment
from harness.github.people import Trust
from harness.propose.lessons.by_files import MAX_FILES, names_file
from harness.records.reflection_writer import NewReflection, path_list
from harness.reflect.merged.note import MAX_EXAMPLES, Note
from harness.reflect.merged.rework import Rework, Versions
from harness.reflect.merged.words import asks_nothing, own_words, refers_back, teaches
from harness.reflect.record import suggest_signal
from harness.text.words import terms

MAX_UNNAMED = 3  # files that are new to a pull request and still count as one comment's answer


class _Case(NamedTuple):
    comment: ReviewComment
    rework: Rework | None  # of its own lines
    elsewhere: list[str]


def review_notes(
    comments: Iterable[ReviewComment],
    versions: Versions,
    trusted: Trust,
    blank: NewReflection,
    number: int,
) -> Iterator[Note]:
    """One for each thing that was said, however many lines it was said of."""
    heard = [comment for comment in comments if trusted(comment.author)]
    reworks = {comment: _answer(comment, versions) for comment in heard}
    # A file that has a comment of its own changed because of that one.
    explained = {comment.path for comment in heard if reworks[comment]}
    said: dict[tuple[str, int], list[_Case]] = {}
    for comment, words in _with_words(heard):
        rework, elsewhere = reworks[comment], []
        if teaches(words):
            touched = versions.touched_after(comment.commit)
            others = [path for path in touched if path not in {comment.path, *explained}]
            new = [path for path in others if path not in versions.own_files(comment.commit)]
            unnamed = new if not rework and len(new) <= MAX_UNNAMED else []
            elsewhere = [path for path in others if names_file(words, path)] or unnamed
        elif not rework or asks_nothing(words) or not _changes_code(rework):
            continue  # neither its words nor its edit say anything
        if rework or elsewhere:
            key = (words, 0 if teaches(words) else comment.id)
            said.setdefault(key, []).append(_Case(comment, rework, elsewhere))
    for (words, _), cases in said.items():
        first = cases[0].comment
        reworks_made = [case.rework or Rework(case.comment.path) for case in cases]
        elsewhere = [path for case in cases for path in case.elsewhere]
        yield _note(blank, number, first, words, reworks_made, elsewhere)


def request_notes(
    requests: Iterable[ChangeRequest],
    versions: Versions,
    trusted: Trust,
    blank: NewReflection,
    number: int,
) -> Iterator[Note]:
    """A review's body stands on no line, so it is about the files that the pull request had."""
    for request in requests:
        words = own_words(request.body)
        touched = (
            teaches(words) and trusted(request.author) and versions.touched_after(request.commit)
        )
        if touched:
            had = versions.own_files(request.commit)
            new = [path for path in touched if path not in had]
            about = [path for path in had if path in touched and not new] or had
            only = versions.only_rework(request.commit, touched[0]) if len(touched) == 1 else None
            reworks = [only] if only else list(map(Rework, about))
            elsewhere = [path for path in new if names_file(words, path)] or new
            yield _note(blank, number, request, words, reworks, elsewhere)


def _with_words(comments: Sequence[ReviewComment]) -> Iterator[tuple[ReviewComment, str]]:
    """ "Same as above" says what its writer said last."""
    last: dict[str, str] = {}
    for comment in comments:
        words = own_words(comment.body)
        if teaches(words):
            last[comment.author.login] = words
        yield comment, last.get(comment.author.login, words) if refers_back(words) else words


def _changes_code(rework: Rework) -> bool:
    return bool(rework.bad and language_of(rework.path)) and differs(*rework)


def _note(
    blank: NewReflection,
    number: int,
    origin: ReviewComment | ChangeRequest,
    words: str,
    reworks: Sequence[Rework],
    elsewhere: Sequence[str],
) -> Note:
    """The first Bad, Good and path belong together, and so on."""
    shown = sorted({each: None for each in reworks if each.bad}, key=lambda each: not each.good)
    paths = [each.path for each in shown[:MAX_EXAMPLES]]
    paths = paths[:1] if len(set(paths)) == 1 else paths
    answer = list(dict.fromkeys(elsewhere))[:MAX_FILES]
    paths += [*dict.fromkeys(each.path for each in reworks if each.path not in paths)][:MAX_FILES]
    entry = blank._replace(
        proposal=words,
        source=f"#{number}, {origin.url}",
        paths=(*paths, *answer),
        bad=tuple(each.bad for each in shown[:MAX_EXAMPLES]),
        good=tuple(each.good for each in shown[:MAX_EXAMPLES] if each.good),
        extras={"answer": path_list(answer), "reviewer": origin.author.login},
    )
    signal, _ = suggest_signal(entry)
    return Note(f"pr-{number}-review-{origin.id}", "review", words, entry._replace(signal=signal))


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
