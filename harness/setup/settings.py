"""Add a setting to `.harness/config.yaml`."""

from harness.formats.documents import as_dict, read_yaml
from harness.formats.edit.values import set_key
from harness.records.settings import load_settings, settings_file
from harness.repo.tree import Tree
from harness.repo.write import Original, line_end


def with_setting(tree: Tree, key: str, value: str | bool) -> dict[str, bytes]:
    """The changed file, or nothing where somebody has set that key already."""
    load_settings(tree)  # a file with faults is not edited
    path = settings_file(tree)
    document = read_yaml(tree, path)
    settings = document.data if document else None
    if key in as_dict(settings):
        return {}
    original = Original.decode(tree.read_bytes(path) or b"")
    if isinstance(settings, dict):
        return {path: original.encode(set_key(path, original.text, (key,), value))}
    end = line_end(original.text)
    text = f"{original.text.rstrip()}{end}{key}: {str(value).lower()}{end}"
    return {path: original.encode(text.lstrip("\r\n"))}
