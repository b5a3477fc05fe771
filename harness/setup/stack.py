"""The languages, versions and package managers that a repository's manifests state."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from harness.errors import Unreadable
from harness.formats.documents import as_dict, read_json, read_toml
from harness.repo.tree import Tree, per_tree

MIN_SHARE = 0.1  # of the source files, for a language that has no manifest
_SIDE_FOLDERS = re.compile(r"(^|/)(\.|(tests?|docs?|examples?|fixtures|testdata|vendor)/)")
_ENDINGS = {
    **{".py": "Python", ".js": "JavaScript", ".ts": "TypeScript", ".tsx": "TypeScript"},
    **{".go": "Go", ".rs": "Rust", ".rb": "Ruby", ".java": "Java", ".kt": "Kotlin", ".c": "C"},
    **{".cc": "C++", ".cpp": "C++", ".cs": "C#", ".php": "PHP", ".swift": "Swift", ".sh": "Shell"},
    **{".scala": "Scala", ".ex": "Elixir", ".dart": "Dart", ".tf": "Terraform", ".lua": "Lua"},
}


class Component(NamedTuple):
    language: str
    source: str = ""  # the manifest; empty when only file names show the language
    version: str = ""
    manager: str = ""
    install: tuple[str, ...] = ()  # commands for a workflow step, run in the manifest's folder


class _Folder:
    """A file that cannot be read says nothing: the audit reports those that matter."""

    def __init__(self, tree: Tree, path: str) -> None:
        self.tree, self.path = tree, path

    def first(self, *names: str) -> str:
        paths = (posixpath.join(self.path, name) for name in names)
        return next((path for path in paths if path in self.tree), "")

    def find(self, name: str, pattern: str = r"^\s*v?([^\s#]+)") -> str:
        text = self.tree.text(posixpath.join(self.path, name))
        return found[1].strip() if (found := re.search(pattern, text, re.M)) else ""

    def value(self, name: str, *keys: str) -> Any:
        reader = read_json if name.endswith(".json") else read_toml
        try:
            document = reader(self.tree, posixpath.join(self.path, name))
        except Unreadable:
            return None
        return document.get(*keys) if document else None

    def text(self, name: str, *keys: str) -> str:
        value = self.value(name, *keys)
        return value if isinstance(value, str) else ""

    def pinned(self, tool: str) -> str:
        return self.find(f".{tool}-version") or self.find(".tool-versions", rf"^{tool}\w*\s+(\S+)")


def _python(at: _Folder) -> Iterator[Component]:
    project = "pyproject.toml"
    if not (source := at.first(project, "setup.py", "Pipfile", "requirements.txt")):
        return
    version = (
        at.text(project, "project", "requires-python")
        or at.text(project, "tool", "poetry", "dependencies", "python")
        or at.find("setup.cfg", r"^python_requires\s*=(.+)")
        or at.find("setup.py", r"python_requires\s*=\s*['\"]([^'\"]+)")
        or at.pinned("python")
    )
    for lock, manager, command in (
        ("uv.lock", "uv", "uv sync --frozen"),
        ("poetry.lock", "Poetry", "POETRY_VIRTUALENVS_IN_PROJECT=1 poetry install"),
        ("pdm.lock", "PDM", "pdm sync"),
        ("Pipfile.lock", "Pipenv", "PIPENV_VENV_IN_PROJECT=1 pipenv sync --dev"),
        ("Pipfile", "Pipenv", "PIPENV_VENV_IN_PROJECT=1 pipenv install --dev"),
    ):
        if at.first(lock):
            # uv has an action of its own.
            steps = [f"pipx install {manager.lower()}"] * (manager != "uv") + [command]
            break
    else:
        manager, wanted = "", _pip_arguments(at)
        steps = ["python3 -m venv .venv", f".venv/bin/pip install {wanted}"] if wanted else []
    on_path = ['echo "$PWD/.venv/bin" >> "$GITHUB_PATH"'] * bool(steps)
    yield Component("Python", source, version, manager, (*steps, *on_path))


def _pip_arguments(at: _Folder) -> str:
    uses = ("dev", "lint", "test", "tests", "typing")
    lists = ("requirements.txt", "requirements-dev.txt", "dev-requirements.txt")
    extras = as_dict(at.value("pyproject.toml", "project", "optional-dependencies"))
    groups = as_dict(at.value("pyproject.toml", "dependency-groups"))
    words = [f"-r {name}" for name in (*lists, "requirements/dev.txt") if at.first(name)]
    if at.first("setup.py") or at.value("pyproject.toml", "project"):
        chosen = ",".join(name for name in uses if name in extras)
        words.append(f"-e '.[{chosen}]'" if chosen else "-e .")
    if chosen_groups := [f"--group {name}" for name in uses if name in groups]:
        # A new environment's own pip may be too old for groups.
        return " ".join(["--upgrade pip && .venv/bin/pip install", *words, *chosen_groups])
    return " ".join(words)


def _node(at: _Folder) -> Iterator[Component]:
    package = "package.json"
    if not (source := at.first(package)):
        return
    named = at.text(package, "packageManager").partition("+")[0].replace("@", " ")
    locked = at.first("package-lock.json", "npm-shrinkwrap.json")
    manager, commands = "npm", ["npm ci" if locked else "npm install"]
    for name, locks in (
        ("pnpm", ["pnpm-lock.yaml"]),
        ("yarn", ["yarn.lock"]),
        ("bun", ["bun.lock", "bun.lockb"]),
    ):
        if named.startswith(name) or (not named and at.first(*locks)):
            newer_yarn = name == "yarn" and at.first(".yarnrc.yml")
            frozen = " --immutable" if newer_yarn else " --frozen-lockfile"
            install = f"{name} install{frozen * bool(at.first(*locks))}"
            manager, commands = name, [_node_manager(name, named.partition(" ")[2]), install]
    version = at.text(package, "engines", "node") or at.find(".nvmrc") or at.pinned("node")
    on_path = 'echo "$PWD/node_modules/.bin" >> "$GITHUB_PATH"'
    yield Component("Node.js", source, version, named or manager, (*commands, on_path))
    for kind in ("devDependencies", "dependencies"):
        if version := at.text(package, kind, "typescript"):
            yield Component("TypeScript", source, "" if ":" in version else version)
            return


def _node_manager(name: str, version: str) -> str:
    """Newer releases of Node.js come without corepack. Yarn 2 and later are not on npm."""
    if name == "yarn":
        return "command -v corepack || npm install --global corepack; corepack enable"
    return f"npm install --global {name}" + f"@{version}" * bool(re.fullmatch(r"[\w.-]+", version))


def _go(at: _Folder) -> Iterator[Component]:
    if source := at.first("go.mod"):
        yield Component("Go", source, at.find("go.mod", r"^go\s+(\S+)"), "", ("go mod download",))


def _rust(at: _Folder) -> Iterator[Component]:
    if source := at.first("Cargo.toml"):
        version = (
            at.text("Cargo.toml", "package", "rust-version")
            or at.text("Cargo.toml", "workspace", "package", "rust-version")
            or at.text("rust-toolchain.toml", "toolchain", "channel")
        )
        fetch = "cargo fetch" + " --locked" * bool(at.first("Cargo.lock"))
        yield Component("Rust", source, version, "Cargo", (fetch,))


def _ruby(at: _Folder) -> Iterator[Component]:
    if source := at.first("Gemfile"):
        files = (posixpath.split(path) for path in at.tree.under(at.path))
        specs = [name for folder, name in files if folder == at.path and name.endswith(".gemspec")]
        required = (at.find(name, r"required_ruby_version\s*=.*?['\"]([^'\"]+)") for name in specs)
        version = next(filter(None, required), "") or at.pinned("ruby")
        install = ("sudo gem install bundler", "BUNDLE_PATH=vendor/bundle bundle install")
        yield Component("Ruby", source, version, "Bundler", install)


def _others(at: _Folder) -> Iterator[Component]:
    gradle = r"(?:JavaLanguageVersion\.of|jvmToolchain)\((\d+)"
    for name, language, manager, pattern in (
        ("pom.xml", "Java", "Maven", r"<(?:java\.version|maven\.compiler\.\w+)>([\d.]+)"),
        ("build.gradle", "Java", "Gradle", gradle),
        ("build.gradle.kts", "Java", "Gradle", gradle),
        ("composer.json", "PHP", "Composer", r'"php"\s*:\s*"([^"]+)'),
        ("mix.exs", "Elixir", "Mix", r'elixir:\s*"([^"]+)'),
        ("Package.swift", "Swift", "SwiftPM", r"swift-tools-version:\s*([\d.]+)"),
    ):
        if source := at.first(name):
            yield Component(language, source, at.find(name, pattern), manager)


@per_tree
def discover_stack(tree: Tree) -> list[Component]:
    """One component a language: from the root, or else from the first folder just below it."""
    below = {path.partition("/")[0] for path in tree.files if path.count("/") == 1}
    found: dict[str, Component] = {}
    for folder in ["", *sorted(name for name in below if not _SIDE_FOLDERS.search(name + "/"))]:
        for read in (_python, _node, _go, _rust, _ruby, _others):
            for component in read(_Folder(tree, folder)):
                found.setdefault(component.language, component)
    endings = (posixpath.splitext(path)[1] for path in tree.files if not _SIDE_FOLDERS.search(path))
    counts = Counter(_ENDINGS[ending] for ending in endings if ending in _ENDINGS)
    for language, count in counts.most_common():
        implied = language == "JavaScript" and "Node.js" in found
        if count >= MIN_SHARE * counts.total() and not implied:
            found.setdefault(language, Component(language))
    return list(found.values())
