"""What keeps happening, by the reflections and the ledger. It needs no model, and runs nothing."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from harness.errors import Unreadable
from harness.propose.lessons.evidence import RECURS, Breach, violations, waivers, works
from harness.propose.lessons.lesson import Lesson, find_lessons
from harness.propose.proposal import Source
from harness.records.constraints import Constraint
from harness.records.ledger import Ledger
from harness.records.reflections import Reflection, load_reflections
from harness.repo.tree import Tree, ancestors

CLUSTERED = 0.75  # of the pieces of work
SMALL_AREA = 0.7  # of the constraint's files; beyond it, a folder is just where the code is


class Tally(NamedTuple):
    """One constraint's violations, or its waivers."""

    constraint: Constraint
    breaches: tuple[Breach, ...]
    area: str = ""  # the folder in which they cluster

    @property
    def sources(self) -> tuple[Source, ...]:
        """One line for each reflection, and for each pull request."""
        return tuple({breach.source.key: breach.source for breach in self.breaches}.values())

    @property
    def works(self) -> int:
        return works(self.sources)


class History(NamedTuple):
    entries: list[Reflection]
    ledger: Ledger
    lessons: list[Lesson]  # from two pieces of work or more
    violated: list[Tally]
    waived: list[Tally]
    skipped: list[Unreadable]
    warnings: list[Unreadable]


def find_patterns(tree: Tree, constraints: Sequence[Constraint], ledger: Ledger) -> History:
    read = load_reflections(tree)

    def tallies(found: dict[str, list[Breach]]) -> list[Tally]:
        each = (tally(tree, c, found[c.id]) for c in constraints if found[c.id])
        return sorted(each, key=lambda one: -one.works)

    return History(
        read.entries,
        ledger,
        [lesson for lesson in find_lessons(read.entries) if lesson.works > 1],
        tallies(violations(read.entries, ledger, constraints)),
        tallies(waivers(tree, ledger, constraints)),
        [*read.skipped, *ledger.skipped],
        read.warnings,
    )


def tally(tree: Tree, constraint: Constraint, breaches: Sequence[Breach]) -> Tally:
    return Tally(constraint, tuple(breaches), _area(tree, constraint, breaches))


def _area(tree: Tree, constraint: Constraint, breaches: Sequence[Breach]) -> str:
    """The deepest folder that holds most of them, when the rule reaches well beyond it."""
    seen: dict[str, set[str]] = defaultdict(set)
    endings = set()
    for breach in breaches:
        for path in (path.removeprefix("./").strip("/") for path in breach.paths):
            name = path.rpartition("/")[2]
            endings.add(name[name.rfind(".") :] if "." in name else "")
            for folder in filter(tree.is_dir, ancestors(path)):
                seen[folder].add(breach.source.work)
    least = max(RECURS, CLUSTERED * len(seen[""]))
    folders = [folder for folder in seen if folder and len(seen[folder]) >= least]
    if not folders:
        return ""
    area = max(folders, key=lambda folder: (folder.count("/"), len(seen[folder]), folder))
    kinds = tuple(endings)
    reach = [path for path in tree.files if path.endswith(kinds) and constraint.covers(path)]
    within = sum(path.startswith(area + "/") for path in reach)
    return area if 0 < within < SMALL_AREA * len(reach) else ""
