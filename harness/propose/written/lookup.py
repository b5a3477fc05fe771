"""What the repository's source files and names.yaml say of a name."""

import re
import sys
from functools import partial

from harness.gc.files import FOREIGN
from harness.propose.knowledge import packaged
from harness.propose.written.places import ENDINGS, selected
from harness.repo.tree import Tree, per_tree

_MANIFESTS = {
    "python": ("pyproject.toml", "requirements.txt", "setup.cfg"),
    "javascript": ("package.json",),
    "go": ("go.mod",),
    "rust": ("Cargo.toml",),
}


known = partial(packaged, "written/names.yaml")


def is_listed(word: str, *keys: str) -> bool:
    listed = known()
    for key in keys:
        listed = listed.get(key, "")
    return word in listed.split()


@per_tree
def sources(tree: Tree, family: str, paths: tuple[str, ...]) -> list[str]:
    return [path for path in selected(tree, paths) if path.endswith(ENDINGS[family])]


@per_tree
def source(tree: Tree, path: str) -> str:
    return tree.text(path)


def occurs(tree: Tree, family: str, paths: tuple[str, ...], name: str) -> bool:
    word = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
    texts = (source(tree, path) for path in sources(tree, family, paths))
    return any(name in text and word.search(text) for text in texts)


def is_library(tree: Tree, family: str, name: str) -> bool:
    """A standard or a well-known one, or one that a manifest lists."""
    if family == "python" and name.partition(".")[0] in sys.stdlib_module_names:
        return True
    if is_listed(name, family, "libraries") or (
        family == "javascript" and name.startswith("node:")
    ):
        return True
    spelt = re.escape(name).replace("_", "[-_]")
    entry = {
        "python": rf"""(?mi)(?:^|["']){spelt}(?:["'](?=[,\]]|$)|\[|\s*[<>=~!]=|\s*[<>]|$)""",
        "javascript": rf'"{spelt}": *"(?:[\^~\d*>]|workspace|catalog|npm:|latest)',
        "go": rf"(?m)[\s/]{spelt}(?:/v\d+)? v\d",
        "rust": rf"(?m)^{spelt}(?:\.workspace)? *= *(?:true|\{{|\"[\^~=]?\d)",
    }[family]
    return bool(re.search(entry, _manifests(tree, family)))


@per_tree
def _manifests(tree: Tree, family: str) -> str:
    named = (path for path in tree.files if path.endswith(_MANIFESTS[family]))
    return "\n".join(tree.text(path) for path in named if not FOREIGN.search(path))
