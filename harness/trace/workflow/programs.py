"""What one step runs: its script under its shell, or the action that it uses."""

import json
import re
from collections.abc import Iterable, Mapping

from harness.errors import Place
from harness.repo.tree import Tree
from harness.text.regex import lazy
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.replay import known
from harness.trace.scripts import run_inline
from harness.trace.shell import SHELLS
from harness.trace.shell.conditions import decide
from harness.trace.step_words import is_chore_action
from harness.trace.workflow.actions import has_stand_in, stand_in
from harness.trace.workflow.files import changed_files

OUR_NAMES = ("harness", "self-improving-harness")
GATHERING_ACTION = "re-actors/alls-green"
_CHANGED_FILES = ("tj-actions/changed-files", "step-security/changed-files")
_MODELLED = (GATHERING_ACTION, *_CHANGED_FILES)
_BUILT_IN = {"": "bash -e", "bash": "bash -e -o pipefail", "sh": "sh -e"}
# By its name, an action that may run any check.
_CHECKS = lazy(
    r"lint(er|ing)?|format|quality|ci|qa|checks?|verify|tests?|tox|nox|make|run|precommit"
)
_FILLER = lazy(r"actions?|gha?|github|workflows|shared|common|code|all|py(thon)?|node|js|go|rust")


def shell_command(shell: str) -> list[str]:
    """The program and flags that a `shell:` setting stands for."""
    name, *flags = _BUILT_IN.get(shell, shell).replace("{0}", "").split() or ["bash"]
    return [name.rpartition("/")[2], *flags]


def run_step(context: Context, script: str, shell: str, place: Place) -> int:
    if not shell and context.env.get("RUNNER_OS") == "Windows":
        shell = "pwsh"
    name, *flags = shell_command(shell)
    if name in ("pwsh", "powershell", "cmd"):
        from harness.trace.shell.windows import run_windows  # most repositories have no such step

        return run_windows(context, script, place, name)
    if name == "msys2":
        name, flags = "bash", ["-eo", "pipefail"]
    if name in SHELLS:
        return context.shell(script, place, options=" ".join([name, *flags]))
    if name in ("python", "python3", "node", "ruby", "perl"):
        return run_inline(context.via(place), [name], script)
    return context.via(place).opaque("The step's shell is not one that is followed.", script)


def run_action(context: Context, uses: str, inputs: Mapping[str, str]) -> int:
    """An action from another repository."""
    name = uses.partition("@")[0].lower()
    if name.partition("/")[2] in OUR_NAMES:
        key = next((value for key, value in inputs.items() if "api-key" in key), "")
        context = context.with_env({"ANTHROPIC_API_KEY": key}) if key else context
        return context.run(["harness", *(inputs.get("command") or "pr --publish --fetch").split()])
    if name == GATHERING_ACTION:
        return _all_green(inputs)
    if name in _CHANGED_FILES:
        return changed_files(context, inputs)
    if name == "actions/setup-python":  # so that a later step can call Python by its output
        script = 'echo python-path=python >> "$GITHUB_OUTPUT"'
        return context.shell(script, context.place, lines=False)
    if name == "actions/github-script":
        return _github_script(context, inputs.get("script", ""))
    if (status := stand_in(context, uses, inputs)) is not None:
        return status
    if not is_unread(context.tree, name):
        return 0
    why = f"The action {name} lives in another repository."
    return context.opaque(why, hints(name, inputs.values()))


def is_unread(tree: Tree, name: str) -> bool:
    """Whether what the action `owner/repo[/path]` runs can be told only from its own files."""
    path = name.partition("/")[2]
    if path in OUR_NAMES or name in _MODELLED or name.startswith("actions/"):
        return False
    return not is_chore_action(name) and not has_stand_in(tree, name)


def hints(name: str, texts: Iterable[str]) -> str | None:
    """What tells which tools an unread action may run; None when it may run any."""
    words = re.findall(r"[a-z]+", name.rpartition("/")[2].replace("pre-commit", "precommit"))
    telling = {word for word in words if not _FILLER.fullmatch(word)}
    if telling and all(map(_CHECKS.fullmatch, telling)):
        return None
    return " ".join([name.replace("-", " "), name, *texts])


def _all_green(inputs: Mapping[str, str]) -> int:
    try:
        jobs = json.loads(inputs.get("jobs", "").replace(COMPUTED, ""))
        may_fail = re.findall(r"[\w-]+", inputs.get("allowed-failures", ""))
        may_skip = re.findall(r"[\w-]+", inputs.get("allowed-skips", ""))
        if not known(inputs.get("allowed-skips", "")):
            may_skip = list(jobs)
        excused = {"failure": may_fail, "skipped": may_fail + may_skip}
        return int(any(job not in excused.get(jobs[job]["result"], [job]) for job in jobs))
    except (ValueError, TypeError, KeyError):
        return 0


def _github_script(context: Context, script: str) -> int:
    if not re.search(r"setFailed|\bthrow\b", script):
        return 0
    conditional = re.search(r"\b(if|catch|for)\b", script)
    return decide(context, None if conditional else False, "the script passes", script)
