"""The auditor's opinions, always shown as an agent's. Text and Markdown are empty without any."""

from typing import Any

from harness.audit.auditor import Opinions
from harness.text.escape import code, printable, prose

HEADING = "The agent's opinions (never counted as enforced)"
_WORDS = {
    "checks": "seems to be checked",
    "does-not-check": "seems not to be checked",
    "cannot-tell": "the agent cannot tell",
}


def opinions_text(result: Opinions) -> str:
    lines = []
    for name, opinion, reason, evidence in result.opinions:
        lines.append(f"  {name}: {_WORDS[opinion]}. {reason}")
        lines += [f"    {item.place}  {item.text}" for item in evidence]
    lines += [f"  {name}: not evaluated: {why}" for name, why in result.not_evaluated.items()]
    return "\n".join([HEADING, *map(printable, lines), ""]) if lines else ""


def opinions_markdown(result: Opinions) -> str:
    items = opinion_items(result)
    return "\n".join([f"### {HEADING}", "", *items, ""]) if items else ""


def opinion_items(result: Opinions) -> list[str]:
    """A Markdown list item for each constraint."""
    items = []
    for name, opinion, reason, evidence in result.opinions:
        cited = "".join(f"\n  - {code(str(each.place))} {code(each.text)}" for each in evidence)
        items.append(f"- {code(name)}: {_WORDS[opinion]}. {prose(reason)}{cited}")
    for name, why in result.not_evaluated.items():
        items.append(f"- {code(name)}: not evaluated: {prose(why)}")
    return items


def opinions_json(result: Opinions) -> dict[str, Any]:
    """The value of the audit's `agent` key."""
    return {
        "opinions": [
            {**opinion._asdict(), "evidence": [item._asdict() for item in opinion.evidence]}
            for opinion in result.opinions
        ],
        "skipped": [{"id": name, "reason": why} for name, why in result.not_evaluated.items()],
    }
