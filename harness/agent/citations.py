"""Code checks what a model cites."""

from pydantic import BaseModel, Field

from harness.errors import Place
from harness.git.tree import Tree

MIN_QUOTE = 4


class Citation(BaseModel):
    file: str = Field(description="The path from the repository's root.")
    line: int
    quote: str = Field(description="Text copied exactly from that one line.")

    @property
    def place(self) -> Place:
        return Place(self.file.removeprefix("./"), self.line)

    def stands_in(self, tree: Tree) -> bool:
        return quotes(self.quote, tree.line(self.place))


def quotes(quote: str, line: str) -> bool:
    """Whether the quote is the line or a real part of it. Spacing does not matter."""
    part, whole = " ".join(quote.split()), " ".join(line.split())
    return bool(part) and part in whole and len(part) >= min(MIN_QUOTE, len(whole))
