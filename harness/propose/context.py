"""What the makers of proposals share in one run."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from harness.agent.access import no_key
from harness.audit.model import Verdict
from harness.audit.run import assessor_for
from harness.audit.verdicts import verdict_of
from harness.errors import Place
from harness.formats.house_style import restyled
from harness.propose.changes import exact_text
from harness.propose.proposal import MAX_ID_CHARS, Changes, digest
from harness.records.constraint_files import load_constraints
from harness.records.constraint_writer import constraint_path, edit_constraint, render_constraint
from harness.records.constraints import SCOPES, Constraint
from harness.records.harness_md import harness_file
from harness.records.settings import Settings, load_settings
from harness.repo.overlay import Overlay
from harness.repo.scratch import ScratchCopy
from harness.repo.tree import Tree
from harness.report.harness_md import is_rendered, render_harness

if TYPE_CHECKING:
    from harness.agent.session import Session


class ProposalContext(NamedTuple):
    tree: Tree
    constraints: Sequence[Constraint]
    settings: Settings
    scratch: ScratchCopy
    session: "Session | None"  # None without credentials

    def declaring(self, new: Constraint) -> dict[str, str | None]:
        """The change that declares it. An entry of HARNESS.md gets a file, which wins over it."""
        old = next((c for c in self.constraints if c.id == new.id), None)
        if old and not old.from_markdown:
            text = exact_text(self.tree, old.place.file)
            return {old.place.file: edit_constraint(text, old, new)}
        return {constraint_path(new.id): render_constraint(in_own_file(new))}

    def named(self, new: Constraint, name: str) -> Constraint:
        return named(new, name, self.constraints)


def named(new: Constraint, name: str, taken: Sequence[Constraint]) -> Constraint:
    """Under that id, or a near one if another constraint has it."""
    name = name[:MAX_ID_CHARS].strip("-") or digest(new.rule)
    if any(constraint.id.lower() == name for constraint in taken):
        name += f"-{digest(new.rule, *new.paths * bool(new.written_in))[:4]}"
    return new._replace(id=name, place=Place(constraint_path(name)))


def with_harness_md(tree: Tree, changes: Changes) -> Changes:
    """With HARNESS.md brought along, where `harness sync` keeps it, and YAML in house style."""
    changes = {
        name: restyled(tree, name, text) if text and name.startswith("constraints/") else text
        for name, text in changes.items()
    }
    path = harness_file(tree)
    touched = any(name.startswith("constraints/") for name in changes)
    if not (path and touched and is_rendered(tree)):
        return changes
    edited = Overlay(tree, changes)
    before = exact_text(edited, path)
    after = render_harness(before, edited, load_constraints(edited), path)
    return {**changes, tree.resolve(path): after} if after != before else changes


@contextlib.contextmanager
def open_context(tree: Tree) -> Iterator[ProposalContext]:
    constraints, settings = load_constraints(tree), load_settings(tree)
    with ScratchCopy(tree, for_changes=True) as scratch, contextlib.ExitStack() as cleanup:
        session = None
        if not no_key():
            from harness.agent.session import Session

            session = cleanup.enter_context(Session(tree, settings))
        yield ProposalContext(tree, constraints, settings, scratch, session)


def in_own_file(constraint: Constraint) -> Constraint:
    """HARNESS.md allows prose for a tool and any word for a scope. A file does not."""
    if not constraint.from_markdown:
        return constraint
    scope = tuple(scope for scope in constraint.scope if scope in SCOPES) or ("pr",)
    return constraint._replace(place=Place(constraint_path(constraint.id)), scope=scope, tool="")


def judge(tree: Tree, constraint: Constraint) -> Verdict:
    assessor = assessor_for(tree)
    return verdict_of(constraint, assessor.assess(constraint), assessor.trace)
