"""How `upgrade` knows a file that an earlier release wrote, and that nobody has edited since."""

import hashlib
import re

from harness.setup.claude_commands import REFLECT
from harness.setup.install_source import ACTION_NAMES
from harness.setup.workflows import GUARD, MERGED, WEEKLY

# harness's own action, and the address that pip installs it from.
ACTION_PIN = re.compile(
    rf"(?mi)^([ -]*uses: *[\"']?)[\w.-]+/(?:{'|'.join(ACTION_NAMES)})"
    r"@[\w./-]+([\"']?)(?: +# *v?\d.*)?"
)
SOURCE_PIN = re.compile(r"(?m)^( *SOURCE: *)(\"[^\n]*\"|'[^\n]*'|\S+)")
OTHER_PIN = re.compile(r"(?m)(?<=uses: )(actions/[\w/-]+)@.*")
BRANCHES = re.compile(r"(?m)^    branches: .*")
TOOLS = re.compile(r"(?m)^( +- name: Install this repository's tools\n +run: \|\n)((?: {10}.*\n)*)")

# The digest of each, and the file that takes its place.
FORMER = {
    "348df735e30dbf27": REFLECT,  # 0.1
    "4052585112fb256d": MERGED,  # 0.1, with the action
    "ba61814763d9899b": WEEKLY,  # 0.1, with the action
    "a57ef18972217f59": GUARD,  # 0.1, with the action
    "3c0b4a034f5a147d": MERGED,  # 0.1, with pip
    "a7e437aa07d29867": WEEKLY,  # 0.1, with pip
    "f2159a65a83bfc47": GUARD,  # 0.1, with pip
}
# Parts to take out of a workflow that has other edits.
FORMER_PARTS = (
    """\
# One run at a time for each pull request, so that two cannot both add the comment.
concurrency:
  group: harness-${{ github.event.pull_request.number || github.ref }}
  cancel-in-progress: true

""",
)


def digest(text: str) -> str:
    """Of all but what differs between repositories, which `upgrade` carries over or moves."""
    for pattern, kept in (
        (ACTION_PIN, r"\1"),
        (SOURCE_PIN, r"\1"),
        (OTHER_PIN, r"\1"),
        (BRANCHES, ""),
        (TOOLS, r"\1"),
    ):
        text = pattern.sub(kept, text)
    text = text.replace("'", '"')  # a formatter's choice is no edit
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
