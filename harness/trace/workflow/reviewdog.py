"""The reviewdog/action-* family: a linter whose findings fail the step only on request."""

from harness.formats.globs import glob
from harness.tools.base import Answer, skips
from harness.trace.context import Context
from harness.trace.workflow.action_inputs import Inputs

PREFIX = "reviewdog/action-"
# What makes each linter fail on the warnings that reviewdog would fail on.
_STRICT = {"eslint": ["--max-warnings=0"], "yamllint": ["--strict"]}


def review(context: Context, action: str, inputs: Inputs, line: str) -> int:
    linter, argv = action.removeprefix(PREFIX), inputs.command(line)
    inner = inputs.context(inputs.folder, f"{linter}-version")
    if linter == "shellcheck":
        inner = inner.but(handed=lambda path: _held_back(inputs, path))
    level = _fail_level(inputs)
    status = inner.run(argv + (_STRICT.get(linter, []) if level != "error" else []))
    if level != "none":
        return status and 1
    why = "reviewdog reports findings and exits 0 unless it is given a fail level."
    return context.swallow(status, context.place, why, "Add `fail_level: any` under `with:`.")


def _fail_level(inputs: Inputs) -> str:
    flags = [word.lstrip("-") for word in inputs.words("reviewdog-flags")]
    levels = [flag.partition("=")[2] for flag in flags if flag.startswith("fail-level=")]
    level = levels[-1] if levels else inputs.text("fail-level").lower()
    if level in ("any", "info", "warning", "error"):
        return level
    if inputs.on("fail-on-error") or {"fail-on-error", "fail-on-error=true"} & set(flags):
        return "error"
    return "error" if level != "none" and inputs.on("fail-level") else "none"


def _held_back(inputs: Inputs, path: str) -> Answer | None:
    """The action hands over what `find PATH -name PATTERN -not -path EXCLUDE` prints."""
    for folder in inputs.lines("path", ".") or ["."]:
        printed = f"./{path}" if folder.startswith("./") or folder == "." else path
        if not f"{printed}/".startswith(folder.rstrip("/") + "/"):
            continue
        names = inputs.lines("pattern", "*.sh")
        if any(glob(name).fullmatch(path.rpartition("/")[2]) for name in names) and not any(
            glob(pattern, star_crosses=True).fullmatch(printed)
            for pattern in inputs.lines("exclude")
        ):
            return None
    why = "The action's `path`, `pattern` and `exclude` leave the file out."
    return skips(why, "Widen those inputs.")
