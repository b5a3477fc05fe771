"""just."""

import posixpath
import re
from collections.abc import Iterator

from harness.errors import Place, suggest
from harness.repo.tree import Tree, per_tree
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.runners.common import (
    Budget,
    beside,
    find_up,
    prefixed,
    shell_options,
    until_failure,
)
from harness.trace.runners.just.expressions import Evaluator, Expression, system
from harness.trace.runners.just.justfile import Recipe, read_justfile
from harness.trace.turns import turns

_FILES = ("justfile", "Justfile", ".justfile", "JUSTFILE")
_VALUED = {"-f", "--justfile", "-d", "--working-directory", "--color", "--shell", "--shell-arg"}
_VALUED |= {"--dotenv-path", "-E", "--dotenv-filename"}
_IDLE = {"-l", "--list", "--summary", "--fmt", "--dump", "--evaluate", "-n", "--dry-run", "-s"}
_IDLE |= {"--show", "--version", "-V", "--help", "-h", "--variables"}
_SYSTEMS = {"linux", "macos", "windows", "unix", "openbsd"}


def run(context: Context, argv: list[str]) -> int:
    words, overrides = argv[1:], {}
    while "--set" in words[:-2]:
        at = words.index("--set")
        overrides[words[at + 1]] = words[at + 2]
        del words[at : at + 3]
    arguments = Arguments(words, _VALUED, stop=True)
    if arguments.has(*_IDLE):
        return 0
    words = arguments.operands
    while words and (setting := re.fullmatch(r"([\w-]+)=(.*)", words[0], re.DOTALL)):
        overrides[setting[1]], words = setting[2], words[1:]
    if words and "/" in words[0]:
        folder, _, name = words[0].rpartition("/")
        context, words = context.cd(folder), [*filter(None, [name]), *words[1:]]
    if (path := find_up(context, _FILES, arguments.value("-f", "--justfile"))) is None:
        return context.broken("There is no justfile for this command.")
    folder = arguments.value("-d", "--working-directory") or ""
    inner = (context.cd(folder) if folder else beside(context, path)).but(handed=None)
    module = _Module(inner, path, overrides, context.cwd, arguments.has("--no-deps"))
    return module.run_words(inner, words)


@per_tree
def _recipes(tree: Tree, path: str, on: str) -> dict[str, Recipe]:
    """Those for this system."""
    own = {on} if on == "windows" else {on, "unix"}
    return {
        recipe.name: recipe
        for recipe in read_justfile(tree, path).recipes
        if own & recipe.attributes.keys() or not _SYSTEMS & recipe.attributes.keys()
    }


class _Module:
    def __init__(
        self, context: Context, path: str, overrides: dict[str, str], origin: str, alone: bool
    ) -> None:
        self._file = read_justfile(context.tree, path)
        self._context = context
        self._values = {"true": "true", "false": "false", **overrides}
        self._origin = origin
        self._alone = alone
        self._budget = Budget()
        self._depth = 0
        self._done: set[tuple[str, ...]] = set()
        self._evaluator = Evaluator(context, self._variable, self._budget)
        self._recipes = _recipes(context.tree, path, system(context))

    def _variable(self, name: str) -> str:
        if name not in self._values and name in self._file.variables:
            expression, place = self._file.variables[name]
            self._values[name] = COMPUTED  # what a cycle gives
            self._depth += 1
            self._budget.spend(place, depth=self._depth)
            self._values[name] = self._evaluator.evaluate(expression, place)
            self._depth -= 1
        return self._values.get(name, COMPUTED)

    def _setting(self, name: str) -> str:
        found = self._file.settings.get(name)
        return self._evaluator.evaluate(*found) if found else ""

    def run_words(self, context: Context, words: list[str]) -> int:
        if not words:
            marked = [name for name, r in self._recipes.items() if "default" in r.attributes]
            words = (marked or list(self._recipes))[:1]
        while words:
            name, *words = words
            name, *inner = self._file.aliases.get(name, name).split("::")
            if path := self._file.modules.get(name):
                there = beside(context, path).enter(("just module", path, *inner, *words))
                if there is None:
                    return 0
                module = _Module(there, path, {}, self._origin, self._alone)
                if status := module.run_words(there, inner + ([] if inner and words else words)):
                    return status
                words = words if inner else []
                continue
            if (recipe := self._recipes.get(name)) is None:
                return self._missing(context, name)
            variadic = any(parameter.variadic for parameter in recipe.parameters)
            count = len(words) if variadic else len(recipe.parameters)
            if status := self._run(context.via(recipe.place), recipe, words[:count]):
                return status
            words = words[count:]
        return 0

    def _missing(self, context: Context, name: str) -> int:
        if COMPUTED in name:
            text = context.tree.read(self._file.path)
            return context.opaque("The just recipe is computed at run time.", text)
        why = f"{self._file.path} has no recipe '{name}'.{suggest(name, self._recipes)}"
        return context.broken(why, 1)

    def _run(self, context: Context, recipe: Recipe, args: list[str]) -> int:
        key = (self._file.path, recipe.name, *args)
        if key in self._done or (inner := self._budget.enter(context, key)) is None:
            return 0
        self._done.add(key)
        bound: dict[str, str] = {}
        evaluator = Evaluator(
            self._context, lambda n: bound[n] if n in bound else self._variable(n), self._budget
        )
        positional = list(args)
        for index, parameter in enumerate(recipe.parameters):
            given = args[index:] if parameter.variadic else args[index : index + 1]
            if not given and parameter.default:
                given = [evaluator.evaluate(parameter.default, recipe.place)]
                positional += given
            bound[parameter.name] = " ".join(given)

        def needs(dependencies: list[tuple[str, list[Expression]]]) -> int:
            order = turns(inner, 0 if self._alone else len(dependencies))
            return until_failure(
                self.run_words(inner, [name, *(evaluator.evaluate(e, recipe.place) for e in given)])
                for name, given in map(dependencies.__getitem__, order)
            )

        if "true" not in self._setting("positional-arguments"):
            positional *= "positional-arguments" in recipe.attributes
        return (
            needs(recipe.before)
            or self._body(self._prepared(inner, recipe, bound), recipe, evaluator, positional)
            or needs(recipe.after)
        )

    def _prepared(self, context: Context, recipe: Recipe, bound: dict[str, str]) -> Context:
        everything = self._setting("export") == "true"
        names = self._file.variables if everything else self._file.exported
        env = {name: self._variable(name) for name in names}
        env |= {p.name: bound[p.name] for p in recipe.parameters if everything or p.exported}
        if "no-cd" in recipe.attributes:
            return context.with_env(env).but(cwd=self._origin)
        folder = recipe.attributes.get("working-directory", "")
        return context.with_env(env).cd(posixpath.join(self._setting("working-directory"), folder))

    def _body(self, context: Context, recipe: Recipe, evaluator: Evaluator, args: list[str]) -> int:
        first = "".join(recipe.body[:1])
        if first.startswith("#!") or "script" in recipe.attributes:
            shebang = first[2:] if first.startswith("#!") else recipe.attributes["script"]
            interpreter = shebang or self._setting("script-interpreter") or "sh -eu"
            options = shell_options(interpreter.split())
            script = evaluator.interpolate("\n".join(recipe.body), recipe.start)
            if options is None:
                return context.opaque(f"Recipe '{recipe.name}' is not a shell script.", script)
            return context.shell(script, recipe.start, args, options=options)
        options = shell_options((self._setting("shell") or "sh -cu").split())
        return until_failure(
            _line(context, place, evaluator.interpolate(text, place), options, args)
            for place, text in _lines(recipe)
        )


def _lines(recipe: Recipe) -> Iterator[tuple[Place, str]]:
    line = recipe.start.line
    for text in re.split(r"(?<!\\)\n", "\n".join(recipe.body)):
        if text.strip() and not text.lstrip().startswith("#"):
            yield Place(recipe.start.file, line), re.sub(r"\\\n\s*", "", text)
        line += text.count("\n") + 1


def _line(context: Context, place: Place, text: str, options: str | None, args: list[str]) -> int:
    script = re.sub(r"^(@-|-@|@|-)", "", text)
    if options is None:
        status = context.via(place).opaque("just's shell is not a POSIX shell.", script)
    else:
        status = context.shell(script, place, args, options=options, lines=False)
    if text.startswith(("-", "@-")):
        why = "just ignores the failure of a line that starts with '-'."
        return prefixed(context, status, place, why)
    return status
