"""For a run with nothing to propose: what came closest, and what it lacked."""

from harness.propose.examples.edits import examples_in
from harness.propose.examples.grammars import known_language
from harness.propose.lessons.evidence import RECURS
from harness.propose.lessons.passages import shorten
from harness.propose.lessons.patterns import History
from harness.propose.proposal import Held
from harness.text.escape import counted

SHOWN = 3


def closest(history: History) -> list[Held]:
    """Lessons that have recurred enough have had their own answer."""
    near = [lesson for lesson in history.lessons if lesson.works < RECURS and lesson.coherent]
    near = [lesson for lesson in near if not lesson.promoted]
    near.sort(key=lambda lesson: lesson.entries[-1].date, reverse=True)
    found = [
        Held(
            lesson.id,
            f'"{shorten(lesson.wording, 100)}" came up in {lesson.works} separate pieces of work, '
            f"and needs {RECURS}.",
        )
        for lesson in near[:SHOWN]
    ]
    if history.entries and not found and all(each.works < RECURS for each in history.lessons):
        read = counted(len(history.entries), "reflection")
        lack = "no two pieces of work show the same edit or give the same general advice"
        found.append(Held("reflections", f"in {read}, {lack}."))
    return found


def unparsed(history: History) -> list[str]:
    """A warning that names the newest examples that could not be compared as code."""
    places = (
        example.entry.place
        for entry in history.entries[-100:]
        for example in examples_in(entry)
        if example.entry and not example.language and known_language(example.path)
    )
    files = list(dict.fromkeys(place.file for place in places))[::-1]
    more = f" and {len(files) - SHOWN} more" * (len(files) > SHOWN)
    said = f"the example in {', '.join(files[:SHOWN])}{more} does not parse; only its words count."
    return [said] if files else []
