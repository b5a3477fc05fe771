"""The tasks of one Gradle project: which it has, what they depend on, and their settings."""

import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from harness.errors import Place
from harness.repo.tree import Tree, join
from harness.text.regex import lazy
from harness.tools.plugins import Plugin
from harness.trace.runners.jvm.checks import catalog
from harness.trace.runners.jvm.gradle_build import Project
from harness.trace.runners.jvm.gradle_conditions import is_condition
from harness.trace.runners.jvm.gradle_script import Statement, strings, values
from harness.trace.runners.jvm.settings import Setting, holding, matches

_LIFECYCLE = {
    "buildNeeded": ("build",),
    "build": ("assemble", "check"),
    "assemble": ("jar",),
    "check": (),
    "jar": ("classes",),
    "test": ("testClasses",),
    "testClasses": ("classes", "compileTestJava"),
    "classes": ("compileJava", "compileKotlin"),
}
_DEFINES = lazy(
    r"""^task[ (]['"]?(\w+)|\b(?:register|create|task)(?:<[^(]*>)?\(?\s*['"]([\w-]+)['"]"""
    r"|\bval (\w+)(?:: \S+)? by (?:tasks\.)?(?:registering|creating)|^(\w+)\(JvmTestSuite\)"
)
_NAMES = lazy(
    r"""\b(?:named|getByName)(?:<[^(]*>)?\(['"](\w+)['"][,)]"""
    r"|\bval (\w+).* by .*(?:getting|existing)"
)
# Words on the way from a task to its setting that name nothing else.
_NEUTRAL = lazy(
    r"\w*[tT]asks?|it|this|t|s|p|project|target|configure\w*|all|each|forEach|class|java|get\w*|apply"
    r"|filter|options|named|withType|matching|name|afterEvaluate|use(JUnit|TestNG)\w*|targets"
    r"|dependsOn"
)
_LINK = lazy(r"\b(dependsOn|setDependsOn|finalizedBy)\b.*")
_PICKS = lazy(r"\b(matching|findAll|named|filter) ?\(?\{")
_COMMON = ("enabled", "onlyIf", "actions", "exclude", "excludes", "include", "includes")
_ASIDE = frozenset({"dependencies", "configurations", "repositories", "buildscript", "publishing"})


class Task(NamedTuple):
    """One that runs a tool."""

    tool: str
    plugin: Plugin
    name: str
    applied: Statement


class Edge(NamedTuple):
    project: str | None  # None for every project below
    name: str
    doubt: Place | None = None  # the statement that may or may not add it


class Tasks:
    def __init__(self, tree: Tree, project: Project) -> None:
        self.project = project
        self._tree = tree
        self.defined: dict[str, Statement] = {}
        self._scoped: list[tuple[Statement, tuple[str, ...]]] = []
        for each in dict.fromkeys(project.statements):
            if name := _named(_DEFINES, each.text):
                self.defined[name] = each
            scope = [word for block in (*each.blocks, each.parts[0]) for word in _words(block)]
            if _ASIDE.isdisjoint(scope):
                self._scoped.append((each, tuple(scope)))
        self.checks = list(self._checks())

    def _checks(self) -> Iterator[Task]:
        for tool, plugin in catalog(self._tree):
            applied = [
                at for name, at in self.project.plugins.items() if matches(name, plugin.gradle)
            ]
            if not applied:
                continue
            statement = min(applied, key=lambda each: any(map(is_condition, each.blocks)))
            for entry in plugin.tasks:
                name, _, folder = entry.partition(":")
                own = plugin._replace(sources=(f"{folder}/**",)) if folder else plugin
                yield Task(tool, own, name, statement)
            types = {block for block in plugin.blocks if block[0].isupper()}
            for name, made in self.defined.items():
                if (
                    plugin.tasks != plugin.repairs
                    and name not in plugin.tasks
                    and types.intersection(re.findall(r"\w+", made.text))
                ):
                    sources = self._source_set(name) or plugin.sources
                    own = plugin._replace(sources=sources, under=(), variants=())
                    yield Task(tool, own, name, made)

    def _source_set(self, name: str) -> tuple[str, ...]:
        """The files of a task that the build adds, such as `integrationTest`."""
        own = (each for each, scope in self._scoped if name in scope)
        named = " ".join(
            each.text for each in own if each.parts[1] in ("testClassesDirs", "source")
        )
        for word in (*re.findall(r"\w+", named), name):
            if self._tree.is_dir(join(self.project.folder, f"src/{word}") or ""):
                return (f"src/{word}/**",)
        return ()

    def settings(self, task: Task) -> list[Setting]:
        found = []
        for statement, scope in self._scoped:
            if (certain := _is_about(task, statement, scope)) is None:
                continue
            receiver, name, value = statement.parts
            setting = Setting(name, ("",), statement.place, statement.text[:80], scope, certain)
            found += [setting._replace(name=called) for called in re.findall(r"(\w+)\(", receiver)]
            found.append(setting._replace(values=values(value) or ("",)))
        return found

    def has(self, name: str) -> bool:
        return name in self.defined or name in self.edges or bool(self.named(name))

    def named(self, name: str) -> list[Task]:
        own = name in self.defined
        return [
            t
            for t in self.checks
            if name == t.name or (not own and matches(name, t.plugin.variants))
        ]

    @cached_property
    def edges(self) -> dict[str, list[Edge]]:
        """The tasks that run when each task does."""
        found = {name: [Edge("", each) for each in needs] for name, needs in _LIFECYCLE.items()}
        for task in self.checks:
            detached = _detached(task, self.settings(task))
            for name in task.plugin.under if not (detached and detached.certain) else ():
                found.setdefault(name, []).append(Edge("", task.name, detached and detached.place))
        for statement, scope in self._scoped:
            if not (link := _LINK.search(statement.text)):
                continue
            owners = [word for word in scope if not _NEUTRAL.fullmatch(word)]
            made = _named(_DEFINES, statement.text)
            edges = found.setdefault(made or "".join(owners[-1:]), [])
            if not made and re.match(r"set|dependsOn ?(-?=|\.(remove|clear))", link[0]):
                edges[:] = [edge._replace(doubt=statement.place) for edge in edges]
            if not re.match(r"dependsOn ?(-=|\.remove)", link[0]):
                doubt = statement.place if any(map(is_condition, statement.blocks)) else None
                edges += [edge._replace(doubt=doubt) for edge in self._targets(link[0])]
        return found

    def _targets(self, text: str) -> Iterator[Edge]:
        everywhere = bool(re.search(r"\b(sub|all)projects\b|getTasksByName", text))
        for name in strings(text):
            project, _, task = name.rpartition(":")
            absolute = project if name.startswith(":") else f"{self.project.path}:{project}"
            yield Edge(None if everywhere else (absolute or ":") if ":" in name else "", task)
        for word in re.findall(r"\w+", re.sub(r"""["'].*?["']""", "", text)):
            typed = [
                task.name
                for task in self.checks
                if word[0].isupper() and word in task.plugin.blocks
            ]
            for name in typed or (
                [word]
                if everywhere or word in self.defined or self.named(word) or word in _LIFECYCLE
                else []
            ):
                yield Edge(None if everywhere else "", name)

    def commands(self, name: str) -> Iterator[tuple[Place, list[str]]]:
        for statement, scope in self._scoped:
            if statement.parts[1] == "commandLine" and name in scope:
                yield statement.place, list(values(statement.parts[2]))


def _detached(task: Task, settings: list[Setting]) -> Setting | None:
    """The setting that keeps `check` from depending on the task."""
    for setting in settings:
        if setting.name == "sourceSets" and "=" in setting.written:
            listed = re.findall(r"\w+", setting.written.lower())
            if not task.name.lower().endswith(tuple(listed)):
                return setting
    return holding(settings, task.plugin.detached_with)


def _is_about(task: Task, statement: Statement, scope: tuple[str, ...]) -> bool | None:
    """Whether a statement surely sets something on this task, or only may. None if it does not."""
    receiver, name, _ = statement.parts
    surely = (task.name, *task.plugin.blocks)
    ours = _positions(scope, surely + task.plugin.variants)
    inner = scope[ours[-1] + 1 :] if ours else scope
    if name in _COMMON and not all(map(_NEUTRAL.fullmatch, inner)):
        return None
    if not ours and not (name in _COMMON[:3] and "task" in " ".join(scope).lower()):
        return None
    tests = " ".join(
        b for b in (*statement.blocks, receiver) if _PICKS.search(b) or is_condition(b)
    )
    if re.search(r"\bname\b", tests) and "!" not in tests and "unless" not in tests:
        words = [word.lower() for word in strings(tests)]
        if words and not any(word in task.name.lower() for word in words):
            return None
    return bool(ours) and not tests and matches(scope[ours[-1]], surely)


@lru_cache(maxsize=8192)
def _positions(scope: tuple[str, ...], names: tuple[str, ...]) -> list[int]:
    return [index for index, word in enumerate(scope) if matches(word, names)]


def _named(pattern: re.Pattern[str], text: str) -> str:
    found = pattern.search(text)
    return "".join(found.groups("")) if found else ""


@lru_cache(maxsize=8192)
def _words(block: str) -> list[str]:
    """What a block or a receiver names. One task's name goes before its type."""
    if name := _named(_DEFINES, block) or _named(_NAMES, block):
        return [name]
    if is_condition(block):
        return []
    return re.findall(r"\w+", re.sub(r"\b(?:[a-z]+\.)+(?=[A-Z])|\w+ ->|\{.*\}", "", block))
