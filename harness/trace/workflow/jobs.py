"""The jobs of one workflow: `needs`, matrices, reusable workflows and job-level tolerance."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from harness.errors import Unreadable
from harness.formats.documents import as_dict, as_list, read_yaml
from harness.tools.base import COMPUTED
from harness.trace.replay import Note, blame_key, unfollowed
from harness.trace.routes import Gate, Route, TracedJob
from harness.trace.workflow import concurrency, machine, matrix
from harness.trace.workflow.composite import is_local
from harness.trace.workflow.expressions import Open, text, truth
from harness.trace.workflow.needs import in_order, needs_of
from harness.trace.workflow.remote import called_path, why_unread
from harness.trace.workflow.scope import Scope, Session, decide
from harness.trace.workflow.steps import Job, Pass

MAX_WORKFLOW_DEPTH = 10  # GitHub's own limit
RESERVED_STEPS = 4_000  # of a workflow's budget, for the first leg of each remaining job
_EMPTY = {"string": "", "boolean": False, "number": 0}


class Workflow:
    def __init__(
        self, session: Session, scope: Scope, caller: "tuple[Workflow, str, str] | None" = None
    ) -> None:
        """`caller` is the calling workflow, with the id and the check name of its job."""
        self._session = session
        self._scope = concurrency.holding(scope).having(env={}).with_env(scope.document.get("env"))
        self._caller = caller
        jobs = as_dict(scope.document.get("jobs"))
        self._jobs = {name: job for name, job in jobs.items() if isinstance(job, dict)}
        self._needs = needs_of(self._jobs)
        self._passes: dict[str, list[tuple[str, Pass]]] = {name: [] for name in self._jobs}
        self._started: dict[str, Scope] = {}  # whether each job is off, and what it assumes
        self._refused: dict[str, Note | None] = {}  # a matrix of the job's, or of one that it needs
        self.results: dict[str, dict[str, Any]] = {}
        for name in dict.fromkeys([*in_order(self._needs), *self._jobs]):
            self._job(name)

    def _upstream(self, name: str) -> list[str]:
        """`success()` and `failure()` look at all of these, past a job with `if: always()` too."""
        found = list(self._needs[name])
        for job in found:
            found += [need for need in self._needs.get(job, ()) if need not in found]
        return found

    def _start(self, name: str, results: dict[str, dict[str, Any]]) -> tuple[Scope, bool | None]:
        needs = {need: results.get(need, {"result": "skipped"}) for need in self._needs[name]}
        outcomes = {results.get(job, {}).get("result", "skipped") for job in self._upstream(name)}
        scope = self._scope.having(needs=needs).via("jobs", name)
        success, failure = outcomes <= {"success"}, "failure" in outcomes
        return decide(self._session, scope, ("jobs", name), success=success, failure=failure)

    def _job(self, name: str) -> None:
        job = self._jobs[name]
        scope, runs = self._start(name, self.results)
        if runs is False and not scope.off:
            scope = scope._replace(off=self._blocked(name))
        if not re.search(r"always|cancelled", text(job.get("if"))):
            needed = [self._started[need] for need in self._needs[name] if need in self._started]
            assumed = (text for each in (*needed, scope) for text in each.assumptions)
            restricted = max(each.restricted for each in (*needed, scope))
            scope = scope._replace(assumptions=tuple(dict.fromkeys(assumed)), restricted=restricted)
        scope = concurrency.holding(scope, "jobs", name)
        runs = False if scope.off else runs
        self._started[name] = scope
        scope, legs, refused = self._legs(scope, name)
        refusals = (refused, *map(self._refused.get, self._needs[name]))
        self._refused[name] = next(filter(None, refusals), None)
        outputs: dict[str, Any] = {}
        first = len(self._session.routes)
        for leg in self._affordable(scope, name, legs):
            start = len(self._session.routes)
            title = self._title(leg, name)
            made = self._call(leg, name, title) if "uses" in job else self._run(leg, name, title)
            if type(made) is dict:  # what the legs do not agree on is known only at run time
                made = {k: v if outputs.get(k, v) == v else COMPUTED for k, v in made.items()}
            outputs = made
            for route in self._session.routes[start:]:
                if not route.job:
                    route.job, route.required = title, partial(self._required, name, title)
        if runs is False and not self._scope.off:
            self.results[name] = {"result": "skipped", "outputs": {}}
        else:
            self.results[name] = {"result": "success", "outputs": outputs}
        place, routes = scope.document.place("jobs", name), self._session.routes[first:]
        for route in routes:
            route.rejected = route.rejected or self._refused[name]
        later = partial(self._fails_later, name)
        self._session.jobs.append(TracedJob(name, place, legs, routes, self._upstream(name), later))

    def _legs(self, scope: Scope, name: str) -> tuple[Scope, list[Any], Note | None]:
        """With the reason, if any, why GitHub would refuse them."""
        keys = ("jobs", name, "strategy", "matrix")
        place = scope.document.place(*keys)
        try:
            legs = matrix.legs(scope.value(scope.document.get(*keys)), place)
        except Unreadable as error:
            self._session.problems[str(error)] = None
            return scope, [Open()], Note(place, f"{error}.", f"Repair {place}.", "opaque")
        if legs or scope.off:
            return scope, legs, None
        why, fix = "The matrix has no job left.", f"Correct the matrix at {place}."
        return scope._replace(off=Note(place, why, fix, "never-runs")), [Open()], None

    def _affordable(self, scope: Scope, name: str, legs: list[Any]) -> Iterator[Scope]:
        """The legs to follow. One large matrix must not use up the steps of the other jobs."""
        job, session = self._jobs[name], self._session
        wanted = matrix.distinct(scope, job, legs)
        if len(wanted) * len(as_list(job.get("steps"))) > session.budget - RESERVED_STEPS:
            wanted = matrix.most_varied_first(job, wanted)
        for done, leg in enumerate(wanted):
            if done and session.budget < RESERVED_STEPS:
                why = f"Only {done} of the matrix's {len(wanted)} different jobs were followed."
                self._opaque(scope.via("jobs", name, "strategy", "matrix"), why)
                return
            yield leg

    def _blocked(self, name: str) -> Note:
        results = {job: result["result"] for job, result in self.results.items()}
        need = next(job for job in self._upstream(name) if results.get(job) != "success")
        if need in self._started and (skipped := self._started[need].off):
            return skipped._replace(why=f"The job needs {need}, which is skipped. {skipped.why}")
        place = self._scope.document.place("jobs", name, "needs")
        why = f"The job needs {need}, which does not exist or needs it in turn."
        return Note(place, why, f"Correct `needs` at {place}.", "never-runs")

    def _title(self, scope: Scope, name: str) -> str:
        title = text(scope.value(self._jobs[name].get("name"))) or name
        return f"{self._caller[2]} / {title}" if self._caller else title

    def _run(self, scope: Scope, name: str, title: str) -> dict[str, Any]:
        job = self._jobs[name]
        scope = scope.with_env(job.get("env"))
        defaults = {"shell": "sh"} if machine.container(scope, job) else {}
        for holder in (scope.document.data, job):
            defaults |= scope.strings(as_dict(holder.get("defaults")).get("run"))
        onward = partial(self._onward, scope, name, title)
        image = machine.image(scope, job)
        clean = Pass(Job(self._session, scope, ("jobs", name), defaults, image, onward))
        self._session.routes += clean.routes
        self._passes[name].append((title, clean))
        return self._outputs(scope, name, clean.progress.steps)

    def _outputs(self, scope: Scope, name: str, steps: dict[str, Any]) -> dict[str, Any]:
        return scope.having(steps=steps).strings(self._jobs[name].get("outputs"))

    def _call(self, scope: Scope, name: str, title: str) -> dict[str, Any]:
        job = self._jobs[name]
        uses = text(job["uses"])
        scope = scope._replace(chain=scope.chain[:-1]).via("jobs", name, "uses")
        remotes = self._session.remotes
        live = not scope.off
        reference = None if is_local(uses) else remotes.follow(uses, scope.chain, live=live)
        if reference and not reference.path:
            why = why_unread(f"The workflow {uses.partition('@')[0]}", reference)
            route = self._opaque(scope, why)
            route.uses, route.inputs = uses, scope.strings(job.get("with"))
            return Open()
        try:
            path = called_path(scope.document.path, uses, remotes.references)
            document = read_yaml(self._session.tree, path)
            if not document:
                raise Unreadable(scope.chain[-1], f"the workflow {uses} does not exist")
            if len(scope.callers) > MAX_WORKFLOW_DEPTH:
                why = f"workflows call each other more than {MAX_WORKFLOW_DEPTH} deep"
                raise Unreadable(scope.chain[-1], why)
        except Unreadable as error:
            self._unreadable(scope, error)
            return Open()
        if document.path in scope.callers:
            return {}
        inputs = {}
        for key, spec in as_dict(document.get("on", "workflow_call", "inputs")).items():
            empty = _EMPTY.get(text(as_dict(spec).get("type")), "")
            inputs[key] = scope.value(as_dict(spec).get("default", empty))
        inputs |= as_dict(scope.value(job.get("with")))
        passed = job.get("secrets")
        secrets = scope.contexts["secrets"] if passed == "inherit" else scope.strings(passed)
        inner = scope.entering(document).having(inputs=inputs, secrets=secrets, matrix={})
        called = Workflow(self._session, inner, (self, name, title))
        return inner.having(jobs=called.results).outputs("on", "workflow_call", "outputs")

    def _opaque(self, scope: Scope, why: str) -> Route:
        route = Route(unfollowed(scope.chain, why), off=scope.off)
        route.trigger, route.conditions = scope.trigger, scope.assumptions
        route.restricted = scope.restricted
        self._session.routes.append(route)
        return route

    def _unreadable(self, scope: Scope, error: Unreadable) -> None:
        self._session.problems[str(error)] = None
        self._opaque(scope._replace(chain=(*scope.chain, error.place)), f"{error}.")

    def _onward(
        self, scope: Scope, name: str, title: str, gate: Gate, steps: dict[str, Any]
    ) -> Gate:
        tolerated = truth(scope.value(self._jobs[name].get("continue-on-error")))
        if gate.fails and tolerated is not False and not self._is_required(title):
            why = "`continue-on-error` lets the job fail without failing the run."
            note = blame_key(scope.document, ("jobs", name, "continue-on-error"), why)
            if tolerated is None:
                why = "Whether the job may fail is decided at run time."
                return Gate(None, note._replace(why=why, cause="opaque"))
            gate = Gate(False, note)
        if gate.fails is False:
            result = {"result": "success", "outputs": self._outputs(scope, name, steps)}
            changed = result["outputs"] != self.results[name]["outputs"]
            if changed and any(self._counts(*job) for job in self._failing(name, result)):
                return Gate(True)
        return gate

    def _counts(self, name: str, title: str) -> bool:
        tolerated = truth(self._scope.value(self._jobs[name].get("continue-on-error")))
        return tolerated is False or self._is_required(title)

    def _failing(self, name: str, result: dict[str, Any]) -> list[tuple[str, str]]:
        """The later jobs, by id and check name, that fail when this one ends so."""
        results = {**self.results, name: result}
        failing: list[tuple[str, str]] = []
        for other in self.results:
            if all(results.get(need) == self.results.get(need) for need in self._upstream(other)):
                continue
            scope, runs = self._start(other, results)
            before = len(failing)
            for title, clean in self._passes[other] if runs is not False else ():
                leg = clean.job.scope._replace(off=None).having(needs=scope.contexts["needs"])
                if clean.again(leg).gate.fails:
                    failing.append((other, title))
            ended = "skipped" if runs is False else "failure" if failing[before:] else "success"
            results[other] = {**self.results[other], "result": ended}
        return failing

    def _fails_later(self, name: str, result: str) -> set[str]:
        return {job for job, _ in self._failing(name, {**self.results[name], "result": result})}

    def _is_required(self, title: str) -> bool:
        """A matrix leg's check is named after its job, with the leg's values in brackets."""
        parts = (re.escape(part).replace(COMPUTED, ".*") for part in title.split(" / "))
        pattern = " / ".join(rf"{part}( \(.*\))?" for part in parts)
        return any(re.fullmatch(pattern, check) for check in self._session.required or ())

    def _required(self, name: str, title: str) -> bool | None:
        """Whether this job's failure blocks the merge, itself or through a job that collects it."""
        if self._session.required is None:
            return None
        failing = self._failing(name, {**self.results[name], "result": "failure"})
        if any(self._is_required(check) for _, check in [(name, title), *failing]):
            return True
        return bool(self._caller and self._caller[0]._required(*self._caller[1:]))
