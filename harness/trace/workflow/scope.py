"""Where in a workflow the simulation stands, and how an `if:` changes that."""

import re
from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from harness.errors import Place
from harness.formats.documents import Document, Key, as_dict
from harness.formats.remedy import RemoveKey
from harness.repo.fetched import origin
from harness.repo.tree import Tree
from harness.text.regex import lazy
from harness.trace.exploration import Exploration
from harness.trace.replay import Note, shown
from harness.trace.routes import Route, TracedJob
from harness.trace.workflow import authors
from harness.trace.workflow.expressions import UNKNOWN, Open, condition, interpolate, text
from harness.trace.workflow.remote import Remotes
from harness.trace.workflow.triggers import Trigger

_STATUS_CALL = lazy(r"\b(success|failure|always|cancelled)\s*\(", re.I)
_ORDINARY = lazy(r"draft|labels|actor|\.title|\.body|head_ref|head\.ref|\.login|\.message")


class Session:
    """What the simulation of every workflow in one tree shares."""

    def __init__(self, tree: Tree, branch: str, required: frozenset[str] | None) -> None:
        self.tree = tree
        self.branch = branch
        self.required = required
        self.remotes = Remotes(tree)
        self.routes: list[Route] = []
        self.jobs: list[TracedJob] = []
        self.problems: dict[str, None] = {}
        self.explored: dict[Hashable, Exploration] = {}
        self.budget = 0  # the steps left for the workflow at hand
        self.event_mattered = False  # an `if:` was false because of the event


class Scope(NamedTuple):
    document: Document
    trigger: Trigger
    contexts: Mapping[str, Any]
    chain: tuple[Place, ...]
    off: Note | None = None
    assumptions: tuple[str, ...] = ()
    callers: tuple[str, ...] = ()  # the workflows and actions being followed, against cycles
    restricted: str = ""  # see Route.restricted
    groups: Mapping[str, Place] = {}  # the concurrency groups that the run holds here

    def having(self, **contexts: Any) -> "Scope":
        return self._replace(contexts={**self.contexts, **contexts})

    def via(self, *keys: Key) -> "Scope":
        return self._replace(chain=(*self.chain, self.document.place(*keys)))

    def entering(self, document: Document) -> "Scope":
        """Inside a reusable workflow or a composite action."""
        return self._replace(document=document, callers=(*self.callers, document.path))

    def outputs(self, *keys: Key) -> dict[str, Any]:
        """What such a workflow or action hands back, by its declarations at `keys`."""
        declared = as_dict(self.document.get(*keys))
        return {name: self.value(as_dict(spec).get("value")) for name, spec in declared.items()}

    def value(self, raw: Any) -> Any:
        return interpolate(raw, self.contexts)

    def strings(self, raw: Any) -> dict[str, str]:
        return {key: text(value) for key, value in as_dict(self.value(raw)).items()}

    def with_env(self, raw: Any) -> "Scope":
        return self.having(env={**self.contexts["env"], **self.strings(raw)}) if raw else self


def decide(
    session: Session, scope: Scope, keys: tuple[Key, ...], *, success: bool, failure: bool
) -> tuple[Scope, bool | None]:
    """Whether its `if:` lets a job or step run. `success` and `failure` are of what came before."""
    raw = scope.document.get(*keys, "if")
    if raw is None or raw == "":
        return scope, success
    contexts = {**scope.contexts, "success()": success, "failure()": failure}
    if not success and not _STATUS_CALL.search(str(raw)):
        return scope, False
    runs = condition(raw, contexts)
    if scope.off:
        return scope, runs
    place = scope.document.place(*keys, "if")
    source = shown(re.sub(r"^\s*\$\{\{|\}\}\s*$", "", text(raw)))
    if runs is False:
        note = _why_false(scope._replace(contexts=contexts), (*keys, "if"), source)
        session.event_mattered |= note.cause == "not-on-pr"
        return scope._replace(off=note), False
    if runs is None and authors.needs_rights(scope.document, keys, text(raw)):
        why = f"`if: {source}` depends on the author's rights, so some pull requests skip it."
        fix = "Run the check in a job that every pull request starts."
        return scope._replace(off=Note(place, why, fix, "not-on-pr")), False
    if authors.skips_forks(raw, contexts):
        scope = scope._replace(restricted=f"Pull requests from forks skip it ({place}).")
    if runs is None or _ORDINARY.search(source):
        assumed = f"At run time, `{source}` holds ({place})."
        scope = scope._replace(assumptions=(*scope.assumptions, assumed))
    return scope, runs


def _why_false(scope: Scope, keys: tuple[Key, ...], source: str) -> Note:
    raw, place = scope.document.get(*keys), scope.document.place(*keys)
    say = f"Remove or correct the condition at {place}."
    any_event = {**scope.contexts, "github": Open()}
    any_inputs = {**any_event, "inputs": UNKNOWN}
    # A called file's inputs are its caller's choice; a workflow's own depend on the event.
    if condition(raw, any_event if scope.callers[1:] else any_inputs) is not False:
        why = f"`if: {source}` is false on an ordinary pull request."
        return Note(place, why, say, "not-on-pr")
    if condition(raw, any_inputs) is not False:
        calls = (hop for hop in reversed(scope.chain) if hop.file != place.file)
        call = next((hop for hop in calls if not origin(hop.file)), place)
        why = f"`if: {source}` is false with the inputs that it is given."
        return Note(place, why, f"Change the inputs of the call at {call}.", "never-runs")
    fix = RemoveKey(place.file, keys, say) if re.match(r"false\b", source) else say
    return Note(place, f"`if: {source}` is never true.", fix, "never-runs")
