"""Programs that only start another, as their specs describe them.

Each function gives the status of what a call starts, or None when it starts nothing.
"""

import re
from functools import partial

from harness.formats.remedy import RemoveFlag
from harness.tools.arguments import Arguments
from harness.tools.launcher import Form, Texts
from harness.tools.spec_registry import specs
from harness.trace.context import Context
from harness.trace.launchers.models import MODELS
from harness.trace.runners.common import assignments
from harness.trace.unknown_launcher import may_run


def launch(context: Context, argv: list[str]) -> int | None:
    spec = specs(context.tree).launcher(argv[0])
    forms: tuple[Form, ...] = spec.launcher if spec else ()
    if (model := MODELS.get(argv[0])) and not (spec and spec.path):
        status = model(context, argv, forms[0].valued if forms else set())
        if status is not None:
            return status
    for form in forms:
        optional = not form.after or bool(form.tasks and form.tasks.own_commands)
        for subcommand in form.after + ("",) * optional:
            call = form.split(subcommand, argv[1:])
            if call and argv[1:] and not call.has("--help", "--version"):
                status = _follow(context, argv[0], form, call, bare=not subcommand)
                if status is not None:
                    return status
    return None


def _given(call: Arguments, listed: Texts) -> str | None:
    """The first of these that the call has. Each is an option, or `option=value`."""
    written = {text for name, value in call.options for text in (name, f"{name}={value}")}
    return next((text for text in listed if text in written), None)


def _follow(context: Context, name: str, form: Form, call: Arguments, *, bare: bool) -> int | None:
    if form.unknown:
        return context.opaque(f"The tasks of {name} are not followed.")
    start = partial(_start, form, call, bare)
    if option := _given(call, form.unknown_with):
        why = f"What {name} does with `{option}` is not followed."
        return context.opaque(why) if form.tasks else may_run(context, why, start)
    status = start(context)
    if status and (option := _given(call, form.exits_zero_with)):
        why = f"With `{option}`, {name} exits 0 whatever the command would find."
        return context.swallow(status, context.place, why, RemoveFlag(option, program=name))
    return status


def _start(form: Form, call: Arguments, bare: bool, context: Context) -> int | None:
    if folder := call.value(*form.folder):
        context = context.cd(folder)
    words, settings = call.operands, call.values(*form.env)
    while words and re.match(r"[A-Za-z_]\w*=", words[0]):
        settings, words = [*settings, words[0]], words[1:]
    context = context.with_env(assignments(settings))
    if script := call.value(*form.shell):
        return context.shell(script, context.place, lines=False)
    if not words or words[0] in form.except_for:
        return None
    if form.tasks:
        from harness.trace.launchers.tasks import Tasks

        if bare and words[0] in form.tasks.own_commands:
            return None
        return Tasks(context, form.tasks, form.env).call(context, words, bare=bare)
    if " " in words[0]:
        why = "The command is given as one text, which may or may not reach a shell."
        run = partial(Context.shell, script=" ".join(words), place=context.place, lines=False)
        return may_run(context, why, run)
    return context.run(words)
