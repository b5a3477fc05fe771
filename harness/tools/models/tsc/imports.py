"""The compiler also checks every file that a checked file imports, even an excluded one."""

import re
from itertools import takewhile

from harness.formats.documents import as_dict, as_strings
from harness.repo.scans import of_text
from harness.repo.tree import Tree, join, per_tree
from harness.text.regex import lazy
from harness.tools.base import first
from harness.tools.models.tsc.project import Project
from harness.tools.paths import folder_of
from harness.tools.targets import Targets

_IMPORT = lazy(
    r"""^///\s*<reference\s+path=["']([^"'\n]+)|//[^\n]*|/\*.*?\*/|`[^`]*`|"[^"\n]*"|'[^'\n]*'"""
    r"""|\b(?:from|import\s*\(?|import\s+\w+\s*=\s*require\()\s*["']([^"'\n]+)["']""",
    re.MULTILINE | re.DOTALL,
)
_SIGNS = [lazy(rf"""{word}\s*\(?\s*["']""") for word in ("from", "import", "require", "path=")]
_ENDINGS = ("", ".ts", ".tsx", ".d.ts", "/index.ts", "/index.tsx", "/index.d.ts")


@of_text
def _imports(text: str) -> list[str]:
    # Telling code from comments is slow, so it ends with the last thing that may be an import.
    last = max((match.end() for sign in _SIGNS for match in sign.finditer(text)), default=0)
    matches = takewhile(lambda match: match.start() < last, _IMPORT.finditer(text))
    found = (match.groups() for match in matches)
    return [module or f"./{reference}" for reference, module in found if module or reference]


@per_tree
def reached(tree: Tree, roots: Project | Targets, endings: tuple[str, ...]) -> set[str]:
    seen = {path for path in tree.files if path.endswith(endings) and not roots.miss(path)}
    todo = list(seen)
    while todo:
        path = todo.pop()
        for name in _imports(tree, path):
            stems = [join(folder_of(path), name)] if name[0] == "." else _aliased(roots, name)
            found = first(_source(tree, stem) for stem in stems)
            if found and found not in seen:
                seen.add(found)
                todo.append(found)
    return seen


@per_tree
def _source(tree: Tree, stem: str | None) -> str | None:
    if stem is None:
        return None
    stem = re.sub(r"\.([cm])js$", r".\1ts", re.sub(r"\.jsx?$", "", stem))
    paths = ((stem + ending).lstrip("/") for ending in _ENDINGS)
    return next((path for path in paths if path in tree and path.endswith(("ts", "tsx"))), None)


def _aliased(project: Project | Targets, name: str) -> list[str | None]:
    """Where `paths` and `baseUrl` send a bare name."""
    if not isinstance(project, Project):
        return []
    paths, base_url = project.options.get("paths"), project.options.get("baseurl")
    base = project.locate(base_url, str(base_url.value)) if base_url else None
    found = []
    for pattern, targets in as_dict(paths.value).items() if paths else ():
        head, star, tail = pattern.partition("*")
        if paths and (name.startswith(head) and name.endswith(tail) if star else name == head):
            middle = name[len(head) : len(name) - len(tail)]
            for target in (target.replace("*", middle) for target in as_strings(targets)):
                found.append(project.locate(paths, target) if base is None else join(base, target))
    return found if base is None else [*found, join(base, name)]
