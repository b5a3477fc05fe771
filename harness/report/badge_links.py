"""Where the badges and the report live, and the Markdown that shows them."""

from collections.abc import Mapping
from pathlib import Path

from harness.github.remote import home_remote

DATA_BRANCH = "harness-data"
REPORT = "README.md"
BADGES = {
    "constraints": "Constraints enforced",
    "drift": "Drift",
    "audit": "Last audit",
    "gc": "GC rules active",
}
ALL_BADGES = {**BADGES, "rules": "Written rules enforced"}  # where a written rule can be checked


def badge_path(name: str, suffix: str = "svg") -> str:
    return f"badges/{name}.{suffix}"


def badge_markdown(root: Path, badges: Mapping[str, str] = BADGES) -> str:
    """One badge a line, each linked to the report. Empty when the repository is not on GitHub.

    `/raw/` on the repository's own host is the one address that serves public, private and
    Enterprise repositories alike.
    """
    remote = home_remote(root)
    if not remote:
        return ""
    return "\n".join(
        f"[![{title}]({remote.url}/raw/{DATA_BRANCH}/{badge_path(name)})]"
        f"({remote.url}/blob/{DATA_BRANCH}/{REPORT})"
        for name, title in badges.items()
    )
