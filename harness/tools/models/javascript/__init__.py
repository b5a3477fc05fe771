"""Settings files written in JavaScript or TypeScript, read without running them."""

from harness.repo.tree import Tree
from harness.tools.models.javascript.values import CODE, Value, read_plain


def read_settings(tree: Tree, path: str) -> Value:
    """What a module exports, or what a JSON or YAML file holds."""
    if path.endswith(CODE):
        from harness.tools.models.javascript.reader import exported

        return exported(tree, path)
    return read_plain(tree, path)
