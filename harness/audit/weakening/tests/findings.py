"""One change for each cause, however many tests it affects."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from harness.audit.changes import Change, Level
from harness.audit.weakening.losses import listed
from harness.audit.weakening.sides import Sides
from harness.errors import Place
from harness.tools.frameworks.model import Test


class Finding(NamedTuple):
    level: Level
    kind: str
    message: str  # `{}` stands for the tests
    test: Test  # as it was at the base
    place: Place
    detail: str = ""  # a sentence; only that of the first finding of a cause is shown


def merged(findings: Iterable[Finding]) -> Iterator[Change]:
    causes: dict[tuple[object, ...], list[Finding]] = {}
    for each in findings:
        causes.setdefault((each.level, each.kind, each.message, each.place.file), []).append(each)
    failing = {each.place for group in causes.values() for each in group if each.level == "failure"}
    for group in causes.values():
        first = min(group, key=lambda finding: finding.place)
        if first.level != "failure" and all(each.place in failing for each in group):
            continue
        titles = {(finding.test.path, finding.test.title) for finding in group}
        tests = dict.fromkeys(
            (test.path, test.line, test.name)
            for test in (finding.test for finding in group)
            if (test.path, " > ".join(test.groups)) not in titles  # its parent test stands for it
        )
        names = listed([f"`{name}`" for _, _, name in tests], "test")
        message = f"{first.message.format(names)} {first.detail}".strip()
        lost = frozenset(f"{first.kind}:{path}:{title}" for path, title in titles)
        yield Change(first.level, first.kind, message, first.place, lost=lost, kind=first.kind)


def changed_near(place: Place, sides: Sides) -> Place:
    """That line if the change wrote it, or else the nearest one of its file that it wrote."""
    return sides.culprit("", place, (), ())


def removed_at(place: Place, sides: Sides) -> Place:
    """The line of the head at which a line of the base was removed."""
    return sides.culprit("", Place(""), (), [place])
