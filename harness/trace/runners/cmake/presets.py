"""CMakePresets.json."""

from typing import Any

from harness.errors import Place, Unreadable
from harness.formats.documents import as_dict, as_list, as_strings, read_json
from harness.repo.tree import Tree, join, per_tree
from harness.tools.paths import folder_of


@per_tree
def preset(tree: Tree, folder: str, kind: str, name: str) -> dict[str, Any]:
    """A configure, build, test or workflow preset, with all that it inherits."""
    paths = [join(folder, "CMakePresets.json") or ""]
    named: dict[str, dict[str, Any]] = {}
    for path in paths:
        if document := read_json(tree, path):
            included = (
                join(folder_of(path), each) or "" for each in as_strings(document.get("include"))
            )
            paths += [each for each in included if each not in paths]
            for each in map(as_dict, as_list(document.get(f"{kind}Presets"))):
                named[str(each.get("name"))] = each
    if name not in named:
        raise Unreadable(Place(paths[0]), f"it has no {kind} preset '{name}'")
    found: dict[str, Any] = {}
    waiting = [name]
    while waiting:
        own = named.pop(waiting.pop(0), {})
        waiting[:0] = as_strings(own.get("inherits"))
        for key, value in own.items():
            merges = isinstance(value, dict)
            found[key] = value | as_dict(found.get(key)) if merges else found.get(key, value)
    return found
