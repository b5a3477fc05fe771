"""mvn: the goals that a call reaches in each module."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from harness.errors import Place, Unreadable
from harness.formats.xml_reader import Element
from harness.repo.tree import Tree, join, per_tree
from harness.tools.arguments import Arguments
from harness.tools.base import COMPUTED
from harness.tools.paths import find_up, folder_of
from harness.tools.plugins import Plugin
from harness.trace.context import Context
from harness.trace.recording import record_program
from harness.trace.replay import Note
from harness.trace.runners.common import platform, remove_flag, split_words
from harness.trace.runners.jvm import checks
from harness.trace.runners.jvm.checks import Plan, Run, catalog
from harness.trace.runners.jvm.files import Files
from harness.trace.runners.jvm.pom import Declaration, Execution, Module, Request, pom_at
from harness.trace.runners.jvm.settings import Setting

PHASES = """validate initialize generate-sources process-sources generate-resources
process-resources compile process-classes generate-test-sources process-test-sources
generate-test-resources process-test-resources test-compile process-test-classes test
prepare-package package pre-integration-test integration-test post-integration-test verify install
deploy"""
_VALUED = """-D --define -P --activate-profiles -f --file -pl --projects -rf --resume-from -s
--settings -gs --global-settings -t --toolchains -T --threads -l --log-file -b --builder --color"""
# These would be read as -f, -s, -l or -b with a value.
_LONG = {"-fn": "--fail-never", "-fae": "--fail-at-end", "-ff": "--fail-fast", "-llr": "--legacy"}
_SPRING_PARENT = "spring-boot-starter-parent"
_PROGRAMS = {"exec-maven-plugin": "exec", "frontend-maven-plugin": "npm|yarn|pnpm|bun|npx"}


def run(context: Context, argv: list[str]) -> int:
    env = {"CI": "true", "GITHUB_ACTIONS": "true", **context.env}
    call = _call(context.tree, context.cwd, tuple(argv[1:]), context.place, frozenset(env.items()))
    if call.arguments.has("-v", "--version", "-version", "-h", "--help"):
        return record_program(context, argv)
    if not call.top:
        return context.opaque("Maven runs where the repository has no pom.xml.", " ".join(argv))
    version = re.search(r"(?:/| )(?:1\.)?(\d+)[\w.+-]*$", context.env.get("JAVA_HOME", ""))
    java = int(version[1]) if version else None
    status = _plan(context.tree, call, platform(context), java).act(context, "mvn")
    if flag := call.never_fails:
        why = "With `--fail-never`, Maven exits 0 whatever fails."
        return context.swallow(status, flag[1], why, remove_flag(flag[0]))
    return status


class _Call:
    """The command line, after what the environment and .mvn/ add to it."""

    def __init__(
        self, tree: Tree, cwd: str, args: tuple[str, ...], at: Place, env: dict[str, str]
    ) -> None:
        self.place = at
        self.top = pom_at(tree, cwd, _parsed(args).value("-f", "--file") or ".")
        folder = folder_of(self.top.place.file) if self.top else cwd
        sources = [
            *_lines(tree, folder, ".mvn/jvm.config"),
            (_defines(env.get("MAVEN_OPTS", "")), at),
            *_lines(tree, folder, ".mvn/maven.config"),
            (split_words(env.get("MAVEN_ARGS", ""), at), at),
            (args, at),
        ]
        self.arguments = _parsed(tuple(word for words, _ in sources for word in words))
        self.properties = {f"env.{k}": Setting(k, (v,), at, k) for k, v in env.items()}
        self.never_fails: tuple[str, Place] | None = None
        for words, place in sources:
            for text in _parsed(words).values("-D", "--define"):
                name, equals, value = text.partition("=")
                setting = Setting(name, (value if equals else "true",), place, f"-D{text}")
                self.properties[name] = setting
            for flag in {"-fn", "--fail-never"}.intersection(words):
                self.never_fails = flag, place


@per_tree
def _call(
    tree: Tree, cwd: str, args: tuple[str, ...], at: Place, env: frozenset[tuple[str, str]]
) -> _Call:
    return _Call(tree, cwd, args, at, dict(env))


def _parsed(words: tuple[str, ...]) -> Arguments:
    return Arguments([_LONG.get(word, word) for word in words], _VALUED.split())


def _defines(text: str) -> tuple[str, ...]:
    return tuple(word for word in text.split() if word.startswith("-D"))


def _lines(tree: Tree, folder: str, name: str) -> list[tuple[tuple[str, ...], Place]]:
    if not (path := find_up(tree, folder, (name,))):
        return []
    split = _defines if "jvm" in name else lambda line: tuple(line.split())
    lines = enumerate(tree.text(path).splitlines(), 1)
    return [(split(line), Place(path, n)) for n, line in lines if not line.startswith("#")]


@per_tree
def _plan(tree: Tree, call: _Call, system: str, java: int | None) -> Plan:
    """Profiles that depend on the machine are tried both ways. What differs is in doubt."""
    profiles = call.arguments.listed("-P", "--activate-profiles")
    request = Request(call.properties, profiles, system, java, guess=True)
    build = _Build(tree, call, request)
    guessed = [place for module in build.modules for place in module.guessed]
    if not guessed:
        return build.plan
    other = _Build(tree, call, request._replace(guess=False))
    note = checks.doubt(guessed[0], "It depends on a profile that is chosen at run time.")
    plan = Plan()
    plan.hidden, plan.commands, plan.others = (
        build.plan.hidden,
        build.plan.commands,
        build.plan.others,
    )
    for key in dict.fromkeys([*build.runs, *other.runs]):
        for one, two in zip_longest(build.runs.get(key, []), other.runs.get(key, [])):
            alike = one and two and bool(one.flaw) == bool(two.flaw)
            plan.add(two if alike else (one or two)._replace(flaw=note))
    return plan


class _Build:
    def __init__(self, tree: Tree, call: _Call, request: Request) -> None:
        assert call.top
        self._tree, self._call, self._request = tree, call, request
        self.plan = Plan()
        self.runs: dict[tuple[str, str, Plugin], list[Run]] = {}
        self.modules = list(self._modules(call.top, set()))
        self._folders = frozenset(module.folder for module in self.modules)
        default = [each.text for each in self.modules[0].all("build/defaultGoal")]
        self._goals = call.arguments.operands or " ".join(default[-1:]).split()
        phases = PHASES.split()
        last = max((phases.index(goal) for goal in self._goals if goal in phases), default=-1)
        self._phases = phases[: last + 1]
        self._understood = {"clean"}
        for module in self._selected():
            for tool, plugin in catalog(tree):
                if plugin.maven:
                    self._add(module, tool, plugin)
            self._add_programs(module)
        self._understood.update(phases if self.plan.runs else ())
        self.plan.others = [goal for goal in self._goals if goal not in self._understood]

    def _modules(self, top: Element, seen: set[Place]) -> Iterator[Module]:
        if top.place not in seen:
            seen.add(top.place)
            yield (module := Module(self._tree, top, self._request))
            for child in module.children:
                if not (pom := pom_at(self._tree, module.folder, module.filled(child.text))):
                    raise Unreadable(child.place, f"the module '{child.text}' has no POM here")
                yield from self._modules(pom, seen)

    def _selected(self) -> list[Module]:
        arguments, top = self._call.arguments, self.modules[0]
        if arguments.has("-N", "--non-recursive"):
            return [top]
        names = arguments.listed("-pl", "--projects")
        refused = [name[1:] for name in names if name.startswith(("!", "-"))]
        wanted = [name for name in names if not name.startswith(("!", "-"))]

        def among(module: Module, listed: list[str]) -> bool:
            artifact = ":" + module.top.get("artifactId")
            paths = [join(top.folder, name) for name in listed]
            return module.folder in paths or any(name.endswith(artifact) for name in listed)

        every = not wanted or COMPUTED in "".join(wanted)
        chosen = [module for module in self.modules if every or among(module, wanted)]
        for module in chosen if arguments.has("-am", "--also-make") else ():
            needs = [":" + each.text for each in module.all("dependencies/dependency/artifactId")]
            chosen += [each for each in self.modules if each not in chosen and among(each, needs)]
        return [module for module in chosen if not among(module, refused)]

    def _add(self, module: Module, tool: str, plugin: Plugin) -> None:
        declared = module.plugin(*plugin.maven)
        parent = module.remote_parent
        spring = bool(parent and parent.get("artifactId") == _SPRING_PARENT)
        if spring and plugin.fails_in and declared.place:
            old = declared.executions.get("default", Execution(declared.place))
            declared.executions["default"] = old._replace(goals=(*plugin.tasks, *plugin.fails_in))
        found = list(self._executions(module, plugin, declared, plugin.tasks, plugin.under))
        if not found and parent and not spring and self._phases and not plugin.always:
            why = f"The parent {parent.get('artifactId')} is not in the repository."
            note = Note(parent.place, why)
            self.plan.hidden[note] = f"{self.plan.hidden.get(note, '')} {tool}"
        for execution in found:
            settings = module.settings([*declared.configurations, *execution.configurations])
            settings = [*_from_properties(module, plugin), *settings]
            if moved := module.all("build/testSourceDirectory") if plugin.tests else []:
                folder = module.filled(moved[-1].text).lstrip(COMPUTED + "/").rstrip("/")
                plugin = plugin._replace(sources=(f"{folder}/**",))
            files = Files(self._tree, module.folder, self._folders, plugin, settings)
            if checks.is_set_up(plugin, settings) and checks.has_files(tool, files):
                run = Run(tool, execution.place, files)
                flaws = [*checks.flaws(self.plan, run, plugin, settings)]
                flaws += self._flaws(module, plugin, declared, execution)
                self.plan.add(run := run._replace(flaw=checks.worst(flaws)))
                self.runs.setdefault((tool, module.folder, plugin), []).append(run)

    def _executions(
        self,
        module: Module,
        plugin: Plugin,
        declared: Declaration,
        goals: tuple[str, ...],
        phases: tuple[str, ...],
    ) -> Iterator[Execution]:
        """Those that run one of these goals: named in the call, or bound to a phase in reach."""
        start = Execution(declared.place or module.top.place)
        for word in self._goals:
            call, _, name = word.partition("@")
            *names, goal = call.split(":")
            if goal in goals and not {_prefix(plugin), *plugin.maven}.isdisjoint(names):
                self._understood.add(word)
                yield declared.executions.get(name or "default-cli", start)
        executions = dict(declared.executions)
        bound = plugin.always and module.top.get("packaging") != "pom"
        if bound:
            name = f"default-{goals[0]}"
            executions[name] = executions.get(name, start)._replace(goals=goals)
        for execution in executions.values() if declared.place or bound else ():
            phase = "".join(phases[:1]) if execution.phase is None else execution.phase
            if phase in self._phases and not set(goals).isdisjoint(execution.goals):
                yield execution

    def _flaws(
        self, module: Module, plugin: Plugin, declared: Declaration, execution: Execution
    ) -> Iterator[Note]:
        judges = self._executions(module, plugin, declared, plugin.fails_in, plugin.fails_in)
        if plugin.fails_in and not any(judges):
            goal = plugin.fails_in[0]
            why = f"Only the goal `{goal}` fails on these results, and this call does not reach it."
            yield checks.ignored(execution.place, why, f"Bind that goal, and run `mvn {goal}`.")
        words = [*self._goals, *self._call.properties, *self._call.arguments.listed("-pl")]
        if any(word.startswith(COMPUTED) for word in words):
            yield checks.doubt(self._call.place, "An argument of Maven is computed at run time.")

    def _add_programs(self, module: Module) -> None:
        for artifact, goals in _PROGRAMS.items():
            declared = module.plugin(artifact)
            for execution in declared.executions.values() if declared.place else ():
                settings = module.settings([*declared.configurations, *execution.configurations])
                given = {each.name: " ".join(each.values) for each in settings}
                for goal in filter(re.compile(goals).fullmatch, execution.goals):
                    words = given.get("arguments") or given.get("commandlineArgs", "")
                    inner = given.get("workingDirectory", "").lstrip(COMPUTED + "/")
                    folder = join(module.folder, inner) or module.folder
                    line = f"{given.get('executable', goal)} {words}"
                    self.plan.commands[execution.place] = folder, line


def _prefix(plugin: Plugin) -> str:
    return re.sub(r"^maven-|(-maven)?-plugin$", "", plugin.maven[0])


def _from_properties(module: Module, plugin: Plugin) -> Iterator[Setting]:
    """A property gives a parameter's value unless the plugin's configuration has one."""
    entries = (*plugin.skipped_with, *plugin.exits_zero_with, *plugin.unknown_with)
    names = dict.fromkeys(entry.partition("=")[0] for entry in entries)
    pairs = [pair.partition("=")[::2] for pair in plugin.properties]
    pairs += [(name, f"{_prefix(plugin)}.{name}") for name in names if name not in dict(pairs)]
    for parameter, name in pairs:
        if setting := module.property(name):
            yield setting._replace(name=parameter)
