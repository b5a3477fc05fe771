"""Whether a check is right about enough of a lesson's examples. An odd one is set aside."""

from collections.abc import Collection, Sequence
from contextlib import closing

from harness.check.model import NotEvaluated
from harness.check.patterns import Matcher
from harness.check.scanning import make_scanner
from harness.propose.context import ProposalContext
from harness.propose.examples.edits import Example
from harness.propose.examples.fragments import completed
from harness.propose.lessons.evidence import RECURS, work_of
from harness.propose.proposal import NotProposed, mid_sentence
from harness.records.constraints import Constraint

MAX_NAMED = 5


def enough(tried: Sequence[Example], right: Collection[Example]) -> bool:
    """Those that a constraint's own file gives must all be right."""
    wrong = [example for example in tried if example not in right]
    works = {work_of(example.entry) for example in right if example.entry and example.bad}
    if not wrong:
        return any(example.bad for example in right)
    return all(e.entry for e in wrong) and len(works) >= RECURS and len(right) > len(wrong)


def require_exceptional(label: str, examples: Sequence[Example], breaking: Sequence[str]) -> None:
    """Where the corrected files still do the same, reviewers do not mind it as such."""
    files = {example.path for example in examples if example.path}
    if len(files.intersection(breaking)) * 2 > len(files):
        raise NotProposed(f"most of the corrected files still break {mid_sentence(label)}.")


def set_aside(examples: Sequence[Example], why: str) -> tuple[str, ...]:
    """A sentence that names them, if there are any."""
    places = list(dict.fromkeys(f"`{e.entry.place.file}`" for e in examples if e.entry))
    more = f" and {len(places) - MAX_NAMED} more" * (len(places) > MAX_NAMED)
    return (f"Set aside, since {why}: {', '.join(places[:MAX_NAMED])}{more}.",) if places else ()


def whole(example: Example, code: str) -> str:
    return (completed(code, example.language) if example.language else None) or code


def rightly_judged(
    context: ProposalContext, constraint: Constraint, examples: Sequence[Example]
) -> list[Example]:
    """Those whose bad code a scanning check stops where it was written, and not their good."""
    with closing(Matcher(context.settings.scan_timeout)) as matcher:
        scanner = make_scanner(constraint, matcher, set())

        def stops(example: Example, code: str) -> bool:
            path = example.path or scanner.sample_path
            reads = scanner.applies(context.tree, path) and (
                not example.path or constraint.covers(path)
            )
            return reads and bool(scanner.scan(context.tree, path, whole(example, code) + "\n"))

        try:
            return [e for e in examples if (not e.bad or stops(e, e.bad)) and not stops(e, e.good)]
        except NotEvaluated:
            return []
