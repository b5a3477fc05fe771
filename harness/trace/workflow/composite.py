"""Find the composite action that a step uses, in this repository or in another."""

from collections.abc import Mapping
from typing import NamedTuple

from harness.errors import Unreadable
from harness.formats.documents import Document, as_dict, read_yaml
from harness.repo.tree import join
from harness.trace.workflow import programs
from harness.trace.workflow.expressions import Open
from harness.trace.workflow.remote import Reference, beside, why_unread
from harness.trace.workflow.scope import Scope, Session


class Unfollowed(NamedTuple):
    """The arguments of `Context.opaque`."""

    why: str
    mentions: str | None = None


def is_local(uses: str) -> bool:
    return uses.startswith(("./", "$/")) or uses == "."


def local_action(
    session: Session, scope: Scope, uses: str, inputs: Mapping[str, str], copies: list[str]
) -> Document | Unfollowed:
    """`./` starts at the workspace, with its `copies`; `$/` at the repository of the file."""
    copy = next((each + "/" for each in copies if uses[2:].startswith(each + "/")), "")
    folder = join("", uses[2:].removeprefix(copy)) or ""
    found = _read(session, beside(scope.document.path, folder) if uses[0] == "$" else folder)
    if not found:
        return Unfollowed(f"The action {uses} is not in the repository.")
    if isinstance(found, Document) and not _is_composite(found):
        return Unfollowed(_no_steps(uses), programs.hints(uses, [found.text, *inputs.values()]))
    return found


def remote_action(
    session: Session, uses: str, inputs: Mapping[str, str], reference: Reference
) -> Document | Unfollowed:
    name = uses.partition("@")[0].lower()
    mentions = programs.hints(name, inputs.values())
    if not reference.path:
        return Unfollowed(why_unread(f"The action {name}", reference), mentions)
    found = _read(session, reference.path)
    if not found or (isinstance(found, Document) and not _is_composite(found)):
        return Unfollowed(_no_steps(name), mentions)
    return found


def entered(scope: Scope, action: Document, inputs: dict[str, str]) -> Scope:
    declared = as_dict(action.get("inputs"))
    defaults = {name.lower(): as_dict(spec).get("default") for name, spec in declared.items()}
    folder = action.path.rpartition("/")[0]
    github = Open(scope.contexts["github"], action_path="//" + (folder or "."))
    return scope.entering(action).having(inputs=scope.strings(defaults) | inputs, github=github)


def _read(session: Session, folder: str) -> Document | Unfollowed | None:
    stem = join(folder, "action")
    try:
        return read_yaml(session.tree, f"{stem}.yml") or read_yaml(session.tree, f"{stem}.yaml")
    except Unreadable as error:
        session.problems[str(error)] = None
        return Unfollowed(f"{error}.")


def _is_composite(action: Document) -> bool:
    return bool(action.get("runs", "using") == "composite")


def _no_steps(name: str) -> str:
    return f"The action {name} is a program or a container, which is not followed."
