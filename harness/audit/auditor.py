"""An agent's opinion on what the static audit left unknown. It never changes a status."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from harness.agent.access import no_key
from harness.audit.model import Evidence, Verdict
from harness.errors import InvalidInput, Unreadable
from harness.repo.tree import Tree
from harness.text.secrets import redact

if TYPE_CHECKING:
    from harness.agent.outcome import RunRecord


class Opinion(NamedTuple):
    id: str
    opinion: str  # checks, does-not-check or cannot-tell
    reason: str
    evidence: tuple[Evidence, ...]  # lines that really hold what the agent quoted


@dataclass
class Opinions:
    opinions: list[Opinion] = field(default_factory=list)
    not_evaluated: dict[str, str] = field(default_factory=dict)  # the reason, by constraint
    runs: list["RunRecord"] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def opinions(
    tree: Tree,
    verdicts: Sequence[Verdict],
    *,
    base_tree: Tree | None = None,
    changed: Collection[str] | None = None,
) -> Opinions:
    """One for each `unknown` verdict; with `changed`, for those that these paths touch.

    `tree` is the work tree. Prompts, permissions and settings come from `base_tree`.
    """
    due = [
        verdict
        for verdict in verdicts
        if verdict.status == "unknown" and (changed is None or _touched(verdict, changed))
    ]
    if not due:
        return Opinions()
    if reason := no_key():
        return Opinions(not_evaluated={verdict.constraint.id: reason for verdict in due})
    from harness.audit.auditor_agent import ask_about

    try:
        outcomes, session = ask_about(tree, base_tree or tree, due)
    except (InvalidInput, Unreadable) as error:
        reason = " ".join(str(error).splitlines())
        return Opinions(not_evaluated={verdict.constraint.id: reason for verdict in due})
    result = Opinions(runs=session.runs, warnings=session.warnings)
    for verdict, outcome in zip(due, outcomes, strict=True):
        name, answer = verdict.constraint.id, outcome.answer
        if answer is None:
            result.not_evaluated[name] = outcome.record.reason
            continue
        places = dict.fromkeys(citation.place for citation in answer.citations)
        evidence = tuple(Evidence(*place, redact(tree.line(place))[:300]) for place in places)
        reason = redact(" ".join(answer.reason.split()))[:600]
        result.opinions.append(Opinion(name, answer.opinion, reason, evidence))
    return result


def _touched(verdict: Verdict, changed: Collection[str]) -> bool:
    """Its declaration, a file on its route, or one that its tool names; not the code it covers."""
    files = {verdict.constraint.place.file, *(item.file for item in verdict.evidence)}
    words = re.findall(r"[\w./@+-]+", verdict.constraint.tool)
    files |= {word.removeprefix("./").rstrip(".") for word in words}
    return not files.isdisjoint(changed)
