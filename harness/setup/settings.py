"""Add a setting to `.harness/config.yaml`."""

from harness.formats.documents import as_dict, read_yaml
from harness.formats.edit.values import set_key
from harness.records.settings import load_settings, settings_file
from harness.repo.tree import Tree
from harness.repo.write import Original


def with_setting(tree: Tree, key: str, value: str | bool) -> dict[str, bytes]:
    """The changed file, or nothing where somebody has set that key already."""
    load_settings(tree)  # a file with faults is not edited
    path = settings_file(tree)
    document = read_yaml(tree, path)
    settings = as_dict(document.data if document else None)
    if key in settings:
        return {}
    original = Original.decode(tree.read_bytes(path) or b"")
    if settings:
        return {path: original.encode(set_key(path, original.text, (key,), value))}
    text = f"{original.text.rstrip()}\n{key}: {str(value).lower()}\n"
    return {path: original.encode(text.lstrip("\n"))}
