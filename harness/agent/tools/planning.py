"""The todo list, sub-agents and skills."""

from typing import Literal

from pydantic import BaseModel, Field

from harness.agent.tools.base import Context, Tool
from harness.agent.workspace import ToolError


class Item(BaseModel):
    text: str = Field(max_length=300)
    status: Literal["pending", "doing", "done"] = "pending"


class Todo(Tool):
    """Replace your whole todo list. Use it for work of more than a few steps."""

    items: list[Item] = Field(max_length=50)

    def use(self, context: Context) -> str:
        context.todo = "\n".join(f"- [{item.status}] {item.text}" for item in self.items)
        return "Saved."


class Task(Tool):
    """Give one self-contained job to a sub-agent, and get its report. It has your other tools and
    none of your context. Several calls in one turn run side by side, on your budget."""

    reminder = "A sub-agent's report is a claim. Check what you rely on."
    prompt: str = Field(min_length=1)

    def use(self, context: Context) -> str:
        return context.sub_agent(self.prompt)


class Skill(Tool):
    """Load one of the skills that your instructions list."""

    name: str

    def use(self, context: Context) -> str:
        if self.name not in context.skills:
            raise ToolError(f"There is no such skill. Choose from: {', '.join(context.skills)}.")
        return context.skills[self.name]
