"""An agent's system prompt and skills: ours, unless the repository has its own."""

import hashlib
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from harness.agent.learned import Learned, load_learned
from harness.errors import Place, Unreadable
from harness.repo.tree import Tree

OVERRIDES = ".harness/prompts"
_BUILT_IN = Path(__file__).with_name("prompts")
_FRONT_MATTER = re.compile(r"\A---\n(.*?)\n---\n", re.S)


class Prompt(NamedTuple):
    system: str
    skills: dict[str, str]
    adaptation: int = 0  # the version that it holds

    @property
    def digest(self) -> str:
        return hashlib.sha256(json.dumps(self).encode()).hexdigest()[:16]


def load_prompt(
    tree: Tree, agent: str, warn: Callable[[str], None], *, learned: bool = True
) -> Prompt:
    files = _files(tree, agent)
    skills = {
        name.removeprefix("skills/").removesuffix(".md"): text
        for name, text in sorted(files.items())
        if name.startswith("skills/") and text
    }
    if not files["constitution.md"]:
        place = Place(f"{OVERRIDES}/{agent}/constitution.md")
        raise Unreadable(place, "it is empty. Delete it to use the built-in one.")
    sections = [files["constitution.md"]]
    if skills:
        listing = "\n".join(f"- {name}: {_purpose(text)}" for name, text in skills.items())
        sections.append(f"# Skills\n\nLoad one with the skill tool when it applies.\n\n{listing}")
    gained = load_learned(tree, agent, warn) if learned else Learned([])
    sections += gained.sections
    # Last, and not open to overriding.
    sections.append((_BUILT_IN / "ground-rules.md").read_text("utf-8").strip())
    return Prompt("\n\n".join(sections), skills, gained.adaptation)


def constitution(tree: Tree, agent: str) -> str:
    """Empty for an agent that is not ours, unless the repository has a copy."""
    return _files(tree, agent).get("constitution.md", "")


def _files(tree: Tree, agent: str) -> dict[str, str]:
    ours, theirs = _BUILT_IN / agent, f"{OVERRIDES}/{agent}"
    files = {p.relative_to(ours).as_posix(): p.read_text("utf-8") for p in ours.rglob("*.md")}
    for path in tree.under(theirs):
        if path.endswith(".md"):
            files[path.removeprefix(theirs + "/")] = tree.read(path) or ""
    return {name: text.strip() for name, text in files.items()}


def _purpose(skill: str) -> str:
    """Its `description` where it has front matter, and else its first line."""
    front = _FRONT_MATTER.match(skill)
    described = front and re.search(r"^description:(.+)", front[1], re.M)
    body = described[1] if described else _FRONT_MATTER.sub("", skill)
    return body.strip().partition("\n")[0].lstrip("# ")[:300]
