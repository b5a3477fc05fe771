"""The methods of commands, results and lists, as std, duct and xshell have them."""

from typing import Any

from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.runners.xtask.values import Abort, Command, Exit, Result, words_of

STARTS = ("run", "read", "status", "output")
_SAME_COMMAND = "env_remove quiet stdin stdout stderr stdin_null stdout_to_stderr clone into"
_SAME_RESULT = "context with_context wrap_err wrap_err_with map_err inspect_err into"
_SAME_VALUE = "as_str as_ref as_slice to_string to_owned to_vec into iter into_iter copied cloned"


def call_method(context: Context, owner: Any, name: str, args: list[Any]) -> Any:
    """None for a method that is not known, of a value that must not be lost."""
    if isinstance(owner, Command):
        return _of_command(context, owner, name, args)
    if isinstance(owner, Result):
        return _of_result(owner, name)
    if isinstance(owner, Exit):
        return {"success": not owner.status, "exit_ok": Result(owner.status)}.get(name)
    if name in _SAME_VALUE.split():
        return owner
    if type(owner) is list:
        if name == "clone":
            return list(owner)
        if name == "join":
            return "".join(words_of(*args)).join(words_of(owner))
        if name in ("push", "extend", "extend_from_slice", "append"):
            owner += words_of(*args)
        elif name not in ("len", "is_empty", "contains"):
            owner[:] = [COMPUTED]
    return COMPUTED


def _of_command(context: Context, command: Command, name: str, args: list[Any]) -> Any:
    words = words_of(*args)
    if name in STARTS:
        inner = context.via(command.place).cd(command.folder).with_env(command.env)
        status = inner.run(command.words)
        return Result(status) if command.checked else Result(0, Exit(status))
    if name in ("arg", "args"):
        command.words += words
    elif name == "env" and len(words) == 2:
        command.env[words[0]] = words[1]
    elif name in ("dir", "current_dir"):
        # A folder that is worked out is nearly always the workspace's root.
        command.folder = "".join(words).replace(COMPUTED, ".")
    elif name in ("unchecked", "ignore_status"):
        command.checked = False
    elif name not in _SAME_COMMAND.split():
        return None
    return command


def _of_result(result: Result, name: str) -> Any:
    if name in ("unwrap", "expect"):
        if result.status:
            raise Abort(101)
        return result.value
    if name in _SAME_RESULT.split():
        return result
    failed = bool(result.status)
    return {"is_err": failed, "is_ok": not failed, "ok": COMPUTED}.get(name)
