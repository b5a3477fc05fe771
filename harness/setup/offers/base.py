"""An offer, and what its sources share."""

from collections.abc import Callable, Collection, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from harness.agent.access import no_key
from harness.repo.tree import Tree
from harness.repo.write import Original
from harness.report.harness_md import read_harness
from harness.report.sections import has_placeholder, has_text
from harness.setup.install_source import Source, install_source
from harness.setup.plan import Plan

if TYPE_CHECKING:
    from harness.setup.drafts import Draft

Ask = Callable[[str, str], str]  # a question and its default give the answer


class Offer(NamedTuple):
    summary: str
    files: Mapping[str, bytes]  # the whole new content of each
    details: tuple[str, ...] = ()  # the evidence, for a person who is asked
    refine: Callable[[Ask], "Offer"] | None = None  # raises HarnessError for a bad answer
    sign: str = ""  # where it adds a part to its first file, a text by which that part is known


class Written(NamedTuple):
    """What `harness rules` makes of the instruction files."""

    has_some: bool = False  # a program could check at least one
    needs_hook: bool = False  # a check on an agent's tool calls is ready
    has_more: bool = False  # several firm rules have no check


class Setup:
    """One run of `init`. A source is resumed after each offer, and `tree` then reflects it."""

    def __init__(self, tree: Tree, features: Collection[str], source: str | None = None) -> None:
        self.plan = Plan(tree)
        self.features = features
        self.notes: list[str] = []  # what the user must be told at the end
        self.written = Written()
        self.restore = False  # whether to offer again what a person took out
        self._source = source

    @property
    def tree(self) -> Tree:
        return self.plan.tree

    def edited(self, path: str, edit: Callable[[str], str]) -> dict[str, bytes]:
        """A file with its text changed, in its own encoding."""
        original = Original.decode(self.tree.read_bytes(path) or b"")
        return {path: original.encode(edit(original.text))}

    def was_left_out(self, feature: str) -> bool:
        return has_placeholder(self.plan.original, feature)

    @cached_property
    def source(self) -> Source:
        return install_source(self.tree.root, self._source)

    @cached_property
    def writes_context(self) -> bool:
        """Once Context has any text, it is the team's."""
        written = has_text(read_harness(self.plan.original)[1].text, "Context")
        return "context" in self.features and not written

    @cached_property
    def draft(self) -> "Draft | None":
        """The model is asked once in a repository's life, so that a second run adds nothing."""
        if not self.writes_context:
            return None
        draft, why = None, no_key()
        if not why:
            from harness.setup.drafts import draft_context  # slow to import

            draft = draft_context(self.plan.original)
            why = draft.not_evaluated
        if why:
            self.notes.append(f"No agent drafted from the documents: {why}.")
        return draft
