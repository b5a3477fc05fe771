"""Go through the steps of one job: first clean, then again for a failure that a step survives."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple

from harness.errors import Place
from harness.formats.documents import Document, as_dict, as_list
from harness.tools.base import COMPUTED
from harness.trace import bugs
from harness.trace.context import Context
from harness.trace.dispatch import new_context
from harness.trace.exploration import Effect, Exploration
from harness.trace.replay import Note, Replay, TooLong, World, blame_key, tainted
from harness.trace.routes import Gate, Route, Script
from harness.trace.workflow import checkout, composite, environment, programs
from harness.trace.workflow.composite import Unfollowed
from harness.trace.workflow.expressions import UNKNOWN, Open, text, truth
from harness.trace.workflow.files import hash_files
from harness.trace.workflow.remote import Reference
from harness.trace.workflow.scope import Scope, Session, decide
from harness.trace.workflow.shapes import Keys

Address = tuple[Place, ...]  # a step's chain, which tells it from every other in the job
Action = Callable[[Context], int]
Result = tuple[bool, dict[str, Any]]  # whether a step failed, and its outputs


class Job(NamedTuple):
    """One leg of a job."""

    session: Session
    scope: Scope
    keys: Keys
    defaults: dict[str, str]
    image: str  # see Context.image
    # Takes what happens in the job on to the pull request. The second argument is the job's steps.
    onward: Callable[[Gate, dict[str, Any]], Gate]


class Step(NamedTuple):
    scope: Scope
    keys: Keys
    settings: dict[str, Any]
    excused: bool  # its failure may not end the job
    certain: bool  # its `if:` is known to hold


class Progress:
    """The steps of a job or of a composite action, so far."""

    def __init__(self) -> None:
        self.steps: dict[str, Any] = {}
        self.failed = False
        self.background: set[str] = set()  # failed steps that nothing has waited for yet


class Pass:
    def __init__(
        self, job: Job, clean: "Pass | None" = None, injected: tuple[Address, Effect] | None = None
    ) -> None:
        self.job = job
        self.clean = clean
        self.injected = injected
        self.routes: list[Route] = []
        self.blame: Note | None = None
        self.doubt: Note | None = None
        self._assumed: tuple[str, ...] = ()  # for a later step to raise the failure
        self._world = World()
        self._exported: dict[str, str] = {}
        self._checkout = checkout.Checkout(job.scope.trigger, job.session.branch)
        self._seen: dict[Address, tuple[Hashable, Exploration, bool]] = {}
        self.progress = self._steps(job.scope, (*job.keys, "steps"), excused=False)

    def again(self, scope: Scope, injected: tuple[Address, Effect] | None = None) -> "Pass":
        return Pass(self.job._replace(scope=scope), self, injected)

    @property
    def gate(self) -> Gate:
        if self.progress.failed:
            return Gate(True, assumptions=self._assumed)
        return Gate(None, self.doubt) if self.doubt else Gate(False, self.blame)

    def _steps(self, scope: Scope, keys: Keys, *, excused: bool) -> Progress:
        progress = Progress()
        for index in range(len(as_list(scope.document.get(*keys)))):
            self._step(scope, (*keys, index), progress, excused)
        progress.failed |= bool(progress.background)
        return progress

    def _step(self, scope: Scope, keys: Keys, progress: Progress, excused: bool) -> None:
        session = self.job.session
        session.budget -= not self.clean
        if session.budget < 0 and not self.clean:
            raise TooLong
        settings = as_dict(scope.document.get(*keys))
        env = {**scope.contexts["env"], **self._exported}
        scope = scope.having(steps=progress.steps, env=env, **{"hashfiles()": self._hash_files})
        scope = scope.with_env(settings.get("env"))
        scope, runs = decide(
            session, scope, keys, success=not progress.failed, failure=progress.failed
        )
        tolerated = truth(scope.value(settings.get("continue-on-error")))
        excused = excused or tolerated is not False or bool(settings.get("background"))
        failed, outputs = False, dict[str, Any]()
        if runs is not False or not self.clean:
            saved = self._world, dict(self._exported)
            step = Step(scope, keys, settings, excused, certain=runs is True)
            failed, outputs = self._act(step, progress)
            if runs is False:
                (self._world, self._exported), outputs = saved, {}
        outcome = "skipped" if runs is False else "failure" if failed else "success"
        result = {"outcome": outcome, "conclusion": outcome, "outputs": outputs}
        if failed and tolerated is not False:
            failed, result["conclusion"] = False, "success"
            why = "`continue-on-error` lets the step fail, and no later step fails on its outcome."
            self.blame = blame_key(scope.document, (*keys, "continue-on-error"), why)
            if tolerated is None:
                why = "Whether the step may fail is decided at run time."
                self.doubt = self.blame._replace(why=why, cause="opaque")
        if name := text(settings.get("id")):
            progress.steps[name] = result
        if failed and settings.get("background"):
            progress.background.add(name)
        else:
            progress.failed |= failed

    def _hash_files(self, *patterns: Any) -> Any:
        plain = not (self._checkout.mount or self._checkout.foreign or self._world.files)
        return hash_files(self.job.session.tree, tuple(map(text, patterns))) if plain else UNKNOWN

    def _act(self, step: Step, progress: Progress) -> Result:
        scope, keys, settings = step.scope, step.keys, step.settings
        if "parallel" in settings:
            failed = False
            for index in range(len(as_list(settings["parallel"]))):
                branch = Progress()
                branch.steps = progress.steps
                self._step(scope, (*keys, "parallel", index), branch, step.excused)
                failed |= branch.failed
            return failed, {}
        if waits := {"wait", "wait-all", "cancel"} & settings.keys():
            kind = waits.pop()
            names = map(text, as_list(settings[kind]))
            awaited = progress.background if kind == "wait-all" else set(names)
            failed = bool(awaited & progress.background)
            progress.background = progress.background - awaited
            if failed and kind == "cancel":
                place = scope.document.place(*keys, kind)
                why = "The background step is cancelled, so its result does not count."
                self.blame = Note(place, why, f"Use `wait` in place of `cancel` at {place}.")
            return failed and kind != "cancel", {}
        return self._run(step)

    def _run(self, step: Step) -> Result:
        scope, keys, settings = step.scope, step.keys, step.settings
        uses = text(settings.get("uses"))
        inputs = {key.lower(): value for key, value in scope.strings(settings.get("with")).items()}
        step = step._replace(scope=scope.via(*keys, "uses" if "uses" in settings else "run"))
        found = self._composite(step, uses, inputs) if uses else None
        if isinstance(found, Document) and not composite.is_local(uses):
            return self._inside(step, found, inputs)  # whose own steps say what is checked out
        if not scope.off:
            source = uses or text(settings.get("run"))
            self._checkout.see(source, inputs, scope.document.place(*keys))
        if not uses:
            return self._script(step)
        if isinstance(found, Document):
            return self._inside(step, found, inputs)
        if not scope.off:
            self._checkout.see_action(uses, unread=bool(found))
        if uses.startswith("actions/setup-python"):
            self._exported |= environment.python_version(self.job.session.tree, inputs)
        if found:
            return self._leaf(step, lambda context: context.opaque(*found), repr(found))
        action = partial(programs.run_action, uses=uses, inputs=inputs)
        return self._leaf(step, action, repr((uses, inputs)))

    def _script(self, step: Step) -> Result:
        defaults = self.job.defaults if step.scope.document is self.job.scope.document else {}

        def setting(key: str) -> str:
            return text(step.scope.value(step.settings.get(key)))

        script, shell = setting("run"), setting("shell") or defaults.get("shell", "")
        folder = setting("working-directory") or defaults.get("working-directory", "")
        place = step.scope.document.text_place(*step.keys, "run")

        def action(context: Context) -> int:
            # A block's own lines are hops enough, without the `run: |` above them.
            context = context.but(chain=context.chain[:-1]).cd(folder or ".")
            return programs.run_step(context, script, shell, place)

        return self._leaf(step, action, (script, shell, folder))

    def _composite(
        self, step: Step, uses: str, inputs: dict[str, str]
    ) -> Document | Unfollowed | None:
        """None for an action that is known without reading it."""
        session, scope = self.job.session, step.scope
        if composite.is_local(uses):
            return composite.local_action(session, scope, uses, inputs, self._checkout.copies)
        name = uses.partition("@")[0].lower()
        if name.startswith("docker://") or not programs.is_unread(session.tree, name):
            return None
        if scope.off or self.clean:  # not worth a fetch, but read if it is at hand
            reference = session.remotes.references.get(uses, Reference())
        else:
            reference = session.remotes.follow(uses, scope.chain)
        return composite.remote_action(session, uses, inputs, reference)

    def _inside(self, step: Step, action: Document, inputs: dict[str, str]) -> Result:
        if action.path in step.scope.callers:
            return self._leaf(step, lambda context: 0, action.path)
        inner = composite.entered(step.scope, action, inputs)
        done = self._steps(inner, ("runs", "steps"), excused=step.excused)
        return done.failed, inner.having(steps=done.steps).outputs("outputs")

    def _leaf(self, step: Step, action: Action, identity: str | tuple[str, str, str]) -> Result:
        """A step with no steps inside. `identity` is its call, or its script, shell and folder."""
        scope, address, unread = step.scope, step.scope.chain, "uses" in step.settings
        if self.injected and self.injected[0] == address:
            effect = self.injected[1]
            self.blame = effect.blame
            return bool(effect.fails), self._absorb([effect.world], unread=unread)
        env = environment.of(scope)
        inputs = (identity, frozenset(env.items()))
        exploration = self._explore(scope, action, env, inputs)
        runs = exploration.green or exploration.runs
        unread = unread or any(run.replay.unread for run in runs)
        outputs = self._absorb([run.replay.world for run in runs], unread=unread)
        if not self.clean:
            if not scope.off:
                self._seen[address] = (inputs, exploration, step.certain)
            script = None if isinstance(identity, str) else Script(*identity, env)
            self._record(step, script, exploration)
            return False, outputs
        before = self.clean._seen.get(address)
        if not exploration.green:
            # A step that fails on every pull request says nothing about this violation.
            if not before or before[1].green or (step.certain and not before[2]):
                self._assumed += scope.assumptions
                return True, outputs
            unsure = any(tainted(content or "") for content in self._world.files.values())
        elif not before and self._retries(exploration):
            unsure = True
        else:
            unsure = bool(exploration.reds) and (
                not before
                or before[0] != inputs
                or before[1].reds != exploration.reds
                or any(run.replay.doubts for run in exploration.runs)
            )
        if unsure:
            why = "Whether this later step fails on the findings is known only at run time."
            self.doubt = Note(address[-1], why, "Let the check's own step fail.", "opaque")
        return False, outputs

    def _retries(self, exploration: Exploration) -> bool:
        """Whether this step calls a tool that the step with the violation called too."""
        first = self.clean._seen.get(self.injected[0]) if self.clean and self.injected else None
        if not first:
            return False
        earlier, later = (
            {check.tool for command in each.commands.values() for check in command.checks}
            for each in (first[1], exploration)
        )
        return bool(earlier & later)

    def _explore(
        self, scope: Scope, action: Action, env: dict[str, str], inputs: Hashable
    ) -> Exploration:
        session, code = self.job.session, self._checkout
        where: dict[str, Hashable] = {
            "cwd": COMPUTED if code.foreign else "",
            "mount": code.mount,
            "woken": code.sparse,
            "shallow": code.shallow,
            "image": self.job.image,
        }

        def program(replay: Replay) -> int:
            context = new_context(session.tree, replay, scope.chain).but(env=env, **where)
            failed = context.record("step", ())
            return int(failed) or bugs.contained(action, context, session.problems)

        key = (scope.chain, inputs, self._world.key(), *where.values(), not scope.off)
        if key not in session.explored:
            session.explored[key] = Exploration(
                program, self._world, scope.chain[-1], thorough=not scope.off
            )
        return session.explored[key]

    def _absorb(self, worlds: list[World], *, unread: bool) -> dict[str, Any]:
        self._world, exported, outputs = environment.absorb(worlds)
        self._exported |= exported
        return Open(outputs) if unread else outputs

    def _record(self, step: Step, script: Script | None, exploration: Exploration) -> None:
        scope = step.scope
        onward = partial(self._onward, scope.chain, step.excused)
        uses, inputs = text(step.settings.get("uses")), scope.strings(step.settings.get("with"))
        for command in exploration.commands.values():
            no_code = self._checkout.problem if command.kind in ("tool", "script") else None
            route = Route(command, exploration, onward, off=scope.off or command.dead or no_code)
            route.trigger, route.conditions = scope.trigger, scope.assumptions
            route.step, route.script = text(step.settings.get("name")), script
            route.uses, route.inputs, route.restricted = uses, inputs, scope.restricted
            if command.kind == "tool":
                route.earlier = [r for r in self.routes if r.command.kind == "tool" and not r.off]
            self.routes.append(route)

    def _onward(self, address: Address, excused: bool, effect: Effect) -> Gate:
        if effect.fails is None:
            return Gate(None, effect.blame)
        if effect.fails and not excused:
            return self.job.onward(Gate(True), self.progress.steps)
        try:
            again = self.again(self.job.scope, (address, effect))
            return self.job.onward(again.gate, again.progress.steps)
        except Exception as error:
            why = f"{address[-1]}: {bugs.described(error)}."
            return Gate(None, Note(address[-1], why, cause="opaque"))
