"""The text of a constraint's file: a new one, or an edited one with its comments kept."""

import posixpath
from typing import Any

from harness.formats.fields import fold
from harness.records.constraint_files import FOLDER
from harness.records.constraints import Constraint, usual_scope


def constraint_path(name: str) -> str:
    return f"{FOLDER}/{name}.yaml"


def constraint_data(constraint: Constraint) -> dict[str, Any]:
    """What a file must say to declare it. Defaults are left out, and so is an id that its file's
    name gives.
    """
    scope = list(constraint.scope)
    usual = usual_scope(constraint.check)
    examples = {"bad": list(constraint.bad), "good": list(constraint.good)}
    folder, name = posixpath.split(constraint.place.file)
    named_apart = folder == FOLDER and name.rpartition(".")[0] != constraint.id
    data = {
        "id": constraint.id if named_apart else "",
        "rule": constraint.rule,
        "why": constraint.why,
        "enforcement": constraint.enforcement,
        "scope": "" if scope == [usual] else scope[0] if len(scope) == 1 else scope,
        "paths": list(constraint.paths),
        "tool": constraint.tool,
        "rules": list(constraint.rules),
        "check": dict(constraint.check),
        "old_violations": constraint.old_violations,
        "prompt": constraint.prompt,
        "examples": {key: value for key, value in examples.items() if value},
        "learned_from": list(constraint.learned_from),
        "written_in": constraint.written_in and constraint.written_in._asdict(),
    }
    return {key: value for key, value in data.items() if value}


def render_constraint(constraint: Constraint) -> str:
    from harness.formats.yaml_writer import render_yaml

    return render_yaml(constraint_data(constraint))


def edit_constraint(text: str, old: Constraint, new: Constraint) -> str:
    """`text`, which declares `old`, made to declare `new`. Only keys that differ are rewritten."""
    from harness.formats.edit.values import parsed, remove_key, set_key
    from harness.formats.yaml_writer import within_width

    path, before, after = old.place.file, constraint_data(old), constraint_data(new)
    written = {fold(key): key for key in parsed(path, text).data}
    was_narrow = within_width(text) == text
    for key in before | after:
        if key not in after and key in written:
            text = remove_key(path, text, (written[key],))
        elif key in after and before.get(key) != after[key]:
            text = set_key(path, text, (written.get(key, key),), after[key])
    return within_width(text) if was_narrow and "\r" not in text else text
