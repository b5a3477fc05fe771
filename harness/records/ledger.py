"""The ledger: what pull requests broke and waived, agent runs, and how proposals ended.

It lies on the data branch, one JSON file a record, so a repeated write changes nothing and a
damaged file costs only itself. Fields that this release does not know are kept.

To write, give `ledger_files(...)` to `publish.data_branch.update_data_branch`. To change a record,
use `record.model_copy(update=...)` on the one that `read_ledger` gave.
"""

import json
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, ValidationError

from harness.errors import Place, Unreadable
from harness.records.gc_runs import local_data_branch
from harness.repo.tree import Tree
from harness.text.secrets import redact

FOLDER = "ledger"
FORMAT = 1

Name = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]{0,149}$")]
Count = Annotated[int, Field(ge=0)]


class Part(BaseModel):
    model_config = ConfigDict(extra="allow", frozen=True)


class Violation(Part):
    id: str  # the constraint's
    file: str
    line: Count = 1
    message: str = ""
    commit: str = ""  # the head at which it was found
    fixed: bool = False  # gone by the pull request's last run


class Waiver(Part):
    id: str
    file: str
    line: Count = 1
    reason: str = ""


class Tokens(Part):
    input: Count = 0
    output: Count = 0
    cache_read: Count = 0
    cache_write: Count = 0


class AgentRun(Part):
    """`AgentRun.model_validate(record.as_json())` takes the runtime's `RunRecord`."""

    agent: str
    model: str = ""
    prompt: str = ""  # a digest of the prompt in force
    status: str
    reason: str = ""
    steps: Count = 0
    tool_calls: Count = 0
    tool_errors: Count = 0
    seconds: float = Field(default=0, ge=0, allow_inf_nan=False)
    tokens: Tokens = Tokens()
    bad_answers: Count = 0  # malformed or rejected
    adaptation: Count = 0  # the version in force; 0 is none


class Pull(Part):
    """A closed pull request, with what all its runs found."""

    number: int = Field(gt=0)
    closed: AwareDatetime
    merged: bool
    title: str = ""
    url: str = ""
    violations: tuple[Violation, ...] = ()
    waivers: tuple[Waiver, ...] = ()
    runs: tuple[AgentRun, ...] = ()


class Job(Part):
    """The agent runs of one command outside a pull request."""

    id: Name  # unique to that command's run, such as "propose-<run id>-<attempt>"
    at: AwareDatetime
    command: str
    runs: tuple[AgentRun, ...] = ()


class Outcome(Part):
    """Where a published proposal stands. `Proposal.outcome` makes one."""

    id: Name
    kind: str
    # A person closed a "declined" one. The bot itself closed a "withdrawn" one, which may return.
    state: Literal["open", "merged", "declined", "withdrawn"]
    at: AwareDatetime
    title: str = ""
    # With these three, the idea is recognised under another id or in other words.
    subject: str = ""  # the constraint or tool that it is about; empty for a lesson
    wording: tuple[str, ...] = ()  # the lesson, and how each piece of evidence put it
    evidence: tuple[str, ...] = ()  # the key of each piece
    number: int | None = None  # of its pull request or issue
    url: str = ""
    basis: str = ""  # a digest of its evidence and its backtest, which a rewording leaves alone


class Response(Part):
    """What people made of one of an agent's pull requests, issues or comments."""

    id: Name
    agent: str
    at: AwareDatetime  # when the agent's work was shown
    number: int
    title: str = ""
    state: str = ""  # merged or declined; empty while it is open, and for a comment
    up: Count = 0  # thumbs, from people with write access
    down: Count = 0


class Cursor(Part):
    """`reflect --merged` has dealt with every pull request closed before this moment."""

    closed: AwareDatetime


Record = Pull | Job | Outcome | Response | Cursor
_KINDS: dict[str, type[Record]] = {
    "pulls": Pull,
    "jobs": Job,
    "proposals": Outcome,
    "responses": Response,
    "cursor.json": Cursor,
}


class Ledger(NamedTuple):
    pulls: tuple[Pull, ...] = ()  # by number
    jobs: tuple[Job, ...] = ()  # oldest first
    outcomes: tuple[Outcome, ...] = ()  # oldest first
    cursor: Cursor | None = None
    skipped: tuple[Unreadable, ...] = ()  # files that could not be read; do not overwrite them
    responses: tuple[Response, ...] = ()


def load_ledger(root: Path) -> Ledger:
    """From the data branch as this clone has it, with no network. Empty when there is none."""
    return read_ledger(branch) if (branch := local_data_branch(root)) else Ledger()


def read_ledger(branch: Tree) -> Ledger:
    records: list[Record] = []
    skipped: list[Unreadable] = []
    for path in branch.under(FOLDER):
        if path.endswith(".json") and (kind := _KINDS.get(path.split("/")[1])):
            try:
                records.append(_parse(path, branch.read(path) or "", kind))
            except Unreadable as fault:
                skipped.append(fault)
    return Ledger(
        tuple(sorted((r for r in records if isinstance(r, Pull)), key=lambda r: r.number)),
        tuple(sorted((r for r in records if isinstance(r, Job)), key=lambda r: r.at)),
        tuple(sorted((r for r in records if isinstance(r, Outcome)), key=lambda r: r.at)),
        next((r for r in records if isinstance(r, Cursor)), None),
        tuple(skipped),
        tuple(r for r in records if isinstance(r, Response)),
    )


def _parse(path: str, text: str, kind: type[Record]) -> Record:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        place = Place(path, getattr(error, "lineno", 1))
        raise Unreadable(place, f"it is not valid JSON: {getattr(error, 'msg', error)}") from None
    if not isinstance(data, dict) or data.pop("format", None) != FORMAT:
        raise Unreadable(Place(path), f'this release reads only "format": {FORMAT}')
    try:
        record = kind.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        cause = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
        raise Unreadable(Place(path), cause) from None
    if record_path(record) != path:
        raise Unreadable(Place(path), f"its content belongs in {record_path(record)}")
    return record


def record_path(record: Record) -> str:
    if isinstance(record, Cursor):
        return f"{FOLDER}/cursor.json"
    if isinstance(record, Pull):
        return f"{FOLDER}/pulls/{record.number}.json"
    folder = next(name for name, kind in _KINDS.items() if isinstance(record, kind))
    return f"{FOLDER}/{folder}/{record.id}.json"


def ledger_files(*records: Record) -> dict[str, str]:
    """Each record's path and text, without secrets."""
    return {record_path(record): _render(record) for record in records}


def _render(record: Record) -> str:
    data = {"format": FORMAT, **_without_secrets(record.model_dump())}
    if "id" in type(record).model_fields:
        data["id"] = record.model_dump()["id"]  # it must go on matching the file's name
    return json.dumps(data, indent=1, default=lambda moment: moment.isoformat()) + "\n"


def _without_secrets(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_secrets(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_without_secrets, value))
    return redact(value, guess=False) if isinstance(value, str) else value
