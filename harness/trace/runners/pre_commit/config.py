"""The hooks in a pre-commit or prek configuration."""

from typing import Any, NamedTuple

from harness.errors import Place, Unreadable
from harness.formats.documents import Document, as_dict, as_list, as_strings
from harness.repo.tree import Tree, per_tree
from harness.tools.spec_registry import specs
from harness.trace.runners.common import read_data
from harness.trace.runners.pre_commit.files import Setting

_OLD_STAGES = {"commit": "pre-commit", "push": "pre-push", "merge-commit": "pre-merge-commit"}
_FILTERS = ("files", "exclude", "types", "types_or", "exclude_types")


class Hook(NamedTuple):
    id: str
    place: Place
    entry_place: Place
    repository: str
    version: str
    settings: dict[str, Any]  # the user's, over the upstream ones
    stages: list[str]  # none means every stage
    filters: list[Setting]
    known: bool

    @property
    def names(self) -> set[str]:
        return {self.id, str(self.settings.get("alias", self.id))}

    def runs_in(self, stage: str) -> bool:
        return not self.stages or _OLD_STAGES.get(stage, stage) in self.stages


def read_config(tree: Tree, path: str) -> Document:
    document = read_data(tree, path)
    if document is None or not isinstance(document.get("repos"), list):
        raise Unreadable(Place(path), "it has no `repos` list")
    return document


@per_tree
def read_hooks(tree: Tree, path: str) -> list[Hook]:
    document = read_config(tree, path)
    return [
        _hook(tree, document, ("repos", outer), inner)
        for outer in range(len(document.get("repos")))
        if document.get("repos", outer, "repo") not in ("meta", "builtin")
        for inner, hook in enumerate(as_list(document.get("repos", outer, "hooks")))
        if isinstance(hook, dict)
    ]


def _hook(tree: Tree, document: Document, repo: tuple[str, int], index: int) -> Hook:
    keys = (*repo, "hooks", index)
    own = as_dict(document.get(*keys))
    hook_id, repository = str(own.get("id", "")), str(document.get(*repo, "repo"))
    defaults = {} if repository == "local" else specs(tree).hook(repository, hook_id)
    settings = {**(defaults or {}), **own}
    place = document.place(*keys, "id")

    def where(key: str) -> Place:
        return document.place(*keys, key) if key in own else place

    filters = [
        Setting(key, document.get(key), document.place(key), "the whole configuration")
        for key in _FILTERS[:2]
        if document.get(key)
    ]
    filters += [
        Setting(key, settings[key], where(key), f"hook '{hook_id}'")
        for key in _FILTERS
        if settings.get(key) or (key == "exclude" and settings.get(key) == "")
    ]
    stages = as_strings(settings.get("stages") or document.get("default_stages"))
    stages = [_OLD_STAGES.get(stage, stage) for stage in stages]
    version = _version(document, repo)
    known = defaults is not None
    return Hook(
        hook_id, place, where("entry"), repository, version, settings, stages, filters, known
    )


def _version(document: Document, repo: tuple[str, int]) -> str:
    """A `rev` that is a commit has its tag in a `# frozen:` comment."""
    rev = str(document.get(*repo, "rev", default=""))
    if rev and "." not in rev:
        line = document.text.split("\n")[document.place(*repo, "rev").line - 1]
        words = line.partition("#")[2].replace("frozen:", "").split()
        rev = words[0] if words and "." in words[0] else ""
    return rev.removeprefix("v")
