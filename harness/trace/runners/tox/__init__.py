"""tox, with the tox-gh and tox-gh-actions plugins."""

import posixpath
import re
from collections.abc import Callable
from functools import partial

from harness.errors import Place, suggest
from harness.formats.documents import as_dict, as_strings
from harness.formats.remedy import RemoveText
from harness.repo.tree import ancestors, join
from harness.text.regex import lazy
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED, first
from harness.trace.context import Context
from harness.trace.replay import Note
from harness.trace.runners.common import (
    despite_failure,
    never,
    prefixed,
    remove_flag,
    until_failure,
    word_lists,
)
from harness.trace.runners.safe_regex import searcher
from harness.trace.runners.tox.config import Config, expand_names, has_factors, read_config
from harness.trace.runners.tox.environment import Environment
from harness.trace.turns import turns

_FILES = ("tox.ini", "setup.cfg", "pyproject.toml", "tox.toml")
_VALUED = {"-e", "-c", "--conf", "--workdir", "--root", "-x", "--override", "--skip-env"}
_VALUED |= {"--installpkg", "--result-json", "--colored", "--hashseed", "--runner", "--discover"}
_IDLE = {"-l", "-a", "-av", "-lv", "--listenvs", "--listenvs-all", "--showconfig", "--version"}
_IDLE |= {"-h", "--help", "--devenv", "--sdistonly", "--pkg-only", "-b"}
_IDLE_COMMANDS = {"list", "l", "config", "c", "depends", "de", "devenv", "d", "quickstart", "q"}
_PREFIXES = {"-": "ignores", "!": "inverts"}
_PYTHON_FACTOR = lazy(r"(py|pypy|cpython|graalpy|jython|python)?[\d.]*t?")

Load = Callable[[str], Environment]


def run(context: Context, argv: list[str]) -> int:
    words = [re.sub(r"^-[vqr]+(e.*)\Z", r"-\1", word) for word in argv[1:]]  # as in `-ve lint`
    arguments = Arguments(words, _VALUED)
    command = "".join(arguments.operands[:1])
    if arguments.has(*_IDLE) or command in _IDLE_COMMANDS:
        return 0
    if command in ("exec", "e"):
        return context.run(arguments.rest)
    if (config := _find(context, arguments.value("-c", "--conf"))) is None:
        return context.broken("There is no tox configuration for this command.")
    overrides = arguments.values("-x", "--override")
    overrides += context.env.get("TOX_OVERRIDE", "").split(";")
    load = partial(Environment, context, config, posargs=arguments.rest, overrides=overrides)
    names = _selection(context, config, load, arguments, words)
    if skip := arguments.value("--skip-env") or context.env.get("TOX_SKIP_ENV"):
        skipped = searcher(f"^(?:{skip})", context.place)
        names = [name for name in names if not skipped(name)]
    inner = context.but(cwd=config.folder, handed=None)

    def walk(context: Context) -> int:
        chosen = (names[index] for index in turns(context, len(names)))
        return despite_failure(_run_environment(context, config, load, name) for name in chosen)

    if arguments.has("--notest", "-n"):
        why = "With `--notest`, tox runs no commands."
        return never(inner, Note(context.place, why, remove_flag("--notest")), walk)
    return walk(inner)


def _find(context: Context, given: str | None) -> Config | None:
    start = join(context.cwd, given or ".")
    if start is None or start in context.tree:
        return read_config(context.tree, start) if start else None
    folders = [start] if given else ancestors(start)
    paths = (posixpath.join(folder, name) for folder in folders for name in _FILES)
    return first(read_config(context.tree, path) for path in paths)


def _selection(
    context: Context, config: Config, load: Load, arguments: Arguments, words: list[str]
) -> list[str]:
    place, env = context.place, context.env
    default = list(expand_names(load("").text("env_list", "tox"), Place(config.document.path)))
    every = list(dict.fromkeys(default + config.sections))
    labels, factors = word_lists(words, "-m", "--labels"), word_lists(words, "-f", "--factors")
    if COMPUTED in "".join(word for group in labels + factors for word in group):
        return [COMPUTED]
    if labels:
        wanted = {label for group in labels for label in group}
        core = _mapping(config, "tox", "labels")
        named = [name for label in wanted for name in core.get(label, ())]
        own = (n for n in every if wanted.intersection(re.split(r"[,\s]+", load(n).text("labels"))))
        return list(dict.fromkeys([*sorted(named), *own]))
    if factors:
        choices = [c for group in factors for c in "-".join(group).split(",")]
        return [name for name in every if any(has_factors(name.split("-"), c) for c in choices)]
    given = ",".join(arguments.values("-e")) or env.get("TOXENV") or env.get("TOX_ENV")
    if given:
        # A computed Python version picks the interpreter, not the commands.
        given = re.sub(rf"\b(py|pypy)[\d.]*{COMPUTED}[\d.{COMPUTED}]*", r"\1", given)
        return every if given == "ALL" else list(expand_names(given, place))
    return _for_github(context, config, default or ["py"])


def _mapping(config: Config, section: str, key: str) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for place, item in config.lines(section, key) or ():
        if isinstance(item, str):
            name, *names = re.split(r"\s*[:=]\s*", item, maxsplit=1)
            found[name.strip()] = list(expand_names("".join(names), place))
        found |= {name: as_strings(names) for name, names in as_dict(item).items()}
    return found


def _for_github(context: Context, config: Config, default: list[str]) -> list[str]:
    """The plugins narrow the default list to the job's Python version."""
    version = context.env.get("HARNESS_PYTHON", COMPUTED)

    def for_version(mapping: dict[str, list[str]]) -> list[str]:
        if COMPUTED in version or "x" in version:
            return list(dict.fromkeys(name for names in mapping.values() for name in names))
        wanted = version.replace("pypy-", "pypy")
        keys = [k for k in mapping if re.match(re.escape(k.replace("-", "")) + r"(?!\d)", wanted)]
        return mapping[max(keys, key=len)] if keys else []

    if mapping := _mapping(config, "gh", "python"):
        return for_version(mapping) or default
    if not (mapping := _mapping(config, "gh-actions", "python")):
        return default
    groups = [for_version(mapping) or ["py" + "".join(version.split(".")[:2])]]
    for variable in as_dict(config.document.get("gh-actions:env")):
        value = context.env.get(variable.upper(), "")
        groups += filter(None, [_mapping(config, "gh-actions:env", variable).get(value)])
    for group in groups:
        default = [n for n in default if any(has_factors(n.split("-"), each) for each in group)]
    return default


def _run_environment(context: Context, config: Config, load: Load, name: str) -> int:
    # Beside other factors, a computed one is nearly always the Python version from a matrix.
    head, _, rest = name.partition("-")
    question = f"the factor before -{rest} is a Python version"
    if COMPUTED in head and rest and COMPUTED not in rest and context.choose(question):
        name = f"py-{rest}"
    if COMPUTED in name:
        return context.opaque("The tox environment is computed at run time.", config.document.text)
    section = config.place(f"testenv:{name}")
    if not section and not all(_known_factor(config, factor) for factor in name.split("-")):
        hint = suggest(name, config.sections)
        return context.broken(f"{config.document.path} has no tox environment '{name}'.{hint}")
    environment = load(name)
    inner = context.enter(("tox", config.document.path, name))
    platform = environment.text("platform")
    if inner is None or (platform and not searcher(platform, inner.place)(environment.platform)):
        return 0
    inner = inner.via(section or config.place("testenv") or inner.place)
    inner = inner.with_env({**environment.variables(), "TOX_ENV_NAME": name})
    inner = inner.cd(environment.text("change_dir") or ".")
    gather = despite_failure if environment.flag("ignore_errors") else until_failure

    def phase(key: str) -> int:
        return gather(_command(inner, *command) for command in environment.commands(key))

    status = gather(map(phase, ("commands_pre", "commands")))
    status = despite_failure([status, phase("commands_post")])
    if place := environment.flag("ignore_outcome"):
        why = f"`ignore_outcome` turns a failure of tox environment '{name}' into a warning."
        fix = RemoveText(place, say=f"Remove `ignore_outcome` at {place}.")
        return context.swallow(status, place, why, fix)
    return status


def _known_factor(config: Config, factor: str) -> bool:
    """tox refuses a name with a factor that its configuration never uses."""
    if _PYTHON_FACTOR.fullmatch(factor):
        return True
    listed = " ".join(str(item) for _, item in config.lines("tox", "env_list") or ())
    conditions = re.findall(r"(?m)^(?:\w+ *=)?[ \t]+([\w.!{},\- ]+):(?:\s|$)", config.document.text)
    names = list(config.sections)
    for text in (listed, *conditions):
        names += expand_names(text, Place(config.document.path))
    return any(factor in re.findall(r"[\w.]+", name) for name in names)


def _command(context: Context, place: Place, words: list[str]) -> int:
    if not words or (prefix := words[0][:1]) not in _PREFIXES:
        return context.via(place).run(words)
    status = context.via(place).run([*filter(None, [words[0][1:]]), *words[1:]])
    why = f"tox {_PREFIXES[prefix]} the exit status of a command that starts with '{prefix}'."
    return prefixed(context, status, place, why, prefix)
