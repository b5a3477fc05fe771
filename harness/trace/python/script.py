"""A plain Python script that starts tools, walked as a noxfile is. Nothing in it is executed."""

import ast
from typing import Any

from harness.errors import Place, Unreadable
from harness.trace.context import Context
from harness.trace.python import values
from harness.trace.python.walker import exit_status, source_of
from harness.trace.replay import Replay
from harness.trace.runners.nox.noxfile import Noxfile


class _Script(Noxfile):
    def call_outside(self, at: Place, name: str, args: list[Any], named: dict[str, Any]) -> Any:
        if name.startswith("parser.parse_") and len(args) == 1 and not named:
            args = [*args, self.options["sys.argv"][1:]]
        if name == "shutil.which" and args and values.known(args[0]):
            return args[0] if self.context.via(at).choose(f"{args[0]} is installed") else None
        return super().call_outside(at, name, args, named)

    def decide(self, test: ast.expr, scope: values.Scope) -> bool:
        """After a tool has failed, a condition that cannot be worked out may be about that."""
        if (answer := values.truth(self.value(test, scope))) is not None:
            return answer
        replay = self.context.replay
        return replay.choose(self.place(test), source_of(test), doubt=bool(replay.fired))


def followed_programs(context: Context, path: str, args: list[str]) -> set[str]:
    """The tools that a trial walk meets. None where it ends red: the walk has then gone astray."""
    trial = Replay(context.replay.world.copy(), {})
    try:
        if follow(context.but(replay=trial, stdin=None, stdout=None, dead=None), path, args):
            return set()
    except (Unreadable, RecursionError):
        return set()
    return {command.argv[0] for command in trial.commands.values() if command.kind == "tool"}


def follow(context: Context, path: str, args: list[str]) -> int:
    script = _Script(context.but(handed=None, tested=False), path)
    script.options["sys.argv"] = [path, *args]
    return exit_status(lambda: script.load("__main__"))
