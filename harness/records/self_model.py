"""`.harness/self_model.json`: what the agents have learned about their own work."""

import json
from typing import Any, NamedTuple

from harness.errors import Place, Unreadable, suggest
from harness.formats.documents import Document, as_list, as_strings
from harness.formats.fields import fold
from harness.formats.json_writer import render_json
from harness.records.reviews import short_id
from harness.repo.tree import Tree

SELF_MODEL = ".harness/self_model.json"
# Most important first, because the prompt's cap cuts from the end.
PARTS = ("identity", "policies", "failure_modes", "lessons", "user_patterns", "strengths")
_TABLES: dict[str, dict[str, type | tuple[type, ...]]] = {
    "confidence": {"value": (int, float), "outcomes": int},  # by agent
    "audits": {"date": str, "read": list},  # by agent
    "decisions": {"status": str, "agent": str, "text": str},  # by the id of the review entry
}


class Belief(NamedTuple):
    id: str
    agent: str  # empty when a person wrote it for every agent
    part: str
    text: str
    evidence: tuple[str, ...] = ()


class Change(NamedTuple):
    agent: str
    part: str
    text: str
    result: str  # applied, pending, approved, denied, dropped, new or removed
    why: str = ""
    evidence: tuple[str, ...] = ()


class Audit(NamedTuple):
    agent: str
    observation: str = ""
    interpretation: str = ""
    changes: tuple[Change, ...] = ()
    skipped: str = ""  # why it was due and did not happen


class Learned(NamedTuple):
    version: int
    decisions: list[Change]
    audits: list[Audit]
    pending: int


class SelfModel:
    """Edits keep what a person wrote by hand, such as a bare text in place of an item."""

    def __init__(self, data: dict[str, Any] | None = None) -> None:
        self._data: dict[str, Any] = {"format": 1, "version": 0}
        self._data |= {part: [] for part in PARTS} | {name: {} for name in _TABLES} | (data or {})
        self._data |= {part: as_list(self._data[part]) for part in PARTS}
        self._saved = json.dumps(self._data)
        self.confidence: dict[str, dict[str, Any]] = self._data["confidence"]
        self.audits: dict[str, dict[str, Any]] = self._data["audits"]
        self.decisions: dict[str, dict[str, Any]] = self._data["decisions"]

    @property
    def version(self) -> int:
        return int(self._data["version"])

    def beliefs(self, agent: str | None = None) -> list[Belief]:
        """In the order of PARTS, and within each the newest first."""
        every = (_belief(part, item) for part in PARTS for item in reversed(self._data[part]))
        return [belief for belief in every if agent is None or belief.agent in ("", agent)]

    def add(self, belief: Belief, date: str) -> None:
        self.remove(belief.id)
        item = {"id": belief.id, "agent": belief.agent, "text": belief.text}
        self._data[belief.part].append({**item, "evidence": list(belief.evidence), "date": date})

    def remove(self, name: str) -> None:
        for part in PARTS:
            self._data[part] = [item for item in self._data[part] if _belief(part, item).id != name]

    def next_version(self) -> str | None:
        """The file's new text, or None when nothing has changed."""
        if json.dumps(self._data) == self._saved:
            return None
        self._data["version"] += 1
        self._saved = json.dumps(self._data)
        return render_json(self._data)


def _belief(part: str, item: str | dict[str, Any]) -> Belief:
    fields = {"text": item} if isinstance(item, str) else item
    agent, text = fields.get("agent", ""), fields["text"]
    name = fields.get("id") or short_id(agent, part, text)
    return Belief(name, fold(agent), part, text, tuple(as_strings(fields.get("evidence"))))


def load_self_model(tree: Tree) -> SelfModel:
    """An empty one where there is no file. Raises Unreadable for a damaged one."""
    if (text := tree.read(SELF_MODEL)) is None:
        return SelfModel()
    try:
        document = Document(SELF_MODEL, text, json.loads(text, object_pairs_hook=_once_each))
    except (ValueError, RecursionError) as error:
        place = Place(SELF_MODEL, getattr(error, "lineno", 1))
        raise Unreadable(place, f"it is not valid JSON: {getattr(error, 'msg', error)}") from None
    if not isinstance(document.data, dict):
        raise Unreadable(Place(SELF_MODEL), "it must be a JSON object")
    for key, value in document.data.items():
        if cause := _fault(key, value):
            raise Unreadable(document.place(key), cause)
    return SelfModel(document.data)


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A repeated key would lose its first value at the next write."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"the key '{key}' is written twice")
        found[key] = value
    return found


def _fault(key: str, value: Any) -> str:
    if key == "format":
        return "" if value == 1 else 'this release reads only "format": 1. Upgrade harness'
    if key == "version":
        return "" if type(value) is int and value >= 0 else "'version' must be a whole number"
    if key in PARTS:
        fits = all(map(_is_item, as_list(value)))
        return "" if fits else f"each item of '{key}' must be a text, or an object with 'text'"
    if shape := _TABLES.get(key):
        fits = isinstance(value, dict) and all(_is_row(row, shape) for row in value.values())
        return "" if fits else f"'{key}' must map each name to an object with {', '.join(shape)}"
    return f"unknown key '{key}'.{suggest(key, (*PARTS, *_TABLES))}".rstrip(".")


def _is_item(item: Any) -> bool:
    if not isinstance(item, dict):
        return isinstance(item, str)
    return "text" in item and all(isinstance(item.get(k, ""), str) for k in ("text", "agent", "id"))


def _is_row(row: Any, shape: Any) -> bool:
    return (
        isinstance(row, dict)
        and all(isinstance(row.get(name), kind) for name, kind in shape.items())
        and as_strings(row.get("read")) == row.get("read", [])
    )
