"""Code checks what a model cites."""

from collections.abc import Iterable

from pydantic import BaseModel, Field

from harness.agent.permissions import Gate
from harness.errors import Place, Unreadable
from harness.repo.tree import Tree

MIN_QUOTE = 4


class Citation(BaseModel):
    file: str = Field(description="The path from the repository's root.")
    line: int
    quote: str = Field(description="Text copied exactly from that one line.")

    @property
    def place(self) -> Place:
        return Place(self.file.removeprefix("./"), self.line)

    def stands_in(self, tree: Tree, gate: Gate) -> bool:
        """A cited line gets shown, so it must be one that the agent may read."""
        try:
            readable = gate.readable(self.place.file, tree.resolve(self.place.file))
        except Unreadable:
            return False
        return readable and quotes(self.quote, tree.line(self.place))


def misquoted(citations: Iterable[Citation], tree: Tree, gate: Gate) -> str | None:
    """What to tell the model, unless every citation stands."""
    wrong = [str(each.place) for each in citations if not each.stands_in(tree, gate)]
    return f"The quoted text is not at {', '.join(wrong)}." if wrong else None


def quotes(quote: str, line: str) -> bool:
    """Whether the quote is the line or a real part of it. Spacing does not matter."""
    part, whole = " ".join(quote.split()), " ".join(line.split())
    return bool(part) and part in whole and len(part) >= min(MIN_QUOTE, len(whole))
