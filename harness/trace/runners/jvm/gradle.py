"""gradle: the tasks that a call reaches in each project."""

import re
import shlex
from collections.abc import Iterator
from itertools import pairwise

from harness.errors import Place
from harness.repo.tree import Tree, join, per_tree
from harness.text.regex import lazy
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED
from harness.tools.paths import find_in, find_up, folder_of
from harness.trace.context import Context
from harness.trace.recording import record_program
from harness.trace.replay import Note, shown
from harness.trace.runners.jvm import checks
from harness.trace.runners.jvm.checks import Plan, Run, catalog
from harness.trace.runners.jvm.files import Files
from harness.trace.runners.jvm.gradle_build import SETTINGS, Build, Project
from harness.trace.runners.jvm.gradle_conditions import is_condition
from harness.trace.runners.jvm.gradle_script import Statement, strings
from harness.trace.runners.jvm.gradle_tasks import Task, Tasks
from harness.trace.runners.jvm.settings import Setting, matches

_VALUED = """-x --exclude-task -p --project-dir -P --project-prop -D --system-prop -I --init-script
-g --gradle-user-home -b --build-file -c --settings-file --tests --console --warning-mode
--max-workers --include-build --priority --project-cache-dir --configuration --task -F
--dependency-verification --configuration-cache-problems"""
_UNREAD = ("-I", "--init-script", "-b", "--build-file", "-c", "--settings-file")
# A plugin with such a name may be a set of conventions, which applies other plugins.
_CONVENTIONS = lazy(
    r"(?!org\.(gradle|jetbrains)\.|com\.(android|vanniktech)\.).*\..*"
    r"(convention|common|base|quality|standard|build\b|config|java|library|module|parent)"
)
# A task with such a name may depend on the JVM's tests.
_MAY_TEST = lazy(
    r"(?i)(?!clean|connected|ios|macos|js|wasm|linux|mingw).*(test(?!class)|[ck]over|jacoco)"
)


def run(context: Context, argv: list[str]) -> int:
    arguments = Arguments(argv[1:], _VALUED.split())
    if arguments.has("-v", "--version", "-version", "-h", "--help", "--stop", "--status"):
        return record_program(context, argv)
    folder = context.cd(arguments.value("-p", "--project-dir") or ".").cwd
    if not find_up(context.tree, folder, (*SETTINGS, "build.gradle", "build.gradle.kts")):
        return context.opaque("Gradle runs where the repository has no build.", " ".join(argv))
    prefix = "ORG_GRADLE_PROJECT_"
    given = [name.removeprefix(prefix) for name in context.env if name.startswith(prefix)]
    given += re.findall(r"-Dorg\.gradle\.project\.([\w.]+)", context.env.get("GRADLE_OPTS", ""))
    words = (*argv[1:], *(f"-P{name}" for name in given))
    return _plan(context.tree, folder, words, context.place).act(context, "gradle")


@per_tree
def _projects(tree: Tree, root: str, given: frozenset[str]) -> tuple[Build, dict[str, Tasks]]:
    if given:
        # Most properties decide nothing, and then one reading serves every call.
        plain = _projects(tree, root, frozenset())
        if not any(name in text for text in plain[0].conditions for name in given):
            return plain
    stored = tree.text(find_in(tree, root, ["gradle.properties"]) or "")
    build = Build(tree, root, given | {*re.findall(r"(?m)^\s*([\w.-]+)\s*[=:]", stored)})
    return build, {path: Tasks(tree, project) for path, project in build.projects.items()}


@per_tree
def _plan(tree: Tree, folder: str, words: tuple[str, ...], at: Place) -> Plan:
    return _Call(tree, folder, words, at).plan


def _excluding(written: str, place: Place, certain: bool = True) -> Note:
    setting = Setting("", (), place, written, certain=certain and COMPUTED not in written)
    return checks.blame(setting, "the task does not run")


def _lacks_junit_platform(tree: Tree, project: Project) -> bool:
    names = " ".join([*project.plugins, *(each.text for each in project.statements)])
    if re.search(r"use(JUnit[PJ]|Kotlin|Spock)|JvmTestSuite|\.\w*(junit5|micronaut)", names):
        return False
    tests = tree.under(join(project.folder, "src/test") or "")
    return any("org.junit.jupiter" in tree.text(path) for path in tests)


class _Call:
    def __init__(self, tree: Tree, folder: str, words: tuple[str, ...], at: Place) -> None:
        self._tree, self._words, self._at = tree, words, at
        self._arguments = Arguments(words, _VALUED.split())
        properties = self._arguments.values("-P", "--project-prop")
        given = frozenset(each.partition("=")[0] for each in properties)
        settings = find_up(tree, folder, SETTINGS)
        build, self._projects = _projects(tree, folder_of(settings) if settings else folder, given)
        if folder not in {project.folder for project in build.projects.values()}:
            build, self._projects = _projects(tree, folder, given)
        self._here = next(path for path, p in build.projects.items() if p.folder == folder)
        self._folders = frozenset(project.folder for project in build.projects.values())
        statements = [*build.settings, *build.projects[self._here].statements]
        self._excluded = list(self._exclusions(statements))
        self._reached: dict[tuple[str, str], list[Note | None]] = {}
        self.plan = Plan()
        defaults = " ".join(each.text for each in statements if each.parts[1] == "defaultTasks")
        asked = [word for word in self._arguments.operands or strings(defaults) if word != "clean"]
        others = [word for word in asked if not self._start(word)]
        self._add_runs()
        self.plan.others = others if self.plan.runs else asked

    def _exclusions(self, statements: list[Statement]) -> Iterator[tuple[str, Note]]:
        for name in self._arguments.values("-x", "--exclude-task"):
            yield name, _excluding(f"-x {name}", self._at)
        for each in statements:
            if "excludedtasknames" in each.text.lower():
                note = _excluding(each.text, each.place, not any(map(is_condition, each.blocks)))
                yield from ((name, note) for name in strings(each.text))

    def _start(self, word: str) -> bool:
        """Reach a task that the call names. True for one that stands for known checks."""
        # Gradle completes a name, and `testDebug` is the usual short one.
        found = list(self._selected(word)) or list(self._selected(f"{word}UnitTest"))
        for path, name in found:
            self._reach(path, name, None)
        note = Note(self._at, f"What Gradle's task {shown(word)} depends on is not known.")
        if COMPUTED in word:
            tools = {task.tool for tasks in self._projects.values() for task in tasks.checks}
            self.plan.hidden[note] = " ".join(sorted(tools))
        elif not found and _MAY_TEST.match(word.rpartition(":")[2]):
            self.plan.hidden[note] = "junit"
        return any(self._projects[p].named(n) or n in ("build", "check") for p, n in found)

    def _selected(self, word: str) -> Iterator[tuple[str, str]]:
        """A bare name is that task in the current project and in all below it."""
        project, colon, name = word.rpartition(":")
        exact = project if word.startswith(":") else f"{self._here}:{project}"
        for path, tasks in self._projects.items():
            chosen = path == exact if colon else f"{path}:".startswith(f"{self._here}:")
            if chosen and tasks.has(name):
                yield path, name

    def _reach(self, path: str, name: str, flaw: Note | None) -> None:
        tasks = self._projects[path]
        for word, note in self._excluded:
            if COMPUTED in word or (word.endswith(name) and (path, name) in self._selected(word)):
                flaw = checks.worst([flaw, note])
        seen = self._reached.setdefault((path, name), [])
        if flaw in seen or None in seen:
            return
        seen.append(flaw)
        for edge in tasks.edges.get(name, ()):
            why = f"Whether {name} depends on {edge.name} cannot be told."
            onward = checks.worst([flaw, edge.doubt and checks.doubt(edge.doubt, why)])
            if edge.project is None:
                targets = [each for each in self._projects if each.startswith(f"{path}:")]
            else:
                targets = [edge.project.rstrip(":") if edge.project else path]
            for target in filter(self._projects.__contains__, targets):
                self._reach(target, edge.name, onward)

    def _add_runs(self) -> None:
        reached: dict[tuple[str, Task], list[Note | None]] = {}
        for (path, name), flaws in self._reached.items():
            tasks = self._projects[path]
            for task in tasks.named(name):
                reached.setdefault((path, task), []).extend(flaws)
            for place, words in tasks.commands(name) if None in flaws else ():
                self.plan.commands[place] = tasks.project.folder, shlex.join(words)
            if name in ("check", "test") and None in flaws:
                self._hide(tasks)
        for (path, task), flaws in sorted(
            reached.items(), key=lambda item: bool(item[0][1].plugin.after)
        ):
            best = (
                None
                if None in flaws
                else min(filter(None, flaws), key=lambda n: n.cause != "opaque")
            )
            self._add_run(self._projects[path], task, best)

    def _hide(self, tasks: Tasks) -> None:
        plugins = catalog(self._tree)
        absent = {tool for tool, _ in plugins} - {task.tool for task in tasks.checks}
        for name, statement in tasks.project.outside.items():
            if _CONVENTIONS.match(name) and not any(
                matches(name, each.gradle) for _, each in plugins
            ):
                note = Note(statement.place, f"The plugin {name} is not in the repository.")
                self.plan.hidden[note] = " ".join(sorted(absent))

    def _add_run(self, tasks: Tasks, task: Task, flaw: Note | None) -> None:
        project, plugin = tasks.project, task.plugin
        settings = [*tasks.settings(task), *self._filters(task)]
        files = Files(self._tree, project.folder, self._folders, plugin, settings)
        if not checks.is_set_up(plugin, settings) or not checks.has_files(task.tool, files):
            return
        run = Run(task.tool, task.applied.place, files)
        flaws = [flaw, *checks.flaws(self.plan, run, plugin, settings), *self._flaws(tasks, task)]
        if not project.certain or any(map(is_condition, task.applied.blocks)):
            why = "A condition decides whether the project or its plugin is part of the build."
            flaws.append(checks.doubt(task.applied.place, why))
        self.plan.add(run._replace(flaw=checks.worst(flaws)))

    def _filters(self, task: Task) -> list[Setting]:
        """`--tests` belongs to the task that stands before it."""
        patterns, owner = [], ""
        for before, word in pairwise(("", *self._words)):
            if before == "--tests" or word.startswith("--tests="):
                if matches(owner, (task.name, *task.plugin.variants)):
                    patterns.append(word.removeprefix("--tests="))
            elif word in self._arguments.operands:
                owner = word.rpartition(":")[2]
        written = " ".join(f"--tests {pattern}" for pattern in patterns)
        return [Setting("includeTestsMatching", tuple(patterns), self._at, written)] * bool(
            patterns
        )

    def _flaws(self, tasks: Tasks, task: Task) -> Iterator[Note]:
        for flag, _ in self._arguments.options:
            if flag in ("-m", "--dry-run", "--task-graph") or (
                flag == "--test-dry-run" and task.plugin.tests
            ):
                yield _excluding(flag, self._at)
            elif flag in _UNREAD:
                yield checks.doubt(self._at, f"What Gradle reads with `{flag}` is not followed.")
        if any(word.startswith(COMPUTED) for word in self._arguments.operands):
            yield checks.doubt(self._at, "An argument of Gradle is computed at run time.")
        if task.plugin.tests and _lacks_junit_platform(self._tree, tasks.project):
            why = "Without `useJUnitPlatform()`, Gradle may run none of the JUnit 5 tests."
            yield checks.doubt(task.applied.place, why)._replace(fix="Add it to the test task.")
        for word, note in self._excluded:
            name = word.rpartition(":")[2]
            if (
                name != task.name
                and task in tasks.named(name)
                and (tasks.project.path, name) in self._selected(word)
            ):
                yield checks.doubt(
                    note.place, f"Whether {task.tool} runs without {name} cannot be told."
                )
