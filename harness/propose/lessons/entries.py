"""A lesson as an entry in the document that its signal points to."""

import json
import re
from collections import Counter

from harness.gc.files import MAX_AGENTS_BYTES
from harness.propose.changes import exact_text
from harness.propose.lessons.guides import (
    AGENTS,
    NEW_AGENTS,
    add_entry,
    guides,
    instruction_files,
    restated,
    section_for,
    standing,
)
from harness.propose.lessons.instructions import instructs, stands_alone
from harness.propose.lessons.lesson import CANDIDATES, Lesson
from harness.propose.lessons.passages import headline, shorten, whole_text
from harness.propose.proposal import Kind, NotProposed, Proposal
from harness.records.harness_md import LOCATIONS, harness_file
from harness.repo.overlay import encoded
from harness.repo.tree import Tree
from harness.report.harness_md import NEW_FILE
from harness.setup.constrain import id_for
from harness.text.words import terms

_SKILL = re.compile(r"\bthe [`/]*([a-z][\w-]*)`? skill\b", re.I | re.A)


def require_unwritten(tree: Tree, lesson: Lesson) -> None:
    """For a failure, a sentence in a guide is not enough: it has happened in spite of that."""
    if lesson.promoted:
        raise NotProposed(f"a Promoted line covers it: {shorten(lesson.promoted, 120)}")
    if lesson.signal == "failure" or lesson.by_edit or lesson.pairing:
        return
    _require_unsaid(tree, lesson)


def _require_unsaid(tree: Tree, lesson: Lesson) -> None:
    paths = [*guides(tree), *filter(None, [harness_file(tree)])]
    if lesson.signal == "instruction":
        paths += instruction_files(tree)
    said = (source.text for source in lesson.sources[-CANDIDATES:])
    place = standing(tree, paths, terms(lesson.wording), lesson.core)
    if place := place or restated(tree, paths, said):
        raise NotProposed(f"it stands at {place}.")


def entry_proposal(tree: Tree, lesson: Lesson, name: str) -> Proposal:
    reviewed = all("reviewer" in entry.fields for entry in lesson.entries)
    # A fact about the project is worth writing down. A reviewer's remark on one line is not.
    if not (lesson.section or (instructs if reviewed else stands_alone)(lesson.wording)):
        raise NotProposed("none of its reflections states a general instruction.")
    _require_unsaid(tree, lesson)
    kind: Kind
    note = ""
    if lesson.signal == "instruction":
        kind, (path, text) = "instruction", _instruction(tree, lesson)
    elif lesson.signal == "context":
        kind, (path, text) = "context", _context(tree, lesson)
    else:
        kind, (path, text) = "agents-entry", _agents(tree, lesson)
        if len(encoded(text)) >= MAX_AGENTS_BYTES:
            note = f" {path} has no room for it under 32 KiB, where some agents stop reading."
            kind, (path, text) = "context", _context(tree, lesson)
    reason = f"It came up in {lesson.works} separate pieces of work. This adds it to {path}.{note}"
    skill = re.fullmatch(r".*/([^/]+)/SKILL\.md", path)
    where = path if not skill else f"the {skill[1]} skill" if path in tree else "a new skill"
    title = f"Add to {where}: {headline(lesson.wording)}"
    return Proposal(name, kind, title, lesson.wording, reason, lesson.sources, {path: text})


def _agents(tree: Tree, lesson: Lesson) -> tuple[str, str]:
    path = tree.resolve(AGENTS)
    said = [entry.proposal for entry in lesson.entries]
    section = lesson.section or section_for(lesson.wording, said)
    return path, add_entry(exact_text(tree, path) or NEW_AGENTS, section, lesson.wording)


def _context(tree: Tree, lesson: Lesson) -> tuple[str, str]:
    path = tree.resolve(harness_file(tree) or LOCATIONS[0])
    return path, add_entry(exact_text(tree, path) or NEW_FILE, "Context", lesson.wording)


def _instruction(tree: Tree, lesson: Lesson) -> tuple[str, str]:
    """Into the skill or command that the reflections name, or else into a new skill."""
    mentions: Counter[str] = Counter()
    files = instruction_files(tree)
    for entry in lesson.entries[-20:]:
        text = "\n".join([entry.task, whole_text(entry), entry.fields.get("paths", "")])
        for path, name in files.items():
            word = re.escape(name)
            named = rf"(?<![\w/])/{word}(?![\w/-])|\b{word}`? (?:skill|command)\b|`{word}`"
            mentions[path] += path in text or bool(re.search(named, text, re.I))
    path, count = max(mentions.items(), key=lambda pair: pair[1], default=("", 0))
    if count * 3 < min(len(lesson.entries), 20):
        # A skill that they name may be a plugin's. One of the same name would hide it.
        named_skills = _SKILL.findall(" ".join(map(whole_text, lesson.entries[-20:])))
        outside = max(named_skills, key=named_skills.count, default="").lower()
        words = f"{outside} lessons" if outside else lesson.wording
        name = id_for(words.encode("ascii", "ignore").decode()) or lesson.id
        path = f".claude/skills/{name}/SKILL.md"
        if path not in tree:
            when = f"Read this whenever you use the {outside} skill." if outside else lesson.wording
            about = json.dumps(shorten(when, 200), ensure_ascii=False)
            head = f"---\nname: {name}\ndescription: {about}\n---\n"
            return path, add_entry(head, "Lessons", lesson.wording)
    path = tree.resolve(path)
    return path, add_entry(exact_text(tree, path), "Lessons", lesson.wording)
