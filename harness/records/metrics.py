"""The four figures that `tune` scores, their targets, and the file that brings them in."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from harness.errors import HarnessError, InvalidInput, Unreadable
from harness.formats.documents import YamlDocument, as_dict, as_list
from harness.formats.fields import Fields, fold
from harness.repo.tree import MAX_FILE_BYTES, decode

LATENCY = "p95_latency"
RANGES = {
    "task_completion": (0, 1),
    "error_recovery": (0, 1),
    LATENCY: (0, 86_400),  # seconds
    "satisfaction": (1, 5),
}
_SHARE = ({"%": 100}, "a number from 0 to 1, such as 0.8 or 80%")
_WRITTEN = {  # how many of each unit make one, and what a fault asks for
    "task_completion": _SHARE,
    "error_recovery": _SHARE,
    LATENCY: ({"s": 1, "ms": 1000}, "a number of seconds, such as 2.5"),
    "satisfaction": ({"/5": 1}, "a number from 1 to 5"),
}
_QUANTITY = re.compile(r"([0-9]*\.?[0-9]+(?:e[-+]?[0-9]+)?)(.*)")
AGENT_NAME = re.compile(r"[a-z0-9][a-z0-9-]{0,59}")


class Thresholds(NamedTuple):
    task_completion: float = 0.80
    error_recovery: float = 0.85
    satisfaction: float = 4.0
    p95_latency: Mapping[str, float] = {}  # by agent; "" is every agent
    min_samples: int = 10


class Feedback(NamedTuple):
    rating: float | None
    text: str


class Metrics(NamedTuple):
    agent: str
    version: int | None  # of the adaptation that was in force
    runs: int | None
    figures: dict[str, float]
    feedback: list[Feedback]


class Score(NamedTuple):
    metric: str
    value: float | None
    target: float
    samples: int | None  # None when a metrics file does not say
    status: str  # met, below or not-enough-data


class Scores(NamedTuple):
    each: list[Score]
    evidence: list[str]  # failures and remarks, for the model
    cites: Sequence[str] = ()  # the bad outcomes, without anyone's words, for a pull request

    @property
    def weak(self) -> list[str]:
        return [score.metric for score in self.each if score.status == "below"]

    @property
    def status(self) -> str:
        complete = all(score.status == "met" for score in self.each)
        return "below-target" if self.weak else "healthy" if complete else "not-enough-data"

    @property
    def figures(self) -> dict[str, float]:
        """Those that rest on enough data."""
        known = (score for score in self.each if score.status != "not-enough-data")
        return {score.metric: round(score.value, 3) for score in known if score.value is not None}


def read_thresholds(settings: Fields, key: str) -> Thresholds:
    fields = settings.mapping(key, Thresholds._fields)
    if not fields:
        return Thresholds()
    values = {name: _figure(fields, name, name) for name in RANGES if name != LATENCY}
    values["min_samples"] = fields.number("min_samples", 1, 1_000_000, whole=True)
    if names := list(as_dict(fields.raw(LATENCY))):
        each = fields.mapping(LATENCY, names)
        seconds = {fold(name): each and _figure(each, name, LATENCY) for name in names}
    else:
        seconds = {"": _figure(fields, LATENCY, LATENCY)}
    given = {name: value for name, value in values.items() if value is not None}
    latency = {name: value for name, value in seconds.items() if value is not None}
    return Thresholds(p95_latency=latency)._replace(**given)  # type: ignore[arg-type]


def read_figures(parent: Fields, key: str) -> dict[str, float]:
    fields = parent.mapping(key, RANGES)
    values = {name: _figure(fields, name, name) for name in RANGES} if fields else {}
    return {name: value for name, value in values.items() if value is not None}


def _figure(fields: Fields, key: str, metric: str) -> float | None:
    """A number, with or without its unit."""
    if not fields.has(key):
        return None
    typed, (least, most) = str(fields.raw(key)).strip(), RANGES[metric]
    units, expected = _WRITTEN[metric]
    found = _QUANTITY.fullmatch(typed.lower())
    scale = found and {"": 1, **units}.get(found[2].replace(" ", ""))
    if found and scale and least <= (value := float(found[1]) / scale) <= most:
        return value
    said = "a list or a mapping" if isinstance(fields.raw(key), list | dict) else f"'{typed[:40]}'"
    fields.fault(key, f"'{key}' must be {expected}, not {said}.")
    return None


def whole_number(fields: Fields, key: str) -> int | None:
    value = fields.number(key, 0, 999_999_999, whole=True)
    return None if value is None else int(value)


def load_metrics(path: Path, shown: str) -> Metrics:
    """A JSON or YAML file. Raises InvalidInput with every fault."""
    with open(path, "rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise HarnessError(f"{shown}: it is larger than the limit of {MAX_FILE_BYTES:,} bytes.")
    text = decode(data)
    document = YamlDocument(shown, text.replace("\t", " ") if text.lstrip()[:1] == "{" else text)
    faults: list[Unreadable] = []
    fields = Fields(document, ("format", "agent", "version", "runs", "metrics", "feedback"), faults)
    fields.check_format()
    fields.require("agent", "Name the agent, such as 'agent: support-bot'.")
    if not fields.has("feedback"):
        fields.require("metrics", f"Give some of: {', '.join(RANGES)}.")
    agent = fold(fields.text("agent"))
    if agent and not AGENT_NAME.fullmatch(agent):
        fields.fault("agent", "'agent' takes up to 60 letters, digits and dashes.")
    metrics = Metrics(
        agent,
        whole_number(fields, "version"),
        whole_number(fields, "runs"),
        read_figures(fields, "metrics"),
        _feedback(fields),
    )
    if faults:
        raise InvalidInput(sorted(faults, key=lambda fault: fault.place))
    return metrics


def _feedback(top: Fields) -> list[Feedback]:
    found, raw = [], top.raw("feedback")
    key = next((typed for typed in as_dict(top.document.data) if fold(typed) == "feedback"), "")
    for index, item in enumerate(as_list(raw)):
        if isinstance(item, str):
            found.append(Feedback(None, item))
        else:
            at = (key, index) if isinstance(raw, list) else (key,)
            fields = Fields(top.document, Feedback._fields, top.faults, at)
            found.append(Feedback(_figure(fields, "rating", "satisfaction"), fields.text("text")))
    return found
