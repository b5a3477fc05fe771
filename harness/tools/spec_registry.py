"""The specs that hold for a repository: its own, and the built-in ones.

A built-in spec is parsed only when it is asked for. specs/index.json says which one that is.
"""

import json
import os
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from harness.errors import InvalidInput, Place, Unreadable
from harness.formats.documents import YamlDocument, read_yaml
from harness.records.declarations import yaml_files
from harness.repo.tree import Tree
from harness.tools.spec import Spec
from harness.tools.spec_reader import read_spec

FOLDER = ".harness/tools"
BUILT_IN_FOLDER = os.path.join(os.path.dirname(__file__), "specs")

Entry = dict[str, list[str]]


def index_entry(spec: Spec) -> Entry:
    """The names by which a spec is found."""
    names = {
        "tool" if spec.role else "launcher": spec.programs,
        "verb": _verbs(spec),
        "alias": spec.aliases,
        "config": spec.configs,
        "plugin": [name for p in spec.plugins for name in (*p.maven, *p.gradle, *p.inside)],
        "hook": " ".join(spec.hooks).split(),
        "action": " ".join(spec.actions).lower().split(),
    }
    return {kind: list(dict.fromkeys(found)) for kind, found in names.items() if found}


def _verbs(spec: Spec) -> list[str]:
    """Words of which a call that checks must hold one, if there are such."""
    verbs = [
        next((word for word in words if word not in spec.programs), program)
        for program in spec.programs
        for words in spec.calls(program)
    ]
    return verbs or list(spec.checks_only_with)


def _text(name: str) -> str:
    with open(os.path.join(BUILT_IN_FOLDER, name), encoding="utf-8") as file:
        return file.read()


@cache
def _index() -> dict[str, Entry]:
    return dict(json.loads(_text("index.json")))


@cache
def built_in(name: str) -> Spec:
    faults: list[Unreadable] = []
    spec = read_spec(YamlDocument(f"{name}.yaml", _text(f"{name}.yaml")), faults, built_in=True)
    if faults:
        raise InvalidInput(faults)
    return spec


class Specs:
    """As a collection, the ids of the tools. A user's spec replaces a built-in one with its id."""

    def __init__(self, own: Iterable[Spec] = (), faults: Iterable[Unreadable] = ()) -> None:
        self.own = {spec.id: spec for spec in own}
        self.faults = sorted(faults, key=lambda fault: fault.place)
        self.index = _index() | {name: index_entry(spec) for name, spec in self.own.items()}
        self._ids: dict[tuple[str, str], list[str]] = {}
        for name in dict.fromkeys([*self.own, *self.index]):
            for kind, words in self.index[name].items():
                for word in words:
                    self._ids.setdefault((kind, word), []).append(name)

    def __contains__(self, name: str) -> bool:
        return "tool" in self.index.get(name, ())

    def __iter__(self) -> Iterator[str]:
        return filter(self.__contains__, self.index)

    def __getitem__(self, name: str) -> Spec:
        return self.own.get(name) or built_in(name)

    def valid(self) -> "Specs":
        """Only a past commit, which nobody can repair, may go without its invalid specs."""
        if self.faults:
            raise InvalidInput(self.faults)
        return self

    def every(self) -> list[Spec]:
        """All but the launchers. This parses each file, so it is not for the audit."""
        return [self[name] for name, entry in self.valid().index.items() if "launcher" not in entry]

    def find(self, kind: str, word: str) -> list[Spec]:
        """Those with this name in the index. The user's come first."""
        return [self[name] for name in self._ids.get((kind, word), ())]

    def candidates(self, program: str, args: Iterable[str]) -> Iterator[Spec]:
        """The tools that a call may be. The user's come first, then those that its verb names."""
        words = {program, *(word.partition("=")[0] for word in args)}
        verbs = {
            name: self.index[name].get("verb") for name in self._ids.get(("tool", program), ())
        }
        fitting = [name for name, needed in verbs.items() if not needed or words & {*needed}]
        fitting.sort(key=lambda name: 0 if name in self.own else 1 if verbs[name] else 2)
        return (self[name] for name in fitting)

    def is_program(self, word: str) -> bool:
        return ("tool", word) in self._ids

    def launcher(self, program: str) -> Spec | None:
        return next(iter(self.find("launcher", program)), None)

    def hook(self, repository: str, hook_id: str) -> dict[str, Any] | None:
        """What a remote pre-commit hook declares in its own repository."""
        for spec in self.find("hook", hook_id):
            for ids, hook in spec.hooks.items():
                if hook_id in ids.split() and hook.get("repo", "").lower() in repository.lower():
                    lists = {key: list(each) for key, each in hook.items() if type(each) is tuple}
                    return {"entry": "".join(spec.programs[:1]), **hook, **lists}
        return None

    def action(self, name: str) -> str | None:
        """The command line that an action or an image stands for."""
        tables = (spec.actions.items() for spec in self.find("action", name))
        found = (line for table in tables for names, line in table if name in names.lower().split())
        return next(found, None)


def specs(tree: Tree) -> Specs:
    if Specs not in tree.memo:
        use_specs(tree, read_specs(tree))
    found: Specs = tree.memo[Specs]
    return found


def use_specs(tree: Tree, trusted: Specs) -> None:
    """Have a tree judged with these specs, whatever it holds. Call it before any audit of it."""
    tree.memo[Specs] = trusted


def read_specs(tree: Tree) -> Specs:
    found: dict[str, Spec] = {}
    faults: list[Unreadable] = []
    for path in yaml_files(tree, FOLDER):
        before = len(faults)
        try:
            if (document := read_yaml(tree, path)) is None:
                raise Unreadable(Place(path), "it is a link to a file outside the repository")
            spec = read_spec(document, faults)
            if first := found.get(spec.id):
                raise Unreadable(Place(path), f"{first.path} has the same id. Keep one.")
            if len(faults) == before:
                found[spec.id] = spec
        except Unreadable as error:
            faults.append(error)
    return Specs(found.values(), faults)
