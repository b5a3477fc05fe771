"""What may stand where in a workflow, from GitHub's syntax and context availability tables.

It errs towards accepting: GitHub adds keys, events, permissions and functions often.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple


class Shape(NamedTuple):
    scalar: Literal["", "text", "filled", "boolean", "number"] = ""
    items: "Shape | None" = None  # it may be a list of these
    keys: "Mapping[str, Shape] | None" = None  # it may be a mapping with these keys
    values: "Shape | None" = None  # it may be a mapping whose keys the user chooses
    required: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()  # keys that belong somewhere else
    noun: str = ""  # what a message calls it, where its key does not say
    words: tuple[str, ...] = ()  # the only texts allowed
    names: frozenset[str] = frozenset()  # contexts and functions for expressions, here and below
    unchecked: bool = False


def _with(names: frozenset[str], shape: Shape) -> Shape:
    return shape._replace(names=names)


_EARLY = frozenset(("github", "inputs", "vars"))
_PLANNED = _EARLY | {"needs"}
_LEG = _PLANNED | {"strategy", "matrix"}
_RUNNER = _LEG | {"steps", "job", "runner", "env", "secrets"}
_STEP = _RUNNER | {"hashfiles()"}
_STATUS = frozenset(("always()", "success()", "failure()", "cancelled()"))
PLACED_FUNCTIONS = _STATUS | {"hashfiles()"}

_ANY = Shape(unchecked=True)
_TEXT, _FILLED = Shape("text"), Shape("filled")
_BOOLEAN, _NUMBER = Shape("boolean"), Shape("number")
_TEXTS = Shape("filled", items=_FILLED)
_TABLE = Shape(values=_TEXT)
_PERMISSIONS = Shape(
    "text",
    values=Shape("filled", words=("read", "write", "none")),
    words=("read-all", "write-all", ""),
)
_CONCURRENCY = Shape(
    "text", keys={"group": _FILLED, "cancel-in-progress": _BOOLEAN}, required=("group",)
)
_RUN_DEFAULTS = Shape(keys={"shell": _FILLED, "working-directory": _FILLED})
_CONTAINER = Shape(
    "text",
    keys={
        "image": _TEXT,
        "options": _TEXT,
        "env": _with(_RUNNER, _TABLE),
        "ports": Shape(items=_FILLED),
        "volumes": Shape(items=_FILLED),
        "credentials": _with(_LEG | {"secrets", "env"}, _TABLE),
    },
)

_STEP_KEYS = {
    "id": _FILLED,
    "name": _with(_STEP, _TEXT),
    "if": _with((_STEP | _STATUS) - {"secrets"}, _TEXT),
    "run": _with(_STEP, _TEXT),
    "shell": _FILLED,
    "working-directory": _with(_STEP, _TEXT),
    "uses": _FILLED,
    "with": _with(_STEP, _TABLE),
    "env": _with(_STEP, _TABLE),
    "continue-on-error": _with(_STEP, _BOOLEAN),
    "timeout-minutes": _with(_STEP, _NUMBER),
}
_OF_A_JOB = ("needs", "runs-on", "steps", "strategy", "permissions")
RUN_STEP = Shape(keys=_STEP_KEYS, refused=("uses", "with", *_OF_A_JOB), noun="a step with 'run'")
ACTION_STEP = Shape(
    keys=_STEP_KEYS, refused=("shell", "working-directory", *_OF_A_JOB), noun="a step with 'uses'"
)
OTHER_STEP = Shape(keys=_STEP_KEYS)

_MATRIX = Shape(
    keys=dict.fromkeys(("include", "exclude"), Shape(items=Shape(values=_ANY))),
    values=Shape(items=_ANY),
)
_EVERY_JOB = {
    "name": _with(_LEG, _TEXT),
    "needs": _TEXTS,
    "if": _with(_PLANNED | _STATUS, _TEXT),
    "permissions": _PERMISSIONS,
    "concurrency": _with(_LEG, _CONCURRENCY),
    "strategy": Shape(
        keys={"matrix": _MATRIX, "fail-fast": _BOOLEAN, "max-parallel": _NUMBER},
        refused=("include", "exclude"),
        names=_PLANNED,
    ),
}
_ON_A_RUNNER = {
    "runs-on": _with(_LEG, _TEXTS._replace(keys={"group": _FILLED, "labels": _TEXTS})),
    "steps": Shape(items=_ANY),
    "continue-on-error": _with(_LEG, _BOOLEAN),
    "timeout-minutes": _with(_LEG, _NUMBER),
    "env": _with(_LEG | {"secrets"}, _TABLE),
    "defaults": Shape(
        keys={"run": _with(_LEG | {"env"}, _RUN_DEFAULTS)}, refused=("shell", "working-directory")
    ),
    "environment": Shape(
        "text", keys={"name": _TEXT, "url": _with(_RUNNER, _TEXT)}, required=("name",), names=_LEG
    ),
    "outputs": Shape(values=_with(_RUNNER, _TEXT)),
    "container": _with(_LEG, _CONTAINER),
    "services": Shape(values=_CONTAINER, names=_LEG),
}
_IN_A_CALL = {
    "uses": _FILLED,
    "with": Shape(values=_with(_LEG, _TEXT)),
    "secrets": Shape("filled", values=_with(_LEG | {"secrets"}, _TEXT), words=("inherit",)),
}
RUNNER_JOB = Shape(
    keys=_EVERY_JOB | _ON_A_RUNNER,
    required=("runs-on", "steps"),
    refused=(*_IN_A_CALL, "run", "shell", "working-directory", "matrix", "fail-fast", "on"),
    noun="a job without 'uses'",
)
CALLING_JOB = Shape(
    keys=_EVERY_JOB | _IN_A_CALL, refused=tuple(_ON_A_RUNNER), noun="a job with 'uses'"
)

WORKFLOW = Shape(
    keys={
        "name": _TEXT,
        "run-name": _with(_EARLY, _TEXT),
        "on": _ANY,
        "permissions": _PERMISSIONS,
        "env": _with(_EARLY | {"secrets"}, _TABLE),
        "defaults": Shape(keys={"run": _RUN_DEFAULTS}, refused=("shell", "working-directory")),
        "concurrency": _with(_EARLY, _CONCURRENCY),
        "jobs": Shape(values=Shape(values=_ANY)),
    },
    refused=("if", "needs", "runs-on", "steps", "strategy", "continue-on-error", "timeout-minutes"),
    noun="a workflow",
)
