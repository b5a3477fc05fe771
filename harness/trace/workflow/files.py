"""What a workflow learns of the repository's files: `hashFiles()`, and lists of changed files."""

import re
from collections.abc import Mapping

from harness.repo.tree import Tree, inside, per_tree
from harness.tools.base import COMPUTED
from harness.trace.context import Context
from harness.trace.replay import BUNDLE, known
from harness.trace.shell.conditions import never_built
from harness.trace.workflow.triggers import matches
from harness.trace.workspace import OUTPUT_FILE, write_file

# The other inputs change the list's form, or read patterns from a file.
_PLAIN_INPUTS = {"files", "files_ignore", "token", "fetch_depth", "safe_output", "base_sha", "sha"}
_LISTS = ("all_changed_files", "all_modified_files", "all_changed_and_modified_files")


@per_tree
def hash_files(tree: Tree, patterns: tuple[str, ...]) -> str:
    """Empty only where no file matches, and none is of a kind that a job makes."""
    plain = tuple(pattern.removeprefix("./") for pattern in patterns)
    if not known("".join(plain)) or not all(map(never_built, plain)):
        return COMPUTED
    ends = tuple(re.split(r"[*?\]/]", pattern)[-1] for pattern in plain)
    found = any(path.endswith(ends) and matches(plain, path) for path in tree.files)
    return f"0{COMPUTED}" if found else ""


def changed_files(context: Context, inputs: Mapping[str, str]) -> int:
    """tj-actions/changed-files. A pull request may change any file that its patterns take."""
    wanted, unwanted = (tuple(inputs.get(key, "").split()) for key in ("files", "files_ignore"))
    unread = re.search(rf"[{{({COMPUTED}]", "".join(wanted + unwanted))
    if inputs.keys() <= _PLAIN_INPUTS and not unread:
        names = [
            path
            for path in context.tree.files
            if re.fullmatch(r"[\w./@+-]+", path)
            and (not wanted or _takes(wanted, path))
            and not _takes(unwanted, path)
        ]
        listed = BUNDLE + BUNDLE.join(names)
        write_file(context, OUTPUT_FILE, "".join(f"{key}={listed}\n" for key in _LISTS))
    return 0


def _takes(patterns: tuple[str, ...], path: str) -> bool:
    return matches(patterns, path) or any(inside(path, each.strip("/")) for each in patterns)
