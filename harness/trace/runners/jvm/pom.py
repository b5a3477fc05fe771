"""A Maven module as its parents, its active profiles and the call's properties make it."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from harness.errors import Place, Unreadable
from harness.formats.xml_reader import Element, read_xml
from harness.repo.tree import Tree, join
from harness.tools.base import COMPUTED
from harness.tools.paths import folder_of
from harness.trace.runners.common import MAX_DEPTH, MAX_TEXT
from harness.trace.runners.jvm.settings import Setting


class Request(NamedTuple):
    """What a call says about every module."""

    properties: Mapping[str, Setting]
    profiles: list[str]
    system: str  # as Python's `sys.platform` names it
    java: int | None  # its major version
    guess: bool  # for a profile whose activation depends on the machine


class Execution(NamedTuple):
    place: Place
    phase: str | None = None
    goals: tuple[str, ...] = ()
    configurations: tuple[Element, ...] = ()  # the weakest first


class Declaration(NamedTuple):
    """All that a module's POMs say about one plugin."""

    place: Place | None  # None when it is only managed
    configurations: list[Element]
    executions: dict[str, Execution]


class Module:
    def __init__(self, tree: Tree, top: Element, request: Request) -> None:
        self.tree = tree
        self.top = top
        self.folder = folder_of(top.place.file)
        self._request = request
        self.guessed: list[Place] = []  # the profiles whose activation is a guess
        poms = [top]
        while parent := _parent(tree, poms[0]):
            if len(poms) > MAX_DEPTH:
                raise Unreadable(top.place, "its parents form a cycle")
            poms.insert(0, parent)
        self.remote_parent = next(iter(poms[0].all("parent")), None)
        self._layers = [layer for pom in poms for layer in (pom, *self._profiles(pom))]
        self._own = self._layers[len(self._layers) - self._layers[::-1].index(top) - 1 :]
        self._properties = {each.name: each for each in self.all("properties/*")}

    def all(self, path: str) -> list[Element]:
        return [each for layer in self._layers for each in layer.all(path)]

    @property
    def children(self) -> list[Element]:
        paths = ("modules/module", "subprojects/subproject")
        return [each for layer in self._own for path in paths for each in layer.all(path)]

    def property(self, name: str) -> Setting | None:
        if name in self._request.properties or not (found := self._properties.get(name)):
            return self._request.properties.get(name)
        value = self.filled(found.text)
        return Setting(name, (value,), found.place, f"<{name}>{found.text}</{name}>")

    def filled(self, text: str) -> str:
        """A property that nothing sets is empty, unless it comes from the machine."""

        def value(match: re.Match[str]) -> str:
            if given := self._request.properties.get(match[1]):
                return given.values[0]
            if found := self._properties.get(match[1]):
                return found.text
            return COMPUTED if re.search(r"^(env|settings)\.|(?i:dir)", match[1]) else ""

        for _ in range(MAX_DEPTH):
            if "${" not in text or len(text) > MAX_TEXT:
                break
            text = re.sub(r"\$\{([^{}]*)\}", value, text)
        return COMPUTED if "${" in text else text

    def plugin(self, *artifacts: str) -> Declaration:
        found = Declaration(None, [], {})
        for path in ("build/pluginManagement/plugins/plugin", "build/plugins/plugin"):
            for plugin in self.all(path):
                if plugin.get("artifactId") in artifacts and self._inherits(plugin):
                    found = found._replace(place=None if "Management" in path else plugin.place)
                    found.configurations.extend(plugin.all("configuration"))
                    for each in filter(self._inherits, plugin.all("executions/execution")):
                        self._merge(found.executions, each)
        return found

    def _inherits(self, element: Element) -> bool:
        return element.place.file == self.top.place.file or element.get("inherited") != "false"

    def _merge(self, executions: dict[str, Execution], new: Element) -> None:
        old = executions.get(name := new.get("id", "default"), Execution(new.place))
        phase = self.filled(new.get("phase")) if new.all("phase") else old.phase
        goals = (*old.goals, *(goal.text for goal in new.all("goals/goal")))
        configurations = (*old.configurations, *new.all("configuration"))
        executions[name] = Execution(new.place, phase, goals, configurations)

    def settings(self, configurations: list[Element]) -> list[Setting]:
        """A parameter of a stronger configuration replaces the same one of a weaker."""
        chosen: dict[str, list[Element]] = {}
        for parameter in (each for one in configurations for each in one.children):
            appends = parameter.attributes.get("combine.children") == "append"
            merges = appends or any(each.children for each in parameter.children)
            chosen[parameter.name] = [*chosen.get(parameter.name, []) * merges, parameter]
        return [found for same in chosen.values() for each in same for found in self._flat(each)]

    def _flat(self, element: Element, scope: tuple[str, ...] = ()) -> Iterator[Setting]:
        texts = [each.text for each in element.children or [element] if each.text]
        values = tuple(filter(None, map(self.filled, texts)))
        written = f"<{element.name}>{', '.join(texts)}</{element.name}>"
        if values or not texts:
            setting = Setting(element.name, values or ("",), element.place, written, scope)
            source = self.property(element.text[2:-1]) if element.text.startswith("${") else None
            yield (
                setting._replace(place=source.place, written=source.written) if source else setting
            )
        for child in element.children:
            yield from self._flat(child, (*scope, element.name))

    def _profiles(self, pom: Element) -> list[Element]:
        asked = self._request.profiles
        refused = {name[1:] for name in asked if name.startswith(("!", "-"))}
        named = {name.lstrip("+?") for name in asked}
        profiles = [each for each in pom.all("profiles/profile") if each.get("id") not in refused]
        active = [each for each in profiles if each.get("id") in named or self._activates(each)]
        by_default = (each for each in profiles if each.get("activation/activeByDefault") == "true")
        return active or list(by_default)

    def _activates(self, profile: Element) -> bool:
        tests = [each for each in profile.all("activation/*") if each.name != "activeByDefault"]
        answers = {self._holds(each) for each in tests} or {False}
        if COMPUTED in "".join(self._request.profiles):
            answers = {None}
        if False in answers or None not in answers:
            return False not in answers
        self.guessed.append(profile.place)
        return self._request.guess

    def _holds(self, test: Element) -> bool | None:
        if test.name == "property":
            name, wanted = test.get("name"), test.get("value")
            given = self._request.properties.get(name.lstrip("!"))
            if given and wanted and not given.known:
                return None
            if not wanted:
                return bool(given) != name.startswith("!")
            return bool(given and given.values == (wanted.lstrip("!"),)) != wanted.startswith("!")
        if test.name == "jdk":
            return _has_java(test.text, self._request.java)
        if test.name == "file" and test.children:
            name = re.sub(r"\$\{(project\.)?basedir\}/", "", test.children[0].text)
            path = join(self.folder, name)
            if path is not None and "$" not in path and not name.startswith("/"):
                return self.tree.exists(path) == (test.children[0].name == "exists")
        if test.name == "os" and len(test.children) == 1 and (family := test.get("family").lower()):
            families = {"win32": ["windows"], "darwin": ["mac", "unix"], "linux": ["unix", "linux"]}
            return (family.lstrip("!") in families[self._request.system]) != family.startswith("!")
        return None


def _has_java(wanted: str, java: int | None) -> bool | None:
    """`wanted` is a version or a range, such as `[11,17)`."""
    wanted = re.sub(r"(?<![\d.])1\.(?=\d)|\.[\d.]*|\s", "", wanted)
    if not (found := re.fullmatch(r"([\[(])(\d*),(\d*)[)\]]?", wanted)):
        plain = wanted.lstrip("!")
        return (int(plain) == java) != (plain != wanted) if java and plain.isdigit() else None
    if not java:
        return None if found[3] else True
    # A real version such as 17.0.9 is above 17, whichever bracket the range has.
    return int(found[2] or 0) <= java < int(found[3] or java + 1)


def pom_at(tree: Tree, folder: str, name: str) -> Element | None:
    """`name` is a POM or its folder."""
    path = join(folder, name)
    if path is not None and tree.is_dir(path):
        path = join(path, "pom.xml")
    return read_xml(tree, path) if path else None


def _parent(tree: Tree, pom: Element) -> Element | None:
    """The parent that the repository holds: at its relative path, or else under its name."""
    if not (name := pom.get("parent/artifactId")):
        return None
    near = pom_at(tree, folder_of(pom.place.file), pom.get("parent/relativePath") or "..")
    if near and near.get("artifactId") == name:
        return near
    paths = (path for path in tree.files if path.endswith("pom.xml"))
    others = (read_xml(tree, path) for path in paths if f">{name}<" in tree.text(path))
    return next((o for o in others if o and o is not pom and o.get("artifactId") == name), None)
