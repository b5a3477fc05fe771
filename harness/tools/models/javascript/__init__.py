"""Settings files written in JavaScript or TypeScript, read without running them."""

from harness.repo.tree import Tree
from harness.tools.models.javascript.values import Value, from_document
from harness.tools.settings import read_data

CODE = (".js", ".mjs", ".cjs", ".ts", ".mts", ".cts")


def read_settings(tree: Tree, path: str) -> Value:
    """What a module exports, or what a JSON or YAML file holds."""
    if path.endswith(CODE):
        from harness.tools.models.javascript.reader import exported

        return exported(tree, path)
    document = read_data(tree, path)
    return from_document(document) if document else None
