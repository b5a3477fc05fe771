"""Every route from a workflow's trigger, a local hook or a typed command to what it runs."""

import re
from collections.abc import Callable
from functools import partial

from harness.errors import Place, Unreadable
from harness.formats.documents import YamlDocument, as_dict, read_yaml
from harness.repo.tree import Tree
from harness.trace import bugs
from harness.trace.context import Context
from harness.trace.dispatch import new_context
from harness.trace.exploration import Exploration
from harness.trace.replay import Note, Replay, TooLong, World, unfollowed
from harness.trace.routes import Route
from harness.trace.workflow.expressions import Open
from harness.trace.workflow.jobs import Workflow
from harness.trace.workflow.scope import Scope, Session
from harness.trace.workflow.triggers import Trigger, github_context, triggers
from harness.trace.workflow.validity import require_valid, unstartable

MAX_STEPS = 20_000  # in one workflow, over all its jobs, legs and actions
WORKFLOWS = ".github/workflows"


def is_workflow(path: str) -> bool:
    return bool(re.fullmatch(r"\.github/workflows/[^/]+\.ya?ml", path))


class Trace:
    def __init__(self, tree: Tree, branch: str, required: frozenset[str] | None = None) -> None:
        self.tree, self.required = tree, required
        self._session = Session(tree, branch, required)
        for path in filter(is_workflow, tree.under(WORKFLOWS)):
            routes, jobs = len(self._session.routes), len(self._session.jobs)
            try:
                self._workflow(path)
            except (TooLong, RecursionError):
                why = f"it expands to more than {MAX_STEPS:,} steps"
                self._refuse(Unreadable(Place(path), why))
            except Unreadable as error:
                self._refuse(error)
            except Exception as error:
                del self._session.routes[routes:], self._session.jobs[jobs:]
                self._refuse(Unreadable(Place(path), bugs.described(error)))
        self.routes = self._session.routes
        self.jobs = self._session.jobs
        self.remotes = self._session.remotes
        self.problems = [*self._session.problems, *map(str, self.remotes.failures.values())]
        self._hooks: dict[str, list[Route]] = {}

    def _refuse(self, error: Unreadable) -> None:
        self._session.problems[str(error)] = None
        self._session.routes.append(Route(unfollowed((error.place,), f"{error}.")))

    def _workflow(self, path: str) -> None:
        session = self._session
        document = read_yaml(self.tree, path)
        if not document or document.data is None:
            return
        if not as_dict(document.get("jobs")):
            raise Unreadable(document.place("jobs"), "it has no jobs")
        found = triggers(document, session.branch)
        # One that pull requests do not start enforces nothing, valid or not.
        if not found or found[0].off:
            self._start(document, found)
        elif note := unstartable(document):
            self._start(document, [found[0]._replace(off=note)])
        else:
            first = len(session.routes)
            try:
                self._start(document, found)
            finally:
                self._validate(document, session.routes[first:])

    def _validate(self, document: YamlDocument, routes: list[Route]) -> None:
        """What would be enforced is `unknown`, not drift: GitHub's rules loosen now and then."""
        try:
            require_valid(self.tree, document, self._session.remotes.references)
        except Unreadable as error:
            self._session.problems[str(error)] = None
            for route in routes:
                route.rejected = Note(error.place, f"{error}.", f"Repair {error.place}.", "opaque")

    def _start(self, document: YamlDocument, found: list[Trigger]) -> None:
        session = self._session
        session.budget, session.event_mattered = MAX_STEPS, True
        for trigger in found:
            # A second trigger adds something only where the first left a job or a file out.
            if not session.event_mattered:
                break
            session.event_mattered = bool(trigger.paths) or trigger.event == "pull_request_target"
            contexts = {
                "github": github_context(trigger, session.branch),
                "inputs": Open() if trigger.off else {},
                "secrets": Open(),
            }
            scope = Scope(document, trigger, contexts, (trigger.place,), trigger.off)
            Workflow(session, scope._replace(assumptions=trigger.assumptions).entering(document))

    def follow(
        self, run: Callable[[Context], int], place: Place, *, thorough: bool = True
    ) -> Exploration:
        """Explore something that runs outside any workflow."""

        def program(replay: Replay) -> int:
            try:
                return run(new_context(self.tree, replay, (place,)))
            except Unreadable as error:
                return new_context(self.tree, replay, (error.place,)).opaque(f"{error}.")

        return Exploration(program, World(), place, thorough=thorough)

    def command(self, script: str, place: Place) -> Exploration:
        run = partial(Context.shell, script=script, place=place, options="-e", lines=False)
        return self.follow(run, place)

    def hooks(self, scope: str) -> list[Route]:
        """What runs on a developer's machine at that moment."""
        from harness.trace.hooks import local_hooks

        if scope not in self._hooks:
            self._hooks[scope] = []
            for hook in local_hooks(self.tree):
                if hook.scope != scope:
                    continue
                exploration = self.follow(hook.run, hook.place)
                for command in exploration.commands.values():
                    route = Route(command, exploration)
                    route.conditions = (
                        f"The {hook.name} hook is local: it runs only where it is installed, "
                        "and it can be skipped.",
                    )
                    self._hooks[scope].append(route)
        return self._hooks[scope]
