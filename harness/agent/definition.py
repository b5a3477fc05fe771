"""What makes an agent: a folder of Markdown under `prompts/`, and one of these."""

from dataclasses import dataclass
from typing import Generic

from harness.agent.budget import Budget
from harness.agent.outcome import T
from harness.agent.permissions import Rule

READ_TOOLS = ("read", "grep", "glob", "list")
ALL_TOOLS = (*READ_TOOLS, "edit", "write", "run", "todo", "task")
READ_ANYTHING = Rule("allow", "read", ("**",))


@dataclass(frozen=True)
class Agent(Generic[T]):
    name: str  # its folder
    answer: type[T]  # `str`, or a pydantic model that its answer must fit
    tools: tuple[str, ...] = ()
    rules: tuple[Rule, ...] = (READ_ANYTHING,)
    budget: Budget = Budget(steps=20)  # noqa: RUF009 (immutable)
    retries: int = 2  # how often a malformed or rejected answer is sent back
    reply_tokens: int = 16_000  # thinking counts
    small: bool = False  # use the small model
