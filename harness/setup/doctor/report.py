"""The diagnosis as text, Markdown and JSON."""

from collections import Counter
from typing import Any

from harness.setup.doctor.run import Diagnosis, Examined
from harness.text.escape import Paint, fenced, markdown, printable, prose

_MARKS = {"fine": ("green", "✓"), "missing": ("red", "✗"), "unknown": ("yellow", "?")}


def diagnosis_text(diagnosis: Diagnosis, paint: Paint) -> str:
    lines = [printable(f"The settings of {diagnosis.repository}"), ""]
    for each in diagnosis.settings:
        colour, mark = _MARKS[each.finding.status]
        if not each.required and each.finding.status == "missing":
            colour, mark = "dim", "-"
        lines.append(f"{paint(colour, mark)} {each.setting.title}: {_state(each)}")
        lines.append(f"  {printable(each.finding.why)}")
        lines += (f"    {printable(command)}" for command in each.finding.commands)
    return "\n".join([*lines, "", printable(_tally(diagnosis)), ""])


def diagnosis_markdown(diagnosis: Diagnosis) -> str:
    parts = [f"## The settings of {markdown(diagnosis.repository)}"]
    for each in diagnosis.settings:
        parts.append(f"**{each.setting.title}: {_state(each)}.** {prose(each.finding.why)}")
        if each.finding.commands:
            parts.append(fenced("\n".join(map(printable, each.finding.commands)), "sh"))
    return "\n\n".join([*parts, prose(_tally(diagnosis))]) + "\n"


def diagnosis_json(diagnosis: Diagnosis) -> dict[str, Any]:
    settings = [
        {
            "id": each.setting.id,
            "status": each.finding.status,
            "required": each.required,
            "why": each.finding.why,
            "commands": list(each.finding.commands),
        }
        for each in diagnosis.settings
    ]
    return {"format": 1, "repository": diagnosis.repository, "settings": settings}


def _state(each: Examined) -> str:
    return each.finding.status + ("" if each.required else " (optional)")


def _tally(diagnosis: Diagnosis) -> str:
    counts = Counter(
        "optional and not set" if state == "missing (optional)" else state.split()[0]
        for state in map(_state, diagnosis.settings)
    )
    told = ", ".join(f"{number} {state}" for state, number in sorted(counts.items()))
    return f"{told}. {diagnosis.hint}".strip()
