"""What an agent has learned, as it joins the prompt: the self-model and approved adaptations.

Both come from the trusted tree, so they take effect only once they are merged.
"""

from collections.abc import Callable
from typing import NamedTuple

from harness.agent.definition import READ_ANYTHING
from harness.agent.permissions import Gate, repository_rules
from harness.errors import Place, Unreadable
from harness.records.adaptations import Adaptation, read_adaptation, versions
from harness.records.self_model import SELF_MODEL, load_self_model
from harness.repo.tree import Tree

MAX_SELF_MODEL = 4000
_STANDING = "These come from your earlier work. Your task and the text above outrank them."


class Learned(NamedTuple):
    sections: list[str]  # Markdown, for the system prompt
    adaptation: int = 0  # the version among them


def load_learned(tree: Tree, agent: str, warn: Callable[[str], None]) -> Learned:
    """A damaged or forbidden source is reported and left out."""
    record, adaptation = "", Adaptation(agent, 0, "")
    try:
        record = _record(tree, agent)
    except Unreadable as error:
        warn(f"{error}; the agents run without it")
    try:
        if numbers := versions(tree).get(agent):
            _require_readable(tree, adaptation._replace(version=numbers[-1]).path)
            adaptation = read_adaptation(tree, agent, numbers[-1])
    except Unreadable as error:
        warn(f"{error}; the agent runs without it")
    texts = {"Your record so far": record, "Adjustments": adaptation.text}
    sections = [f"# {title}\n\n{_STANDING}\n\n{text}" for title, text in texts.items() if text]
    return Learned(sections, adaptation.version)


def _require_readable(tree: Tree, path: str) -> None:
    decision = Gate((READ_ANYTHING, *repository_rules(tree))).path("read", path)
    if decision.effect != "allow":
        raise Unreadable(Place(path), decision.why)


def _record(tree: Tree, agent: str) -> str:
    if SELF_MODEL not in tree:
        return ""
    _require_readable(tree, SELF_MODEL)
    model = load_self_model(tree)
    facts = [(belief.part.replace("_", " "), belief.text) for belief in model.beliefs(agent)]
    if rated := model.confidence.get(agent):
        share = f"people upheld {rated['value']:.0%} of {rated['outcomes']} recent outcomes"
        facts.insert(0, ("confidence", share))
    lines, room = [], MAX_SELF_MODEL
    for part, text in facts:
        line = f"- {part}: {' '.join(text.split())}"
        if len(line) < room:
            lines.append(line)
            room -= len(line) + 1
    return "\n".join(lines)
