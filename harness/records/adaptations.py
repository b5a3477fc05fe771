"""`.harness/adaptations/<agent>/<N>.md`: front matter with the reason, then the prompt text.

Versions are never edited. The highest number is in force, and a rollback is a new version.
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from harness.errors import Place, Unreadable
from harness.formats.documents import YamlDocument
from harness.formats.fields import Fields
from harness.formats.markdown_writer import exemption, read_back, verbatim
from harness.records.metrics import Scores, read_figures, whole_number
from harness.repo.tree import Tree

ADAPTATIONS = ".harness/adaptations"
MAX_TEXT = 4000
_PATH = re.compile(rf"{re.escape(ADAPTATIONS)}/([^/]+)/([1-9][0-9]{{0,8}})\.md")
_FRONT_MATTER = re.compile(r"(---[ \t]*\n.*?)^---[ \t]*$", re.S | re.M)
_TITLE = "# Added to the prompt"
_HEAD = re.compile(rf"{_TITLE}\s*(?:<!-- markdownlint.*-->\s*)?")


class Adaptation(NamedTuple):
    agent: str
    version: int
    text: str  # all that joins the prompt
    date: str = ""
    reason: str = ""
    signal: str = ""  # the figure that it was meant to improve
    change: str = ""  # what it added to the version before
    confidence: float | None = None  # the model's; none when a person or code chose the change
    evidence_count: int | None = None
    replay: str = ""
    restores: int | None = None
    basis: str = ""  # the id of the figures or the review entry, which lead to one version only
    figures: Mapping[str, float] = {}  # those of the version before

    @property
    def path(self) -> str:
        return f"{ADAPTATIONS}/{self.agent}/{self.version}.md"

    def render(self) -> str:
        from harness.formats.yaml_writer import render_yaml

        about = {name: getattr(self, name) for name in self._fields[3:]}
        kept = {name: value for name, value in about.items() if value not in (None, "", {})}
        front = render_yaml({"format": 1, **kept})
        block = [verbatim(self.text)] if self.text.strip() else []
        parts = [f"---\n{front}---", _TITLE, *exemption("".join(block)), *block]
        return "\n\n".join(parts) + "\n"


class Decision(NamedTuple):
    action: str = "none"  # or adapted, rolled-back, refused, manual-review, waiting, skipped
    reason: str = ""
    change: str = ""
    confidence: float | None = None
    fallback: bool = False
    adaptation: Adaptation | None = None


class Tuned(NamedTuple):
    agent: str
    version: int  # the one that was scored
    scores: Scores
    decision: Decision


class Past(NamedTuple):
    adaptation: Adaptation
    figures: Mapping[str, float]  # while it was in force
    in_force: bool


def versions(tree: Tree) -> dict[str, list[int]]:
    """Each agent's version numbers, rising."""
    found: dict[str, list[int]] = {}
    for match in filter(None, map(_PATH.fullmatch, tree.under(ADAPTATIONS))):
        found.setdefault(match[1], []).append(int(match[2]))
    return {agent: sorted(numbers) for agent, numbers in found.items()}


def read_adaptation(tree: Tree, agent: str, version: int) -> Adaptation:
    """A file that a person wrote needs no front matter. Raises Unreadable."""
    path = Adaptation(agent, version, "").path
    text = tree.read(path) or ""
    front = _FRONT_MATTER.match(text)
    if not front and text.startswith("---"):
        raise Unreadable(Place(path), "its front matter is not closed by a line of ---")
    body = text[front.end() if front else 0 :].strip()
    if head := _HEAD.match(body):
        body = read_back(body[head.end() :])
    if len(body) > MAX_TEXT:
        raise Unreadable(Place(path), f"its prompt text is over {MAX_TEXT:,} characters")
    faults: list[Unreadable] = []
    document = YamlDocument(path, front[1] if front else "")
    fields = Fields(document, ("format", *Adaptation._fields[3:]), faults)
    fields.check_format()
    adaptation = Adaptation(
        agent,
        version,
        body,
        str(fields.raw("date") or ""),
        fields.text("reason"),
        fields.text("signal"),
        fields.text("change"),
        fields.number("confidence", 0, 1),
        whole_number(fields, "evidence_count"),
        fields.text("replay"),
        whole_number(fields, "restores"),
        fields.text("basis"),
        read_figures(fields, "figures"),
    )
    if faults:
        raise Unreadable(faults[0].place, faults[0].cause.rstrip("."))
    return adaptation
