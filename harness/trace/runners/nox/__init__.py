"""nox. The noxfile is read with `ast`, and never executed."""

import ast
import re
from typing import Any

from harness.errors import Place, Unreadable, suggest
from harness.repo.tree import join
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.python import values
from harness.trace.python.values import Record, text
from harness.trace.python.walker import Failed, Leave, exit_status
from harness.trace.runners.common import beside, despite_failure
from harness.trace.runners.nox.noxfile import MAX_VARIANTS, Noxfile, Session, loaded

_OPTIONS = {
    **dict.fromkeys(("-s", "-e", "--session", "--sessions"), "sessions"),
    **dict.fromkeys(("-t", "--tag", "--tags"), "tags"),
    **dict.fromkeys(("-k", "--keywords"), "keywords"),
    **dict.fromkeys(("-p", "--python", "--pythons"), "pythons"),
    **dict.fromkeys(("-P", "--force-python", "--force-pythons"), "forced"),
    **dict.fromkeys(("-f", "--noxfile"), "file"),
    **dict.fromkeys(("-l", "--list", "--list-sessions", "--version", "-h", "--help"), "idle"),
    "--install-only": "idle",
}
_VARIABLES = {"NOXSESSION": "sessions", "NOXPYTHON": "pythons", "NOXFORCEPYTHON": "forced"}

Options = dict[str, list[str]]


def run(context: Context, argv: list[str]) -> int:
    options = _parse(argv[1:])
    if "idle" in options:
        return 0
    path = join(context.cwd, (options.get("file") or ["noxfile.py"])[0])
    if path is None or path not in context.tree:
        return context.broken("There is no noxfile for this command.")
    if (inner := context.enter(("nox", path, *argv))) is None:
        return 0
    try:
        noxfile = loaded(beside(inner, path).but(handed=None), path)
        return _Run(noxfile, options).all()
    except (Failed, Leave):
        return 1
    except RecursionError:
        raise Unreadable(Place(path), "its code nests too deeply to be followed") from None


def _parse(words: list[str]) -> Options:
    options: Options = {}
    current: list[str] = []
    for index, word in enumerate(words):
        if word == "--":
            options["posargs"] = words[index + 1 :]
            break
        if not word.startswith("-"):
            current.append(word)
            continue
        name, _, value = word.partition("=")
        if short := re.fullmatch(r"-[rRxv]*([setkpPf])(.*)", word):
            name, value = "-" + short[1], short[2].removeprefix("=")
        current = options[_OPTIONS.get(name, name)] = [value] if value else []
    return options


class _Run:
    def __init__(self, noxfile: Noxfile, options: Options) -> None:
        self._noxfile = noxfile
        self._context = noxfile.context
        self._options = options
        self._started: set[str] = set()
        for variable, option in _VARIABLES.items():
            if listed := self._context.env.get(variable):
                options.setdefault(option, listed.split(","))
        self._explicit = bool(options.keys() & {"sessions", "tags", "keywords"})

    def all(self) -> int:
        names, queue = self._selection(), self._noxfile.notified
        queue[:0] = [(name, None) for name in names]
        # Sessions add to the queue while it is being read.
        return despite_failure(self._named(name, posargs) for name, posargs in queue)

    def _setting(self, key: str) -> list[str] | None:
        if self._explicit:
            return self._options.get(key)
        value = self._noxfile.options.get(f"nox.options.{key}")
        if value is None:
            return None
        return [value] if isinstance(value, str) else [*map(text, values.items(value))]

    def _selection(self) -> list[str]:
        sessions = self._noxfile.sessions
        names, tags, keywords = map(self._setting, ("sessions", "tags", "keywords"))
        if COMPUTED in "".join([*(tags or ()), *(keywords or ())]):
            return [COMPUTED]
        if names is None:
            defaults = (n for n, s in sessions.items() if s.options.get("default") is not False)
            names = list(sessions if tags or keywords else defaults)

        def kept(session: Session) -> bool:
            own = [*map(text, values.items(session.options.get("tags") or []))]
            labels = [session.name, *own, *(f"{session.name}-{text(p)}" for p in session.pythons)]
            if keywords and not _keyword_holds(keywords[0], labels, self._context.place):
                return False
            return not tags or bool(set(own) & set(tags))

        return [name for name in names if name not in sessions or kept(sessions[name])]

    def _named(self, name: str, posargs: list[str] | None) -> int:
        if name in self._started:
            return 0
        self._started.add(name)
        sessions, context = self._noxfile.sessions, self._context
        base, _, parameters = name.partition("(")
        fitting = [known for known in sessions if base == known or base.startswith(known + "-")]
        if not fitting:
            source = context.tree.read(self._noxfile.path) or ""
            if COMPUTED in name or any(COMPUTED in known for known in sessions):
                return context.opaque("The nox session is computed at run time.", source)
            if not sessions or re.search(r"(?m)import \*|session\(.*\)\(", source):
                return context.opaque(f"Session '{name}' may be defined outside the noxfile.")
            return context.broken(f"There is no nox session '{name}'.{suggest(name, sessions)}")
        session = sessions[max(fitting, key=len)]
        needs = values.items(session.options.get("requires") or [])
        status = despite_failure(self._named(text(n).split("-{")[0], None) for n in needs)
        if len(session.variants) > MAX_VARIANTS and not parameters:
            why = f"Session '{name}' has more than {MAX_VARIANTS} variants."
            status |= context.opaque(why, context.tree.read(self._noxfile.path))
        given = self._options.get("posargs", []) if posargs is None else posargs
        return status or despite_failure(
            self._call(session, python, variant, given)
            for python in self._pythons(session, base[len(session.name) + 1 :])
            for variant in _variants(session, parameters)
        )

    def _pythons(self, session: Session, suffix: str) -> list[Any]:
        if forced := ([suffix] if suffix else self._options.get("forced")):
            return forced
        if not (wanted := self._options.get("pythons")):
            return session.pythons
        if not values.known([*wanted, *session.pythons]):
            return wanted
        return [python for python in session.pythons if python in wanted]

    def _call(self, session: Session, python: Any, variant: dict[str, Any], args: list[str]) -> int:
        python = COMPUTED if isinstance(python, values.Outside) else python
        attributes = {"posargs": list(args), "python": python, "name": session.name}
        given = [Record("session", attributes | {"env": {}, "interactive": False})]
        named = {key: value for key, value in variant.items() if key != "python"}
        noxfile, place = self._noxfile, self._noxfile.place(session.function.node)
        noxfile.context = self._context
        return exit_status(lambda: noxfile.invoke(place, session.function, given, named))


def _variants(session: Session, parameters: str) -> list[dict[str, Any]]:
    """`tests(django='4.2')` picks one row of `nox.parametrize`."""
    wanted = dict(re.findall(r"(\w+)=['\"]?([^,'\")]*)", parameters))
    fitting = [
        variant
        for variant in session.variants
        if all(text(variant.get(key)) == value for key, value in wanted.items())
    ]
    return fitting or [wanted]


def _keyword_holds(expression: str, labels: list[str], place: Place) -> bool:
    def holds(node: ast.expr) -> bool:
        if isinstance(node, ast.BoolOp):
            return (all if isinstance(node.op, ast.And) else any)(map(holds, node.values))
        if isinstance(node, ast.UnaryOp):
            return not holds(node.operand)
        return any(ast.unparse(node) in label for label in labels)

    try:
        return holds(ast.parse(expression.strip(), mode="eval").body)
    except (SyntaxError, ValueError):
        raise Unreadable(place, f"nox cannot parse the keywords '{expression}'") from None
