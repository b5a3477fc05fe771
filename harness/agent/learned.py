"""What an agent has learned, as it joins the prompt: the self-model and approved adaptations.

Both come from the trusted tree, so they take effect only once they are merged.
"""

import re
from collections.abc import Callable

from harness.errors import Unreadable
from harness.git.tree import Tree
from harness.records.documents import as_dict, as_list, read_json

SELF_MODEL = ".harness/self_model.json"
ADAPTATIONS = ".harness/adaptations"
MAX_SELF_MODEL = 4000
# Most important first, because the cap cuts from the end.
_PARTS = ("identity", "policies", "failure_modes", "lessons", "user_patterns", "strengths")


def learned_sections(tree: Tree, agent: str, warn: Callable[[str], None]) -> list[str]:
    """Markdown sections for the system prompt. A damaged source is reported and left out."""
    sections = []
    for title, source in (("Your record so far", _self_model), ("Adjustments", _adaptation)):
        try:
            if text := source(tree, agent):
                sections.append(f"# {title}\n\n{text}")
        except Unreadable as error:
            warn(f"{error}; the agents run without it")
    return sections


def _self_model(tree: Tree, agent: str) -> str:
    """An item is a text, or has `text` and perhaps the `agent` that it is about."""
    model = as_dict(document.data) if (document := read_json(tree, SELF_MODEL)) else {}
    lines, room = [], MAX_SELF_MODEL
    for part in _PARTS:
        for item in as_list(model.get(part)):
            text = as_dict(item).get("text", item)
            if isinstance(text, str) and as_dict(item).get("agent", agent) == agent:
                line = f"- {part.replace('_', ' ')}: {' '.join(text.split())}"
                if len(line) < room:
                    lines.append(line)
                    room -= len(line) + 1
    return "\n".join(lines)


def _adaptation(tree: Tree, agent: str) -> str:
    """The version with the highest number is the one in force."""
    versions = {
        int(match[1]): path
        for path in tree.under(f"{ADAPTATIONS}/{agent}")
        if (match := re.search(r"/([0-9]{1,9})\.md\Z", path))
    }
    return (tree.read(versions[max(versions)]) or "").strip() if versions else ""
