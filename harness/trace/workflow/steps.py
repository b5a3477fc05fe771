"""Go through the steps of one job: first clean, then again for a failure that a step survives."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import Any, NamedTuple

from harness.errors import Place, Unreadable
from harness.formats.documents import Key, as_dict, as_list, read_yaml
from harness.repo.tree import join
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.dispatch import new_context
from harness.trace.exploration import Effect, Exploration
from harness.trace.replay import Note, Replay, TooLong, World, blame_key, known, tainted
from harness.trace.routes import Gate, Route, Script
from harness.trace.workflow import checkout, environment, programs
from harness.trace.workflow.expressions import UNKNOWN, Open, text, truth
from harness.trace.workflow.files import hash_files
from harness.trace.workflow.scope import Scope, Session, decide

Keys = tuple[Key, ...]
Address = tuple[Place, ...]  # a step's chain, which tells it from every other in the job


class Job(NamedTuple):
    """One leg of a job."""

    session: Session
    scope: Scope
    keys: Keys
    defaults: dict[str, str]
    # Takes what happens in the job on to the pull request. The second argument is the job's steps.
    onward: Callable[[Gate, dict[str, Any]], Gate]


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
        step = as_dict(scope.document.get(*keys))
        scope = scope.having(steps=progress.steps, env={**scope.contexts["env"], **self._exported})
        scope = scope.having(**{"hashfiles()": self._hash_files}).with_env(step.get("env"))
        scope, runs = decide(
            session, scope, keys, success=not progress.failed, failure=progress.failed
        )
        tolerated = truth(scope.value(step.get("continue-on-error")))
        excused = excused or tolerated is not False or bool(step.get("background"))
        failed, outputs = False, dict[str, Any]()
        if runs is not False or not self.clean:
            saved = self._world, dict(self._exported)
            failed, outputs = self._act(scope, keys, step, progress, excused, runs is True)
            if runs is False:
                (self._world, self._exported), outputs = saved, {}
        outcome = conclusion = "skipped" if runs is False else "failure" if failed else "success"
        if failed and tolerated is not False:
            failed, conclusion = False, "success"
            why = "`continue-on-error` lets the step fail, and no later step fails on its outcome."
            self.blame = blame_key(scope.document, (*keys, "continue-on-error"), why)
            if tolerated is None:
                why = "Whether the step may fail is decided at run time."
                self.doubt = self.blame._replace(why=why, cause="opaque")
        name = text(step.get("id"))
        if name:
            progress.steps[name] = {
                "outcome": outcome,
                "conclusion": conclusion,
                "outputs": outputs,
            }
        if failed and step.get("background"):
            progress.background.add(name)
        else:
            progress.failed |= failed

    def _hash_files(self, *patterns: Any) -> Any:
        plain = not (self._checkout.mount or self._checkout.foreign or self._world.files)
        return hash_files(self.job.session.tree, tuple(map(text, patterns))) if plain else UNKNOWN

    def _act(
        self,
        scope: Scope,
        keys: Keys,
        step: dict[str, Any],
        progress: Progress,
        excused: bool,
        certain: bool,
    ) -> tuple[bool, dict[str, Any]]:
        if "parallel" in step:
            failed = False
            for index in range(len(as_list(step["parallel"]))):
                branch = Progress()
                branch.steps = progress.steps
                self._step(scope, (*keys, "parallel", index), branch, excused)
                failed |= branch.failed
            return failed, {}
        if waits := {"wait", "wait-all", "cancel"} & step.keys():
            kind = waits.pop()
            named = (
                progress.background if kind == "wait-all" else set(map(text, as_list(step[kind])))
            )
            failed = bool(named & progress.background)
            progress.background = progress.background - named
            if failed and kind == "cancel":
                place = scope.document.place(*keys, kind)
                why = "The background step is cancelled, so its result does not count."
                self.blame = Note(place, why, f"Use `wait` in place of `cancel` at {place}.")
            return failed and kind != "cancel", {}
        kind = "uses" if "uses" in step else "run"
        uses = text(step.get("uses"))
        inputs = {key.lower(): value for key, value in scope.strings(step.get("with")).items()}
        if not scope.off:
            self._checkout.see(uses or text(step.get("run")), inputs, scope.document.place(*keys))
        if uses.startswith("actions/setup-python") and known(
            inputs.get("python-version", COMPUTED)
        ):
            self._exported |= environment.python_version(self.job.session.tree, inputs)
        action: Callable[[Context], int]
        identity: str | tuple[str, str, str]
        if uses.startswith(("./", "$/")) or uses == ".":
            inner = self._local_action(scope.via(*keys, kind), uses, inputs)
            if isinstance(inner, Scope):
                done = self._steps(inner, ("runs", "steps"), excused=excused)
                after = inner.having(steps=done.steps)
                declared = as_dict(inner.document.get("outputs"))
                return done.failed, {
                    k: after.value(as_dict(v).get("value")) for k, v in declared.items()
                }
            action, identity = inner, uses
        elif uses:
            action = partial(programs.run_action, uses=uses, inputs=inputs)
            identity = repr((uses, inputs))
        else:
            action, identity = self._script(scope, keys, step)
        return self._leaf(scope.via(*keys, kind), step, action, identity, excused, certain)

    def _script(
        self, scope: Scope, keys: Keys, step: dict[str, Any]
    ) -> tuple[Callable[[Context], int], tuple[str, str, str]]:
        defaults = self.job.defaults if scope.document is self.job.scope.document else {}
        script = text(scope.value(step.get("run")))
        shell = text(scope.value(step.get("shell"))) or defaults.get("shell", "")
        folder = text(scope.value(step.get("working-directory")))
        folder = folder or defaults.get("working-directory", "")
        place = scope.document.text_place(*keys, "run")

        def action(context: Context) -> int:
            # A block's own lines are hops enough, without the `run: |` above them.
            context = context.but(chain=context.chain[:-1]).cd(folder or ".")
            return programs.run_step(context, script, shell, place)

        return action, (script, shell, folder)

    def _local_action(
        self, scope: Scope, uses: str, inputs: dict[str, str]
    ) -> Scope | Callable[[Context], int]:
        tree = self.job.session.tree
        copy = next((c + "/" for c in self._checkout.copies if uses[2:].startswith(c + "/")), "")
        folder = join("", uses[2:].removeprefix(copy)) or ""
        try:
            paths = (join(folder, f"action.{ending}") or "" for ending in ("yml", "yaml"))
            document = next(filter(None, (read_yaml(tree, path) for path in paths)), None)
        except Unreadable as error:
            self.job.session.problems[str(error)] = None
            return partial(Context.opaque, why=f"{error}.")
        if not document:
            return partial(Context.opaque, why=f"The action {uses} is not in the repository.")
        if document.path in scope.callers:
            return lambda context: 0
        if document.get("runs", "using") != "composite":
            why = f"The action {uses} is a program or a container, which is not followed."
            mentions = programs.hints(uses, [document.text, *inputs.values()])
            return partial(Context.opaque, why=why, mentions=mentions)
        declared = as_dict(document.get("inputs")).items()
        given = scope.strings(
            {name.lower(): as_dict(spec).get("default") for name, spec in declared}
        )
        github = Open(scope.contexts["github"], action_path="//" + (folder or "."))
        inner = scope._replace(document=document, callers=(*scope.callers, document.path))
        return inner.having(inputs={**given, **inputs}, github=github)

    def _leaf(
        self,
        scope: Scope,
        step: dict[str, Any],
        action: Callable[[Context], int],
        identity: str | tuple[str, str, str],
        excused: bool,
        certain: bool,
    ) -> tuple[bool, dict[str, Any]]:
        address = scope.chain
        if self.injected and self.injected[0] == address:
            effect = self.injected[1]
            self.blame = effect.blame
            return bool(effect.fails), self._absorb([effect.world], unread="uses" in step)
        env = environment.of(scope)
        inputs = (identity, frozenset(env.items()))
        exploration = self._explore(scope, action, env, inputs)
        runs = exploration.green or exploration.runs
        unread = "uses" in step or any(run.replay.unread for run in runs)
        outputs = self._absorb([run.replay.world for run in runs], unread=unread)
        if not self.clean:
            if not scope.off:
                self._seen[address] = (inputs, exploration, certain)
            script = None if isinstance(identity, str) else Script(*identity, env)
            self._record(scope, text(step.get("name")), script, exploration, excused)
            return False, outputs
        before = self.clean._seen.get(address)
        if not exploration.green:
            # A step that fails on every pull request says nothing about this violation.
            if not before or before[1].green or (certain and not before[2]):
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
        self, scope: Scope, action: Callable[[Context], int], env: dict[str, str], inputs: Hashable
    ) -> Exploration:
        session, mount, sparse = self.job.session, self._checkout.mount, self._checkout.sparse
        cwd = COMPUTED if self._checkout.foreign else ""

        def program(replay: Replay) -> int:
            context = new_context(session.tree, replay, scope.chain, cwd)
            context = context.but(env=env, mount=mount, woken=sparse)
            return int(context.record("step", ())) or action(context)

        key = (scope.chain, inputs, self._world.key(), cwd, mount, sparse, not scope.off)
        if key not in session.explored:
            session.explored[key] = Exploration(
                program, self._world, scope.chain[-1], thorough=not scope.off
            )
        return session.explored[key]

    def _absorb(self, worlds: Iterable[World], *, unread: bool) -> dict[str, Any]:
        self._world, exported, outputs = environment.absorb(list(worlds))
        self._exported |= exported
        return Open(outputs) if unread else outputs

    def _record(
        self,
        scope: Scope,
        name: str,
        script: Script | None,
        exploration: Exploration,
        excused: bool,
    ) -> None:
        onward = partial(self._onward, scope.chain, excused)
        for command in exploration.commands.values():
            needs_code = command.kind in ("tool", "script")
            route = Route(command, exploration, onward, off=scope.off or command.dead)
            route.off = route.off or (self._checkout.problem if needs_code else None)
            route.trigger, route.conditions, route.step = scope.trigger, scope.assumptions, name
            route.script = script
            if command.kind == "tool":
                route.earlier = [r for r in self.routes if r.command.kind == "tool" and not r.off]
            self.routes.append(route)

    def _onward(self, address: Address, excused: bool, effect: Effect) -> Gate:
        if effect.fails is None:
            return Gate(None, effect.blame)
        if effect.fails and not excused:
            return self.job.onward(Gate(True), self.progress.steps)
        again = self.again(self.job.scope, (address, effect))
        return self.job.onward(again.gate, again.progress.steps)
