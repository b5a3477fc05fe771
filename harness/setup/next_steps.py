"""What `init` cannot do from a clone: the repository's settings and secrets."""

from collections.abc import Iterator

from harness.repo.tree import Tree
from harness.setup.doctor.installed import Installed
from harness.setup.doctor.settings import SETTINGS


def settings_needed(tree: Tree) -> Iterator[str]:
    installed = Installed(tree)
    for setting in SETTINGS:
        if setting.advice and setting.needed(installed):
            yield f"{'Optional: ' * setting.optional}{setting.advice(installed)}"
