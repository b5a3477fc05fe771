"""Weakening by an edit to the specs that later pull requests will be judged with."""

from collections.abc import Iterator
from itertools import product

from harness.audit.changes import Change
from harness.errors import Place
from harness.formats.documents import YamlDocument
from harness.formats.fields import Fields
from harness.repo.tree import Tree
from harness.tools import recognise
from harness.tools.base import Call
from harness.tools.spec import Spec
from harness.tools.spec_reader import KEYS
from harness.tools.spec_registry import Specs, index_entry, specs

_ONLY_WORDING = ("name", "command", "rule", "advice")
# An entry that is added to one of these can only take a verdict away from `enforced`.
_STRICTER_WHEN_LONGER = (
    *("exits_zero_with", "rewrites", "unknown_with", "rule_off", "checks_nothing_with"),
    *("excludes", "excludes_regex", "ignore_files", "suppressions", "also_silenced_by"),
    *("filters", "tag_filters", "focus_marks", "file_off", "baselines"),
)


def new_tools(base: Tree, after: Specs) -> list[Spec]:
    """The specs that only describe a tool which had none."""
    own = after.own.values()
    return [spec for spec in own if not _displaced(spec, base) and not _runs_others(spec)]


def changes(base: Tree, head: Tree, after: Specs) -> Iterator[Change]:
    def failure(spec: Spec, message: str, line: int = 1) -> Change:
        lost = frozenset({f"{spec.path}:{head.read(spec.path)}"})
        return Change("failure", spec.id, message, Place(spec.path, line), lost=lost)

    before = specs(base)
    for fault in before.faults:
        message = f"Not used, being invalid at the base: {fault}"
        yield Change("warning", "tools", message, fault.place)
    for old in before.own.values():
        if not (new := after.own.get(old.id)):
            yield failure(old, "Its tool spec is deleted.")
            continue
        was, now = _fields(base, old), _fields(head, new)
        if keys := [key for key in KEYS if _may_relax(key, old, new, was, now)]:
            message = f"Its tool spec changes {', '.join(keys)}, which may hide a leak."
            yield failure(new, message, now.lines().get(keys[0], 1))
    for new in (spec for spec in after.own.values() if spec.id not in before.own):
        if other := _displaced(new, base):
            yield failure(new, f"This spec takes the place of what is known of {other}.")
        elif _runs_others(new):
            message = "Later pull requests are judged by what this new spec says is run."
            yield Change("warning", new.id, message, Place(new.path))


def _fields(tree: Tree, spec: Spec) -> Fields:
    return Fields(YamlDocument(spec.path, tree.read(spec.path) or ""), KEYS, [])


def _may_relax(key: str, old: Spec, new: Spec, was: Fields, now: Fields) -> bool:
    if key in _ONLY_WORDING or was.raw(key) == now.raw(key):
        return False
    if key not in Spec._fields:
        return True
    before, after = getattr(old, key), getattr(new, key)
    if key in _STRICTER_WHEN_LONGER:
        before, after = (set(s.values() if isinstance(s, dict) else s) for s in (before, after))
        return not before <= after
    return bool(before != after)


def _displaced(spec: Spec, base: Tree) -> str:
    """The id of what the base knew under one of the spec's names."""
    known, names = specs(base), index_entry(spec)
    found = [spec.id] * (spec.id in known.index)
    kinds = [(kind, word) for kind in ("alias", "hook", "action") for word in names.get(kind, ())]
    kinds += [("alias", spec.id), *product(("tool", "launcher"), names.get("launcher", ()))]
    found += [other.id for kind, word in kinds for other in known.find(kind, word)]
    found += [alias for alias in spec.aliases if alias in known]
    # `cargo deny` is a new tool, though cargo is a known program.
    for program in names.get("tool", ()):
        for words in spec.calls(program):
            found += [check.tool for check in recognise(Call(program, (*words, ".")), base)]
    for program in () if spec.subcommands else names.get("tool", ()):
        found += [other.id for other in known.find("tool", program)]
    return next(iter(found), "")


def _runs_others(spec: Spec) -> bool:
    lines = [*spec.actions.values(), *(hook.get("entry", "") for hook in spec.hooks.values())]
    starts = {word for line in lines for word in line.split("} && ", 1)[-1].split()[:1]}
    return bool(spec.launcher or starts - {*spec.programs})
