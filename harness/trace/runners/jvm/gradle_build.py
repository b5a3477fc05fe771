"""A Gradle build's projects, each with the plugins and the statements that apply to it."""

import re
from collections.abc import Container, Iterator, Mapping
from functools import cached_property

from harness.errors import Unreadable
from harness.formats.documents import as_dict, read_toml
from harness.repo.tree import Tree, inside, join
from harness.text.regex import lazy
from harness.tools.base import COMPUTED
from harness.tools.paths import find_in, folder_of, relative
from harness.trace.runners.common import Budget
from harness.trace.runners.jvm.gradle_conditions import holds, is_condition
from harness.trace.runners.jvm.gradle_script import Statement, read_script, strings

SETTINGS = ("settings.gradle", "settings.gradle.kts")
UNSURE = "if (?)"  # a condition that is never worked out

_FUNCTION = lazy(r"\b(?:fun (?:<.*> )?(?:[\w<>*, ]+\.)?|def |void )(\w+) ?\(")
_APPLIES = lazy(r"(^|\.)(apply\b(?! ?\(? ?from)|plugin\b)")
_CALLS = lazy(r"(?<![\w<])(?!(?:apply|configure)\b)(\w+)(?: ?\(|$)")
_NOT_APPLIED = lazy(r"\bapply ?\(? ?false")
_CATALOG_ALIAS = lazy(r"\bplugins\.([\w.]+?)(?:\.get\b|\.asProvider\b|[^\w.]|$)")
_CLASS = lazy(r"\b([A-Z]\w*)Plugin\b")
_OTHER_PROJECTS = lazy(
    r"(?:\w+\.)?(allprojects|subprojects|project(?= ?\()|configure(?= ?\((?![\w.]+::class)))\b"
)


class Project:
    def __init__(self, path: str, folder: str, certain: bool = True) -> None:
        self.path = path  # such as ":app:core"; empty for the root
        self.folder = folder
        self.certain = certain  # that the settings include it
        self.statements: list[Statement] = []  # with only the conditions that stay open
        self.plugins: dict[str, Statement] = {}
        self.outside: dict[
            str, Statement
        ] = {}  # plugins and scripts that are not in the repository


class Build:
    def __init__(self, tree: Tree, folder: str, properties: Container[str]) -> None:
        self.tree = tree
        self.folder = folder
        self._properties = properties
        self.conditions: set[str] = set()  # all that its scripts test
        self._budget = Budget()
        settings = find_in(tree, folder, SETTINGS)
        self.settings = read_script(tree, settings) if settings else []
        self.projects = {"": Project("", folder), **{p.path: p for p in self._included()}}
        self._seen: set[tuple[str, str, tuple[str, ...]]] = set()
        self._active: list[str] = []  # the files and functions that are being followed
        for project in self.projects.values():
            stems = ("build", project.path.rpartition(":")[2])
            names = [stem + ending for stem in stems for ending in (".gradle", ".gradle.kts")]
            if script := find_in(tree, project.folder, names):
                self._run(project, script, read_script(tree, script), ())

    def _included(self) -> Iterator[Project]:
        moved = {}
        for each in self.settings:
            receiver, name, value = each.parts
            if name == "projectDir" and strings(receiver) and strings(value):
                inner = strings(value)[-1].lstrip(COMPUTED + "/")
                moved[strings(receiver)[0].lstrip(":")] = join(self.folder, inner)
        includes = [each for each in self.settings if each.parts[1] == "include"]
        listed = [(name.lstrip(":"), each) for each in includes for name in strings(each.text)]
        found = set()
        for name, statement in listed:
            folder = moved.get(name) or join(self.folder, name.replace(":", "/"))
            if folder and self.tree.is_dir(folder):
                found.add(folder)
                yield Project(f":{name}", folder, not any(map(is_condition, statement.blocks)))
        by_plugin = not includes and any("plugins" in each.blocks for each in self.settings)
        if by_plugin or len(found) < len(listed) or not all(strings(s.text) for s in includes):
            # The settings work out names or folders, so each build file is taken for a project.
            for folder in self._build_folders() - found:
                yield Project(":" + (relative(folder, self.folder) or "").replace("/", ":"), folder)

    def _build_folders(self) -> set[str]:
        files = self.tree.under(self.folder)
        scripts = (path for path in files if path.endswith((".gradle", ".gradle.kts")))
        folders = {folder_of(path) for path in scripts if "/src/" not in f"/{path}"}
        apart = {each for each in folders if find_in(self.tree, each, SETTINGS)} - {self.folder}
        apart.add(join(self.folder, "buildSrc") or "")
        return {f for f in folders - {self.folder} if not any(inside(f, a) for a in apart)}

    @cached_property
    def _logic(self) -> list[str]:
        """The source files of buildSrc and of the included builds that define plugins."""
        named = (each for each in self.settings if each.parts[1] == "includeBuild")
        names = ["buildSrc", *(name for each in named for name in strings(each.text)[:1])]
        folders = filter(None, (join(self.folder, name) for name in names))
        paths = (path for folder in folders for path in self.tree.under(folder))
        endings = (".gradle", ".kts", ".kt", ".java", ".groovy", ".properties")
        return [path for path in paths if path.endswith(endings) and "/src/test/" not in path]

    @cached_property
    def _functions(self) -> dict[str, list[Statement]]:
        found: dict[str, list[Statement]] = {}
        for path in self._logic:
            for name, body in _bodies(read_script(self.tree, path)).items():
                found.setdefault(name, []).extend(body)
        return found

    @cached_property
    def _sources(self) -> dict[str, str]:
        """The file behind each plugin that the repository defines, by its id or its class."""
        files = {re.sub(r"(\.gradle)?\.\w+$", "", p.rpartition("/")[2]): p for p in self._logic}
        found = dict(files)
        for path in self._logic:
            text = self.tree.text(path)
            if named := re.search(r"implementation-class\s*=.*?(\w+)\s*$", text, re.M):
                found[path.rpartition("/")[2].removesuffix(".properties")] = files.get(named[1], "")
            last = ""
            for each in read_script(self.tree, path) if "implementationClass" in text else ():
                _, name, value = each.parts
                if name == "id" or (name in ("register", "create") and strings(value)):
                    last = "".join(self._ids(value)[:1])
                elif name == "implementationClass" and strings(value):
                    found[last] = self._defining(strings(value)[0].rpartition(".")[2])
        return found

    def _defining(self, name: str) -> str:
        pattern = re.compile(rf"\bclass {re.escape(name)}\b")
        return next((path for path in self._logic if pattern.search(self.tree.text(path))), "")

    @cached_property
    def _catalog(self) -> dict[str, str]:
        """The plugin ids of the version catalogs, by alias."""
        found = {}
        for path in self.tree.under(join(self.folder, "gradle") or ""):
            document = read_toml(self.tree, path) if path.endswith(".toml") else None
            for alias, value in as_dict(document and document.get("plugins")).items():
                name = str(as_dict(value).get("id", value)).partition(":")[0]
                found[re.sub("[-_]", ".", alias)] = name
        return found

    def _ids(self, text: str) -> list[str]:
        if (alias := _CATALOG_ALIAS.search(text)) and alias[1] in self._catalog:
            return [self._catalog[alias[1]]]
        if names := strings(text)[:1]:
            name = (
                self._catalog.get(re.sub("[-_]", ".", names[0])) if "findPlugin" in text else None
            )
            return [name or "org.jetbrains.kotlin." * text.startswith("kotlin(") + names[0]]
        if named := _CLASS.search(text):
            own = named[0] in {path.rpartition("/")[2].partition(".")[0] for path in self._logic}
            return [named[0] if own else re.sub(r"\B([A-Z])", r"-\1", named[1]).lower()]
        return []

    def _run(
        self, project: Project, key: str, statements: list[Statement], around: tuple[str, ...]
    ) -> None:
        """Give each statement to the projects that it is about, and follow what it applies."""
        if (project.path, key, around) in self._seen or key in self._active:
            return
        self._seen.add((project.path, key, around))
        self._active.append(key)
        functions = _bodies(statements)
        for statement in statements:
            self._budget.spend(statement.place, depth=len(self._active))
            if functions and any(map(_FUNCTION.search, statement.blocks)):
                continue
            for target, blocks in self._targets(project, (*around, *statement.blocks)):
                placed = statement._replace(blocks=blocks)
                target.statements.append(placed)
                self._follow(target, placed, functions)
        self._active.pop()

    def _targets(
        self, project: Project, blocks: tuple[str, ...]
    ) -> Iterator[tuple[Project, tuple[str, ...]]]:
        targets = [project]
        for block in blocks:
            if found := _OTHER_PROJECTS.match(block):
                below = [p for p in self.projects.values() if p.path.startswith(project.path + ":")]
                named = [self.projects.get(":" + name.lstrip(":")) for name in strings(block)]
                if found[1] == "allprojects":
                    targets = [project, *below]
                else:
                    targets = [p for p in named if p] if found[1] == "project" else below
        kept = [
            UNSURE if b.startswith("configure") and _OTHER_PROJECTS.match(b) else b for b in blocks
        ]
        kept = [block for block in kept if not _OTHER_PROJECTS.match(block)]
        for target in targets:
            name = "" if any("task" in block.lower() for block in kept) else target.path
            answers = {b: holds(b, name, self._properties) for b in kept if is_condition(b)}
            self.conditions.update(answers)
            if False not in answers.values():
                yield target, tuple(block for block in kept if not answers.get(block))

    def _follow(
        self, project: Project, statement: Statement, functions: Mapping[str, list[Statement]]
    ) -> None:
        text, blocks = statement.text, statement.blocks
        conditions = tuple(filter(is_condition, blocks))
        if re.match(r"apply ?\(? ?from\b", text):
            self._apply_script(project, statement, conditions)
        elif blocks[-1:] == ("plugins",) or _APPLIES.search(text.partition("{")[0]):
            bare = re.findall(r"^`?([a-z-]+)`?$", text) if blocks[-1:] == ("plugins",) else []
            for name in () if _NOT_APPLIED.search(text) else bare or self._ids(text):
                self._apply(project, name, statement, conditions)
        elif not _FUNCTION.search(text):
            for name in _CALLS.findall(text):
                if body := functions.get(name) or self._functions.get(name):
                    self._run(project, f"(){name}", body, blocks)

    def _apply(
        self, project: Project, name: str, statement: Statement, conditions: tuple[str, ...]
    ) -> None:
        if name not in project.plugins or not conditions:
            project.plugins[name] = statement
        if path := self._sources.get(name):
            statements = read_script(self.tree, path)
            self._run(project, path, statements, conditions)
            self._run(project, f"(){path}", _bodies(statements).get("apply", []), conditions)
        else:
            project.outside[name] = statement

    def _apply_script(
        self, project: Project, statement: Statement, conditions: tuple[str, ...]
    ) -> None:
        name = "".join(strings(statement.text)[-1:]).lstrip(COMPUTED + "/")
        folders = (project.folder, self.folder)
        paths = (
            join(folder, name) or "" for folder in folders[:: -1 if "root" in statement.text else 1]
        )
        if path := next((each for each in paths if each in self.tree), None):
            self._run(project, path, read_script(self.tree, path), conditions)
        else:
            raise Unreadable(statement.place, "it applies a script that is not in the repository")


def _bodies(statements: list[Statement]) -> dict[str, list[Statement]]:
    """The statements of each function."""
    found: dict[str, list[Statement]] = {}
    for each in statements:
        for depth, block in enumerate(each.blocks):
            if function := _FUNCTION.search(block):
                rest = block[function.end() :].partition(" = ")[2]
                inner = (*filter(None, [rest]), *each.blocks[depth + 1 :])
                found.setdefault(function[1], []).append(each._replace(blocks=inner))
                break
    return found
