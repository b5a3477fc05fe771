"""Scores, decisions and versions of `harness tune`, as text, Markdown and JSON."""

from collections.abc import Mapping, Sequence
from typing import Any

from harness.records.adaptations import Adaptation, Decision, Past, Tuned
from harness.records.metrics import LATENCY, RANGES
from harness.records.reviews import PENDING_REVIEW
from harness.text.escape import code, markdown, printable, prose

NO_AGENTS = "Not enough data: the ledger has no agent runs. --metrics FILE scores other figures."
MAX_EVIDENCE = 10  # lines in a pull request


def _words(name: str) -> str:
    return name.replace("-", " ").replace("_", " ")


def _number(metric: str, value: float | None) -> str:
    if value is None:
        return "-"
    text = f"{value:.3f}".removesuffix("0")
    return f"{text} s" if metric == LATENCY else text


def _scores(tuned: Tuned) -> list[list[str]]:
    rows = [["Figure", "Value", "Target", "Samples", "Status"]]
    for metric, value, target, samples, status in tuned.scores.each:
        bound = f"{'<=' if metric == LATENCY else '>='} {_number(metric, target)}"
        count = "-" if samples is None else str(samples)
        result = "missed" if status == "below" else _words(status)
        rows.append([_words(metric), _number(metric, value), bound, count, result])
    return rows


def _heading(tuned: Tuned) -> str:
    return f"{tuned.agent}, version {tuned.version}: {_words(tuned.scores.status)}"


def _decided(decision: Decision) -> list[str]:
    if not decision.reason:
        return []
    lines = [f"{_words(decision.action).capitalize()}: {decision.reason.rstrip('.')}."]
    if decision.change:
        lines.append(f"Change: {decision.change}")
    if decision.confidence is not None:
        lines.append(f"The model's confidence: {decision.confidence:g}")
    if decision.action == "manual-review" and decision.change:
        lines.append(f"Approve or deny it in `{PENDING_REVIEW}`.")
    if made := decision.adaptation:
        lines += [f"Replay: {made.replay}"] if made.replay else []
        restores = "" if made.restores is None else f", with the text of version {made.restores}"
        lines.append(f"Version {made.version}{restores}: `{made.path}`")
    return lines


def _table(rows: Sequence[Sequence[str]]) -> str:
    lines = [rows[0], ["---"] * len(rows[0]), *([markdown(c) for c in row] for row in rows[1:])]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def tuned_text(results: Sequence[Tuned]) -> str:
    blocks = []
    for tuned in results:
        lines = [_heading(tuned), *_aligned(_scores(tuned)), *_decided(tuned.decision)]
        blocks.append("\n".join(map(printable, lines)))
    return ("\n\n".join(blocks) or NO_AGENTS) + "\n"


def tuned_markdown(results: Sequence[Tuned]) -> str:
    blocks: list[str] = []
    for tuned in results:
        decided = "\n".join(f"- {prose(line)}" for line in _decided(tuned.decision))
        blocks += filter(None, [f"## {markdown(_heading(tuned))}", _table(_scores(tuned)), decided])
    return ("\n\n".join(blocks) or markdown(NO_AGENTS)) + "\n"


def tuned_json(results: Sequence[Tuned]) -> dict[str, Any]:
    agents = [
        {
            "agent": tuned.agent,
            "version": tuned.version,
            "status": tuned.scores.status,
            "scores": [score._asdict() for score in tuned.scores.each],
            **tuned.decision._asdict(),
            "adaptation": tuned.decision.adaptation and tuned.decision.adaptation.path,
        }
        for tuned in results
    ]
    return {"format": 1, "agents": agents}


def pull_title(made: Adaptation) -> str:
    if made.restores is not None:
        return f"Roll the {made.agent} agent's prompt back to version {made.restores}"
    return f"Adapt the {made.agent} agent's prompt (version {made.version})"


def pull_body(tuned: Tuned) -> str:
    undo = code(f"harness tune --agent {tuned.agent} --rollback {tuned.version}")
    listed = "\n".join(f"- {prose(line)}" for line in tuned.scores.cites[-MAX_EVIDENCE:])
    blocks = [tuned_markdown([tuned]).strip(), listed and f"### Evidence\n\n{listed}"]
    blocks.append(f"It takes effect when you merge it. To undo it: {undo}.")
    return "\n\n".join(filter(None, blocks))


def _versions(versions: Sequence[Past]) -> list[list[str]]:
    rows = [["Version", "Date", *(_words(name).capitalize() for name in RANGES), "Reason"]]
    for made, figures, in_force in versions:
        number = f"{made.version}{' (in force)' if in_force else ''}"
        values = (_number(name, figures.get(name)) for name in RANGES)
        rows.append([number, made.date or "-", *values, f"{made.reason} {made.change}".strip()])
    return rows


def history_text(history: Mapping[str, Sequence[Past]]) -> str:
    blocks = ("\n".join(map(printable, [a, *_aligned(_versions(v))])) for a, v in history.items())
    return ("\n\n".join(blocks) or "No agent has an adaptation.") + "\n"


def history_markdown(history: Mapping[str, Sequence[Past]]) -> str:
    blocks = (f"## {markdown(a)}\n\n{_table(_versions(v))}" for a, v in history.items())
    return ("\n\n".join(blocks) or "No agent has an adaptation.") + "\n"


def history_json(history: Mapping[str, Sequence[Past]]) -> dict[str, Any]:
    shown = ("agent", "version", "date", "reason", "text", "restores")
    versions = [
        {**{name: getattr(made, name) for name in shown}, "figures": figures, "in_force": in_force}
        for past in history.values()
        for made, figures, in_force in past
    ]
    return {"format": 1, "versions": versions}
