"""A tsconfig.json with all that it extends: its options, and the files that it takes in."""

import re
from functools import cached_property

from harness.errors import Place, Unreadable
from harness.formats.documents import as_strings, read_json
from harness.repo.tree import Tree, join, per_tree
from harness.text.regex import lazy
from harness.tools.base import Answer, skips, unknown
from harness.tools.paths import folder_of
from harness.tools.settings import Section, Setting, section_of

MAX_FILES = 100
_LISTS = ("files", "include", "exclude")
# A wildcard passes over hidden names and the folders of package managers.
_FOLDER = r"(?!\.|(?:node_modules|bower_components|jspm_packages)/)[^/]+/"
_STRICT_BASES = lazy(r"@tsconfig/(recommended|strictest|node(\d+|-lts))(/tsconfig(\.json)?)?")


class Project:
    def __init__(self, tree: Tree, path: str) -> None:
        self.path = path
        self.options: dict[str, Setting] = {}  # by name in lower case
        self.unread: Setting | None = None  # a base from outside, which may set any other option
        self._tree = tree
        self._lists: dict[str, Setting] = {}
        self._opened = 0
        folders = [entry.data.get("path") for entry in self._merge(path).each("references")]
        found = (config_path(tree, folder_of(path), name) for name in as_strings(folders))
        self.references = [name for name in found if name]

    def _merge(self, path: str) -> Section:
        self._opened += 1
        if self._opened > MAX_FILES:
            raise Unreadable(Place(self.path), f"it extends itself or more than {MAX_FILES} files")
        text = self._tree.read(path) or ""
        config = section_of(read_json(self._tree, path) if text.strip() else None)
        for name in as_strings(config.data.get("extends")):
            if base := self._find_base(folder_of(path), name):
                self._merge(base)
            else:
                self.unread, self.options = config.at("extends")._replace(raw=name), {}
                if _STRICT_BASES.fullmatch(name):
                    self.options["strict"] = self.unread._replace(raw=True)
        self.options |= {one.name.lower(): one for one in config.sub("compilerOptions").settings()}
        self._lists |= {name: one for name in _LISTS if (one := config.at(name)).raw is not None}
        return config

    def _find_base(self, folder: str, name: str) -> str | None:
        if not name.startswith("."):
            parts = name.split("/")
            size = 1 + name.startswith("@")
            home = workspace_packages(self._tree).get("/".join(parts[:size]))
            if home is None:
                return None
            folder, name = home, "/".join(parts[size:]) or "tsconfig.json"
        stem = join(folder, name) or ""
        return next((path for path in (stem, stem + ".json") if path in self._tree), None)

    def locate(self, setting: Setting, written: str) -> str | None:
        """A path starts beside the file that names it, unless it starts with ${configDir}."""
        if written.startswith("${configDir}") or not setting.document:
            return join(folder_of(self.path), written.replace("${configDir}", "."))
        return join(setting.folder, written)

    def _paths(self, setting: Setting | None) -> list[str]:
        found = [self.locate(setting, p) for p in as_strings(setting.value)] if setting else []
        return [path for path in found if path is not None]

    @property
    def is_empty(self) -> bool:
        lists = [self._lists.get("files"), self._lists.get("include")]
        return any(lists) and not any(as_strings(setting.value) for setting in lists if setting)

    @cached_property
    def _files(self) -> set[str]:
        return set(self._paths(self._lists.get("files")))

    @cached_property
    def _included(self) -> re.Pattern[str]:
        default = [] if self._lists.keys() & {"files", "include"} else [folder_of(self.path)]
        patterns = self._paths(self._lists.get("include")) + default
        return re.compile("|".join(map(_include_source, patterns)) or "(?!)")

    @cached_property
    def _excluded(self) -> list[tuple[re.Pattern[str], Answer]]:
        outputs = [self.options.get("outdir"), self.options.get("declarationdir")]
        found = []
        settings = [self._lists["exclude"]] if "exclude" in self._lists else outputs
        for setting in filter(None, settings):
            for written in as_strings(setting.value):
                if (path := self.locate(setting, written)) is not None and setting.document:
                    place = setting.document.place(*setting.keys, containing=f'"{written}"')
                    why = f"{place.file} excludes `{written}`."
                    say = f"Remove that entry at {place}."
                    fix = setting.removal(written) if setting.name == "exclude" else say
                    found.append((re.compile(_exclude_source(path)), skips(why, fix, place)))
        return found

    @cached_property
    def _left_out(self) -> Answer:
        setting = self._lists.get("include") or self._lists.get("files")
        why = f"{self.path} does not include the file, and no included file imports it."
        place = setting.place() if setting else Place(self.path)
        return skips(why, f"Add its folder to `include` in {self.path}.", place)

    def miss(self, path: str) -> Answer | None:
        """Why the file is not one of those that the compiler starts from."""
        if path in self._files:
            return None
        generated = self.unread if self.unread and self.unread.value.startswith(".") else None
        if generated and not self._lists.keys() & {"files", "include"}:
            why = f"The files are chosen by {generated.value}, which is not in the repository."
            return unknown(why, f"Set `include` in {self.path}.", generated.place())
        if not self._included.fullmatch(path):
            return self._left_out
        return next((answer for regex, answer in self._excluded if regex.match(path)), None)


def _name_source(name: str) -> str:
    return re.sub(r"(\\\*)+", "[^/]*", re.escape(name)).replace(r"\?", "[^/]")


def _include_source(pattern: str) -> str:
    *folders, last = pattern.split("/")
    if not re.search(r"[.*?]", last):
        folders, last = [*folders, *filter(None, [last]), "**"], "*"
    source = ""
    for name in [*folders, last]:
        guard = r"(?!\.|node_modules/)" * name.startswith(("*", "?"))
        source += f"(?:{_FOLDER})*" if name == "**" else guard + _name_source(name) + "/"
    return source[:-1] if last != "**" else "(?!)"


def _exclude_source(pattern: str) -> str:
    names = [name for name in pattern.removesuffix("/**").split("/") if name]
    return "".join("(?:[^/]+/)*" if n == "**" else _name_source(n) + "(?:/|$)" for n in names)


def config_path(tree: Tree, folder: str, name: str) -> str | None:
    """The config that a file or folder name stands for."""
    path = join(folder, name)
    if path is not None and path not in tree:
        path = join(path, "tsconfig.json")
    return path if path in tree else None


read_project = per_tree(Project)


@per_tree
def workspace_packages(tree: Tree) -> dict[str, str]:
    """The folder of each package in the repository, by name."""
    found = {}
    for path in tree.files:
        if path.endswith("/package.json"):
            try:
                manifest = read_json(tree, path)
            except Unreadable:
                continue
            found[str(manifest and manifest.get("name"))] = folder_of(path)
    return found
