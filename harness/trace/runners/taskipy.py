"""taskipy, whose program is called `task`, like Task's."""

import re

from harness.errors import suggest
from harness.formats.documents import as_dict, read_toml
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.runners.common import beside, find_up, text_values, until_failure, with_args

_TASKS = ("tool", "taskipy", "tasks")


def run(context: Context, argv: list[str]) -> int | None:
    """None when the project does not use taskipy."""
    path = find_up(context, ["pyproject.toml"])
    document = read_toml(context.tree, path) if path else None
    if document is None or not (tasks := as_dict(document.get(*_TASKS))):
        return None
    name, *args = argv[1:] or [""]
    if COMPUTED in name:
        return context.opaque("The task is computed at run time.", document.text)
    if name not in tasks:
        return context.broken(f"There is no task '{name}'.{suggest(name, tasks)}")
    if (inner := beside(context, document.path).enter(("taskipy", path, name))) is None:
        return 0
    variables = text_values(document.get("tool", "taskipy", "variables"))

    def one(each: str) -> int:
        own = as_dict(tasks[each]) or {"cmd": tasks[each]}
        script = re.sub(r"\{(\w+)\}", lambda m: variables.get(m[1], m[0]), str(own.get("cmd")))
        script = with_args(script, args if each == name else ())
        place = document.place(*_TASKS, each)
        return inner.cd(str(own.get("cwd", "."))).shell(script, place, lines=False)

    return until_failure(one(n) for n in (f"pre_{name}", name, f"post_{name}") if n in tasks)
