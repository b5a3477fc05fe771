"""Read, edit and write one file."""

from pydantic import Field

from harness.agent.conversation import clip
from harness.agent.tools.base import IS_DATA, Context, Tool
from harness.agent.workspace import ToolError
from harness.repo.tree import decode

MAX_LINE = 2000
MAX_PAGE = 20_000
_CHECK_IT = "A change is not done until you have checked it. Keep your todo list current."


class Read(Tool):
    """Read a text file. Each line comes after its number and a tab."""

    reminder = IS_DATA
    path: str = Field(description="From the repository's root.")
    start: int = Field(1, ge=1, description="The first line to show.")
    lines: int = Field(400, ge=1)

    def use(self, context: Context) -> str:
        path = context.workspace.permit("read", self.path)
        text = decode(context.workspace.content(path))
        if "\0" in text:
            raise ToolError(f"{path} is a binary file.")
        lines = text.removesuffix("\n").split("\n")
        if self.start > len(lines):
            raise ToolError(f"{path} has only {len(lines)} lines.")
        shown, size = list[str](), 0
        for number, line in enumerate(lines[self.start - 1 :], self.start):
            if len(shown) == self.lines or size > MAX_PAGE:
                shown.append(f"[{len(lines)} lines in all; go on with start={number}]")
                break
            shown.append(f"{number}\t{clip(line, MAX_LINE)}")
            size += len(shown[-1])
        return "\n".join(shown)


class Edit(Tool):
    """Replace text in a file. `old` must match exactly once, without line numbers."""

    reminder = _CHECK_IT
    path: str
    old: str = Field(min_length=1)
    new: str

    def use(self, context: Context) -> str:
        workspace = context.workspace
        with workspace.lock:
            path = workspace.permit("write", self.path)
            data, old, new = workspace.content(path), self.old.encode(), self.new.encode()
            # The model sees LF line ends; the file keeps its own.
            if b"\r\n" in data and b"\r" not in old + new and (b"\n" not in old or old not in data):
                old, new = old.replace(b"\n", b"\r\n"), new.replace(b"\n", b"\r\n")
            if old not in data:
                raise ToolError(f"`old` is not in {path}. Read the file and copy the text exactly.")
            if data.find(old) != data.rfind(old):
                raise ToolError(f"`old` is in {path} more than once. Add surrounding lines to it.")
            workspace.write(path, data.replace(old, new))
        return f"Edited {path}."


class Write(Tool):
    """Create a file, or replace all of one. Prefer edit for a file that exists."""

    reminder = _CHECK_IT
    path: str
    content: str

    def use(self, context: Context) -> str:
        with context.workspace.lock:
            path = context.workspace.permit("write", self.path)
            context.workspace.write(path, self.content.encode())
        return f"Wrote {path}."
