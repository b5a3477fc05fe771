"""What one step runs: its script under its shell, or the action that it uses."""

import json
import re
from collections.abc import Iterable, Mapping

from harness.errors import Place
from harness.text.regex import lazy
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.replay import Note
from harness.trace.scripts import SHELLS, run_inline, shell_flags
from harness.trace.shell.conditions import decide
from harness.trace.workflow.actions import stand_in
from harness.trace.workflow.files import changed_files

OUR_NAMES = ("harness", "self-improving-harness")
_TOOLCHAINS = ("actions-rs/toolchain", "dtolnay/rust-toolchain")  # they only install their tools
_BUILT_IN = {"": "bash -e", "bash": "bash -e -o pipefail", "sh": "sh -e"}
_POWERSHELL_RAISES = lazy(r"if\s*\(\s*(\$LASTEXITCODE|!\s*\$\?|-not \$\?).*\b(exit|throw)", re.I)
_POWERSHELL_ONLY = lazy(r"^\s*(if|for|foreach|while|try|function|switch|exit)\b|[{}`]", re.I)
# By its name, an action that only prepares or reports; and one that may run any check.
_HELPS = lazy(r"setup|install|cache|checkout|upload|download|report|comment|label|commit|title")
_CHECKS = lazy(r"lint(er|ing)?|format|quality|ci|qa|checks?|verify|tests?|tox|nox|make|run")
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
        return _windows(context, script, place)
    if name == "msys2":
        name, flags = "bash", ["-eo", "pipefail"]
    if name in SHELLS:
        return context.shell(script, place, options=shell_flags(name, *flags))
    if name in ("python", "python3", "node", "ruby", "perl"):
        return run_inline(context.via(place), [name], script)
    return context.via(place).opaque("The step's shell is not one that is followed.", script)


def _windows(context: Context, script: str, place: Place) -> int:
    """In pwsh and cmd, only the last program's exit code counts."""
    lines = re.sub(r"\$env:(\w+)", r"${\1}", script, flags=re.I).split("\n")
    if any(
        _POWERSHELL_ONLY.search(re.sub(r"\$\{\w+\}", "", line))
        for line in lines
        if not _POWERSHELL_RAISES.search(line)
    ):
        return context.via(place).opaque("PowerShell logic is not followed.", script)
    strict = re.search(r"PSNativeCommandUseErrorActionPreference\s*=\s*\$true", script, re.I)
    status, last = 0, place
    for number, line in enumerate(lines):
        if status and (strict or _POWERSHELL_RAISES.search(line)):
            return status
        if re.match(r"\s*($|#|\$|echo\b|rem\b|if\b|[A-Z][a-z]+-[A-Z])", line):
            continue
        if status:
            why = "On Windows, only the last program's exit code ends the step."
            fix = f"Add `shell: bash` to the step at {last}."
            context.replay.swallowed(Note(last, why, fix))
        last = Place(place.file, place.line + number)
        status = context.shell(line.replace("\\", "/"), last, options="-o pipefail")
        if line.startswith("cd "):
            context = context.cd(line[3:].strip().replace("\\", "/"))
    return status


def run_action(context: Context, uses: str, inputs: Mapping[str, str]) -> int:
    """An action from another repository."""
    name = uses.partition("@")[0].lower()
    if name.partition("/")[2] in OUR_NAMES:
        key = next((value for key, value in inputs.items() if "api-key" in key), "")
        context = context.with_env({"ANTHROPIC_API_KEY": key}) if key else context
        return context.run(["harness", *(inputs.get("command") or "pr").split()])
    if name == "re-actors/alls-green":
        return _all_green(inputs)
    if name in ("tj-actions/changed-files", "step-security/changed-files"):
        return changed_files(context, inputs)
    if name == "actions/github-script":
        return _github_script(context, inputs.get("script", ""))
    if (status := stand_in(context, name, inputs)) is not None:
        return status
    if _HELPS.search(name) or name.startswith("actions/") or name in _TOOLCHAINS:
        return 0
    why = f"The action {name} lives in another repository."
    return context.opaque(why, hints(name, inputs.values()))


def hints(name: str, texts: Iterable[str]) -> str | None:
    """What tells which tools an unread action may run; None when it may run any."""
    words = re.findall(r"[a-z]+", name.rpartition("/")[2])
    telling = {word for word in words if not _FILLER.fullmatch(word)}
    if telling and all(map(_CHECKS.fullmatch, telling)):
        return None
    return " ".join([name.replace("-", " "), name, *texts])


def _all_green(inputs: Mapping[str, str]) -> int:
    try:
        jobs = json.loads(inputs.get("jobs", "").replace(COMPUTED, ""))
        excused = re.findall(r"[\w-]+", inputs.get("allowed-failures", ""))
        return int(any(jobs[job]["result"] == "failure" for job in jobs if job not in excused))
    except (ValueError, TypeError, KeyError):
        return 0


def _github_script(context: Context, script: str) -> int:
    if not re.search(r"setFailed|\bthrow\b", script):
        return 0
    conditional = re.search(r"\b(if|catch|for)\b", script)
    return decide(context, None if conditional else False, "the script passes", script)
