"""What nox, and the standard library, mean to the code in a noxfile."""

import ast
import builtins
import copy
import posixpath
import warnings
from collections import ChainMap
from collections.abc import Hashable
from typing import Any, NamedTuple

from harness.errors import Place, Unreadable
from harness.repo.tree import Tree, per_tree
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.python import values
from harness.trace.python.values import UNKNOWN, Function, Outside, PathText, Record, text
from harness.trace.python.walker import Failed, Leave, Walker
from harness.trace.recording import frozen
from harness.trace.replay import Replay, Stream, TooLong, World
from harness.trace.runners.common import absolute, platform, split_words

MAX_VARIANTS = 64
_RUNS = ("session.run", "session.run_always", "session.run_install")


class Session(NamedTuple):
    name: str
    function: Function
    pythons: list[Any]
    variants: list[dict[str, Any]]  # from `nox.parametrize`
    options: dict[str, Any]


@per_tree
def _parse(tree: Tree, path: str) -> ast.Module:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(tree.read(path) or "")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        place = Place(path, getattr(error, "lineno", None) or 1)
        raise Unreadable(place, f"it is not valid Python: {getattr(error, 'msg', error)}") from None


class Noxfile(Walker):
    def __init__(self, context: Context, path: str) -> None:
        super().__init__(context, path)
        self.sessions: dict[str, Session] = {}
        self.options: dict[str, Any] = {}
        self.notified: list[tuple[str, list[str] | None]] = []
        self.environ = dict(context.env)
        self.sees_env = False  # a value may have come from the environment

    def load(self, name: str = "noxfile") -> None:
        names = {"__name__": name, "__file__": absolute(self.path)}
        self.block(_parse(self.context.tree, self.path).body, ChainMap(names))

    def copy(self, context: Context) -> "Noxfile":
        """Sessions may change whatever the top level has defined."""
        other = Noxfile(context, self.path)
        other._budget = copy.copy(self._budget)
        environ = self.environ if self.sees_env else other.environ
        state = self.sessions, self.options, self.notified, environ
        other.sessions, other.options, other.notified, other.environ = values.copied(state, {})
        return other

    def lookup(self, value: Outside) -> Any:
        self.sees_env |= value.name in ("os.environ", "sys.platform", "os.name")
        match value.name:
            case "os.environ":
                return self.environ
            case "sys.platform":
                return platform(self.context)
            case "os.name":
                return "nt" if self.environ.get("RUNNER_OS") == "Windows" else "posix"
            case "sys.executable":
                return "python"
            case "typing.TYPE_CHECKING":
                return False
        return self.options.get(value.name, value)

    def store(self, target: Outside, value: Any) -> None:
        if target.name.startswith("nox.options."):
            self.options[target.name] = value

    def define(self, function: Function) -> None:
        options: dict[str, Any] | None = None
        variants: list[dict[str, Any]] = [{}]
        for node in function.node.decorator_list:
            call = node if isinstance(node, ast.Call) else ast.Call(node, [], [])
            decorator = self.value(call.func, function.scope)
            name = decorator.name if isinstance(decorator, Outside) else ""
            if name.endswith((".session", ".parametrize")):
                args, named = self.arguments(call, function.scope)
                if name.endswith(".session"):
                    options = named
                elif len(given := [*args, *named.values()]) > 1:
                    rows = _rows(given[0], given[1])
                    variants = [old | new for old in variants for new in rows][: MAX_VARIANTS + 1]
        if options is not None:
            name = text(options.get("name") or function.node.name)
            python = options.get("python", options.get("py"))
            pythons = python if isinstance(python, list) else [python]
            self.sessions[name] = Session(name, function, pythons, variants, options)

    def call_outside(self, at: Place, name: str, args: list[Any], named: dict[str, Any]) -> Any:
        first = args[0] if args else None
        if name in _RUNS and isinstance(first, Record):
            return self._run(at, first, args[1:], named)
        if isinstance(first, Record) and name.startswith(first.kind + "."):
            return self._method(first, name, args[1:], named)
        if name.startswith("subprocess.") or name == "os.system":
            return self._subprocess(at, name, first, named)
        if name in ("sys.exit", "exit"):
            raise Failed if first else Leave(None)
        if name == "os.chdir":
            self.context = self.context.cd(text(first))
        if any(isinstance(a, Record) and a.kind == "session" for a in [*args, *named.values()]):
            why = "The session is handed to code outside the noxfile."
            if self.context.via(at).opaque(why):
                raise Failed
        return self._pure(name, args, named)

    def _pure(self, name: str, args: list[Any], named: dict[str, Any]) -> Any:
        first = args[0] if args else None
        match name:
            case "os.getenv":
                self.sees_env = True
                return values.method(self.environ, "get", args)
            case "pathlib.Path" | "os.path.join":
                return PathText(posixpath.join(*map(text, args or ["."])))
            case "pathlib.Path.cwd" | "os.getcwd":
                return PathText(absolute(self.context.cwd))
            case "os.path.dirname":
                return posixpath.dirname(text(first))
            case "str" | "os.fspath" | "os.path.abspath":
                return text(first)
            case "list" | "tuple" | "sorted" | "set":
                return values.items(first) if args else []
            case "dict":
                return (first if isinstance(first, dict) else {}) | named
            case "len" | "bool" | "any" | "all":
                return values.attempt(getattr(builtins, name), *args)
            case "shlex.split":
                return list(split_words(text(first), self.context.place))
            case "glob.glob":
                return [text(first)]
            case "nox.param":
                return args[0] if len(args) == 1 else args
            case "argparse.ArgumentParser":
                return Record("parser", {})
        return UNKNOWN

    def _method(self, owner: Record, name: str, args: list[Any], named: dict[str, Any]) -> Any:
        match name:
            case "session.error":
                raise Failed
            case "process.check_returncode" if owner.attributes["returncode"]:
                raise Failed
            case "session.skip":
                raise Leave(None)
            case "session.chdir" | "session.cd" if args:
                self.context = self.context.cd(text(args[0]))
            case "session.notify" if args:
                target = args[0].node.name if isinstance(args[0], Function) else text(args[0])
                given = args[1] if args[1:] else named.get("posargs")
                posargs = None if given is None else [*map(text, values.items(given))]
                self.notified.append((target, posargs))
            case "parser.add_argument" if args:
                flags = [text(arg) for arg in args]
                key = text(named.get("dest") or max(flags, key=len).lstrip("-").replace("-", "_"))
                owner.attributes[key] = (flags, named)
            case "parser.parse_args" | "parser.parse_known_args":
                words = values.items(args[0] if args else named.get("args"))
                parsed = {k: _parsed(words, *option) for k, option in owner.attributes.items()}
                taken = {flag for flags, _ in owner.attributes.values() for flag in flags}
                rest = [word for word in map(text, words) if word not in taken]
                result = Record("namespace", parsed)
                return [result, rest] if "known" in name else result
        return UNKNOWN

    def _run(self, at: Place, session: Record, args: list[Any], named: dict[str, Any]) -> Any:
        env = {**session.attributes["env"], **_mapping(named.get("env"))}
        context = self.context.via(at).with_env(self.environ | _mapping(env))
        output = Stream() if named.get("silent") is True else None
        status = context.but(stdout=output).run([*map(text, args)])
        codes = named.get("success_codes") or [0]
        if status and values.known(codes) and status not in values.items(codes):
            raise Failed
        why = f"`success_codes` counts exit status {status} as success."
        context.swallow(status, at, why, f"Remove `success_codes` at {at}.")
        return output.text if output else True

    def _subprocess(self, at: Place, name: str, command: Any, named: dict[str, Any]) -> Any:
        output = Stream()
        context = self.context.via(at).cd(text(named.get("cwd") or ".")).but(stdout=output)
        if isinstance(command, list):
            status = context.run([*map(text, command)])
        else:
            status = context.shell(text(command), at, lines=False)
        if status and ("check_" in name or named.get("check") is True):
            raise Failed
        why = f"`{name}` does not raise when the command fails."
        context.swallow(status, at, why, "Use `subprocess.run` with `check=True`.")
        if name.endswith("output"):
            return output.text
        result = Record("process", {"returncode": status, "stdout": output.text})
        return result if name.endswith("run") else status


def loaded(context: Context, path: str) -> Noxfile:
    """A top level that runs nothing and has no run-time condition is walked only once."""
    readings, anywhere = _readings(context.tree), (path, context.cwd)
    key = anywhere if anywhere in readings else (*anywhere, frozen(context))
    if key not in readings:
        readings[key] = reading = _plain_reading(context, path)
        if reading and not reading.sees_env:
            readings[anywhere] = reading
    if reading := readings[key]:
        return reading.copy(context)
    noxfile = Noxfile(context, path)
    noxfile.load()
    return noxfile


@per_tree
def _readings(tree: Tree) -> dict[Hashable, Noxfile | None]:
    return {}


def _plain_reading(context: Context, path: str) -> Noxfile | None:
    trial = Replay(World(), {})
    noxfile = Noxfile(context.but(replay=trial, stdin=None, stdout=None, dead=None), path)
    try:
        noxfile.load()
    except (Failed, Leave, Unreadable, TooLong):
        return None
    acted = trial.ticks or trial.asked or trial.commands or noxfile.context.cwd != context.cwd
    return None if acted else noxfile


def _mapping(value: Any) -> dict[str, str]:
    return {key: text(item) for key, item in value.items()} if isinstance(value, dict) else {}


def _rows(names: Any, rows: Any) -> list[dict[str, Any]]:
    keys = names.replace(",", " ").split() if isinstance(names, str) else values.items(names)
    spread = ([row] if len(keys) == 1 else values.items(row) for row in values.items(rows))
    return [dict(zip(map(text, keys), row, strict=False)) for row in spread][: MAX_VARIANTS + 1]


def _parsed(words: list[Any], flags: list[str], option: dict[str, Any]) -> Any:
    """What argparse gives for one option."""
    action = option.get("action")
    switch = {"store_true": True, "store_false": False}.get(text(action))
    given = [text(word).partition("=")[0] for word in words]
    if any(flag in given for flag in flags):
        return UNKNOWN if switch is None else switch
    opposite = any(f"--no-{flag[2:]}" in given for flag in flags)
    if opposite or COMPUTED in "".join(given) or (given and not flags[0].startswith("-")):
        return UNKNOWN
    absent: Any = [] if option.get("nargs") == "*" and not flags[0].startswith("-") else None
    return option.get("default", absent if switch is None else not switch)
