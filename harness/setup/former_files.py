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
    "85de1e092e68e514": REFLECT,  # 0.1
    "d9bd0da7cc7c04ab": MERGED,  # 0.1, with the action
    "2393635dc53d5dae": WEEKLY,  # 0.1, with the action
    "5bb03100d832f9ed": GUARD,  # 0.1, with the action
    "183bcb070f5f693d": MERGED,  # 0.1, with pip
    "7cd3313373a45272": WEEKLY,  # 0.1, with pip
    "73810a7e9318b04f": GUARD,  # 0.1, with pip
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
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
