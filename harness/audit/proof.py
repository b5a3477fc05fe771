"""`--prove`: plant each bad example in a scratch copy, and run the command that CI runs."""

import os
import posixpath
import re
import shlex
import shutil
import sys

from harness.audit.assessment import Assessor, Spot
from harness.audit.leaks import Way, answer
from harness.audit.model import Audit, Proof, Verdict
from harness.audit.run import assessor_for
from harness.records.constraints import Constraint
from harness.records.settings import load_settings
from harness.repo.process import run_shell
from harness.repo.scratch import ScratchCopy
from harness.repo.tree import Tree, join
from harness.text.regex import lazy
from harness.text.secrets import redact
from harness.tools.base import Reaction
from harness.trace.replay import Violation, known
from harness.trace.shell import SHELLS
from harness.trace.workflow.programs import shell_command

_MISSING = lazy(r"(command )?not found|No module named|No such file or directory")
_JOB_FILES = ("GITHUB_OUTPUT", "GITHUB_ENV", "GITHUB_PATH", "GITHUB_STEP_SUMMARY")


class _NotProved(Exception):
    pass


def prove(tree: Tree, audit: Audit) -> Audit:
    """With each verdict's proof. One that disproves `enforced` overrules the trace."""
    seconds = load_settings(tree).command_timeout
    return audit._replace(verdicts=[_proved(tree, each, seconds) for each in audit.verdicts])


def _proved(tree: Tree, verdict: Verdict, seconds: float) -> Verdict:
    if verdict.constraint.enforcement != "deterministic":
        return verdict
    try:
        proof = _proof(tree, verdict.constraint, seconds)
    except _NotProved as reason:
        proof = Proof("not proved", str(reason))
    if proof.result == "disproved" and not verdict.drifted:
        verdict = verdict._replace(
            status="unenforced",
            cause="cannot-fail",
            why=proof.why,
            fix="Turn on a rule that catches the example, or correct the example.",
            place=verdict.constraint.place_of("examples"),
            coverage=None,
        )
    elif proof.result == "proved" and verdict.status == "unenforced":
        why = "The command goes red here, but that would not fail a pull request."
        proof = Proof("not proved", why)
    return verdict._replace(proof=proof)


def _proof(tree: Tree, constraint: Constraint, seconds: float) -> Proof:
    if not constraint.bad:
        raise _NotProved("It has no `examples.bad` to plant.")
    way, path = _site(assessor_for(tree), constraint)
    with ScratchCopy(tree) as copy:
        trial = _Trial(tree, copy, way, path, next(iter(constraint.rules), None), seconds)
        if trial.red(None):
            raise _NotProved(f"CI's command fails here with nothing planted: {trial.last_words}")
        if any(trial.red(example) for example in constraint.good):
            raise _NotProved(f"CI's command fails on a good example too: {trial.last_words}")
        codes = [rule for rule in constraint.rules if re.fullmatch(r"[A-Z]+\d+", rule)]
        for number, example in enumerate(constraint.bad, 1):
            if not trial.red(example):
                trial.require_tool()
                return Proof(
                    "disproved", f"CI's command passes with bad example {number} in {path}."
                )
            reported = re.search(r"\b[A-Z]+\d{3,}\b", trial.output)
            if codes and reported and not any(code in trial.output for code in codes):
                raise _NotProved(f"Bad example {number} fails on {reported[0]}, not on its rule.")
    return Proof(
        "proved", f"CI's command is green as it is, and red with each bad example in {path}."
    )


def _site(assessor: Assessor, constraint: Constraint) -> tuple[Way, str]:
    """The route to try, and the file to plant: a new one where the route reaches it."""
    cells = assessor.assess(constraint).cells
    live = [(s, c.way) for s, c in cells.items() if c.way and not c.way.route.off]
    if not live:
        raise _NotProved("No command that runs on pull requests was found.")
    live.sort(key=lambda pair: (bool(cells[pair[0]].seen), "__init__" in (pair[0].path or "")))
    spot, way = live[0]
    if way.route.rejected:
        raise _NotProved(way.route.rejected.why)
    if not spot.path:
        raise _NotProved("It has no `paths` to plant an example under.")
    folder, name = posixpath.split(spot.path)
    sibling = posixpath.join(folder, re.sub(r"\.|$", r"_example\g<0>", name, count=1))
    there = assessor.cell(Spot(spot.want, spot.rule, sibling), constraint)
    fits = constraint.covers(sibling) and there.seen == cells[spot].seen
    return way, sibling if fits and not assessor.tree.exists(sibling) else spot.path


class _Trial:
    def __init__(
        self, tree: Tree, copy: ScratchCopy, way: Way, path: str, rule: str | None, seconds: float
    ) -> None:
        self.copy, self.way, self.path, self.seconds = copy, way, path, seconds
        self.folder = folder = copy.root
        self.output = ""
        reaction = answer(way.check, path, rule).reaction if way.check else Reaction.FAILS
        self._rewrites = reaction is Reaction.REWRITES
        # Node looks for packages in parent folders, where `npm ci` cannot delete them.
        if (tree.root / "node_modules").is_dir():
            (folder.parent / "node_modules").symlink_to(tree.root / "node_modules")
        own = [str(tree.root / name) for name in (".venv/bin", "node_modules/.bin")]
        step_env = (way.route.script or way.route.command).env
        self._env = {
            **{k: v.replace("//.", str(folder)) for k, v in step_env.items() if known(v)},
            **dict.fromkeys(_JOB_FILES, os.devnull),
            "RUNNER_TEMP": str(folder.parent),
            "PATH": os.pathsep.join([*own, os.environ.get("PATH", "")]),
        }
        self._command, self._cwd, self._whole_step = self._find_command(reaction)

    def _find_command(self, reaction: Reaction) -> tuple[str, str, bool]:
        """The whole step where it can run here; otherwise the call that it comes down to."""
        route = self.way.route
        command, script = route.command, route.script
        if command.argv[:1] == ("harness",):
            check = [sys.executable, "-P", "-m", "harness", "check", "--base", "HEAD"]
            return shlex.join(check), "", False
        if script and route.exploration and known(script.text + script.folder):
            shell = shell_command(script.shell)
            effect = route.exploration.effect(command, reaction, Violation(self.path))
            if effect.fails is False and route.gate(reaction, self.path).fails:
                if not self._rewrites:
                    raise _NotProved("The failure is raised by a later step, which is not run.")
            elif shell[0] in SHELLS:
                file = self.folder.parent / "step.sh"
                file.write_text(script.text.replace("//.", str(self.folder)), encoding="utf-8")
                return shlex.join([*shell, str(file)]), join("", script.folder) or "", True
        if not command.argv or not known("".join(command.argv) + command.cwd):
            raise _NotProved("CI's command is computed at run time.")
        if route.gate(reaction, self.path).fails is False:
            raise _NotProved("CI runs it through an action, which cannot be run here.")
        handed = self.way.check and self.way.check.call.handed
        files = [posixpath.relpath(self.path, command.cwd or ".")] if handed else []
        return shlex.join([*command.argv, *files]), command.cwd, False

    def red(self, example: str | None) -> bool:
        target = self.folder / self.path
        if target.resolve() != target:
            raise _NotProved(f"{self.path} is reached through a link.")
        # A call that is handed the file needs one to be there, even with nothing planted.
        if example is not None or not (target.exists() or self._whole_step):
            self.copy.plant(self.path, example or "")
        before = target.read_bytes() if target.exists() else b""
        code, self.output = run_shell(
            self._command, self.folder / self._cwd, self.seconds, self._env
        )
        if code is None:
            raise _NotProved(f"CI's command ran out of its {self.seconds:g} seconds.")
        if code:
            self.require_tool()
        changed = self._rewrites and not self._whole_step and target.read_bytes() != before
        return bool(code) or changed

    def require_tool(self) -> None:
        program = "".join(self.way.route.command.argv[:1])
        if shutil.which(program, path=self._env["PATH"]):
            return
        if any(program in line and _MISSING.search(line) for line in self.output.splitlines()):
            raise _NotProved(f"{program} is not installed here.")
        if not self.output.strip() and self.way.check:
            raise _NotProved(f"{program} does not seem to be installed here.")

    @property
    def last_words(self) -> str:
        return redact(self.output.strip().rpartition("\n")[2])[:200]
