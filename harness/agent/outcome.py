"""How a run ends."""

from dataclasses import asdict, dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

T = TypeVar("T")

Status = Literal[
    "running",  # only in the transcript of a run that was killed
    "done",
    # A budget ran out.
    "step-limit",
    "token-limit",
    "time-limit",
    # The model gave no usable answer.
    "rejected",
    "malformed",
    "cut-off",
    "refusal",
    "too-long",
    # The endpoint gave none.
    "no-key",
    "unauthorized",
    "rate-limited",
    "overloaded",
    "timeout",
    "unreachable",
    "api-error",
]
# These say something about the agent's prompt, and not about the endpoint.
OWN_FAULT = ("malformed", "rejected", "cut-off", "step-limit")
# The endpoint may get over one of these, so the call is worth another attempt.
TRANSIENT = ("rate-limited", "overloaded", "timeout", "unreachable")
# After one of these, a session's later runs would end in the same way.
SESSION_OVER = ("token-limit", "time-limit", "no-key", "unauthorized", *TRANSIENT)


class Stop(Exception):
    """Ends a run with a named status."""

    def __init__(self, status: Status, reason: str) -> None:
        super().__init__(reason)
        self.status = status
        self.reason = reason


class Refused(Stop):
    """The API will go on refusing until a person mends the key, the balance or the model's name."""


class Usage(NamedTuple):
    """Tokens. `input` leaves out what was read from the prompt cache or written to it."""

    input: int = 0
    output: int = 0
    cache_read: int = 0
    cache_write: int = 0

    def plus(self, other: "Usage") -> "Usage":
        return Usage(*(a + b for a, b in zip(self, other, strict=True)))


@dataclass
class RunRecord:
    """One run's figures, for the ledger. They include its sub-agents and summaries."""

    agent: str
    model: str
    prompt: str = ""  # a digest of the prompt and skills in force
    status: Status = "running"
    reason: str = ""
    steps: int = 0
    tool_calls: int = 0
    tool_errors: int = 0
    seconds: float = 0
    tokens: Usage = Usage()  # noqa: RUF009 (immutable)
    bad_answers: int = 0  # malformed or rejected
    adaptation: int = 0  # the version in force; 0 is none

    def as_json(self) -> dict[str, Any]:
        return {**asdict(self), "tokens": self.tokens._asdict()}


@dataclass(frozen=True)
class Outcome(Generic[T]):
    answer: T | None  # None unless the status is "done"; then `record.reason` says why
    record: RunRecord
    read: frozenset[str]  # the files that it opened
