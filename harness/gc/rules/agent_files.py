"""`agent-file-health`: instructions that agents do not read, or read for nothing."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from harness.errors import Unreadable
from harness.formats.markdown import read_lines
from harness.gc.files import MAX_AGENTS_BYTES, is_agent_file, text_of
from harness.gc.model import GcFinding, Rewrite, SweepContext
from harness.records.constraint_files import read_constraints
from harness.records.constraints import Constraint
from harness.repo.tree import MAX_SOURCE_BYTES, Tree, ancestors
from harness.repo.write import Original, line_end

CLAUDE_CHARACTERS = 40_000
MIN_WORDS = 4  # of an entry that counts as repeated

_BULLET = re.compile(r"(?:[-*+]|\d+[.)])\s+(.*)")
_FILLER = re.compile(
    r"a|an|the|in|of|to|for|from|on|is|are|be|it|we|you|our|any|all|must|should|do|does|please"
    r"|always|use|call|code|file|and|or|with|that"
)
_NEGATION = re.compile(r"no|not|never|don|doesn|avoid|t|forbidden|banned")


class Item(NamedTuple):
    line: int
    text: str
    section: str


def sweep(context: SweepContext) -> Iterator[GcFinding]:
    tree = context.tree
    paths = [p for p in tree.files if is_agent_file(p) and not p.endswith("HARNESS.md")]
    items = {path: _items(text_of(tree, path)) for path in paths}
    yield from {each.file: each for path in paths for each in _too_long(tree, path)}.values()
    for path in paths:
        yield from _hidden(tree, path)
        yield from _repeats(path, items[path])
    yield from _needless(tree, items)


def _bytes(tree: Tree, path: str) -> bytes:
    try:
        return tree.read_bytes(path, MAX_SOURCE_BYTES) or b""
    except Unreadable:
        return b""


def _too_long(tree: Tree, path: str) -> Iterator[GcFinding]:
    folder, name = posixpath.split(path)
    data = _bytes(tree, path)
    if name == "CLAUDE.md" and len(text := data.decode(errors="replace")) > CLAUDE_CHARACTERS:
        if tree.resolve(path).endswith("AGENTS.md"):
            return  # which has the lower limit
        limit = f"{CLAUDE_CHARACTERS:,} characters"
        message = f"Claude Code warns above {limit}, and it passes that here."
        line = text.count("\n", 0, CLAUDE_CHARACTERS) + 1
        yield GcFinding(tree.resolve(path), line, message, "size")
    if path == _for_codex(tree, folder):
        above = sum(len(_bytes(tree, _for_codex(tree, each))) for each in ancestors(folder)[1:])
        if 0 <= (room := MAX_AGENTS_BYTES - above) < len(data):
            counting = ", counting the AGENTS.md files above this one" if above else ""
            message = f"Codex stops reading here, at 32 KiB{counting}. Shorten or split it."
            yield GcFinding(tree.resolve(path), data.count(b"\n", 0, room) + 1, message, "size")


def _for_codex(tree: Tree, folder: str) -> str:
    override = posixpath.join(folder, "AGENTS.override.md")
    return override if override in tree else posixpath.join(folder, "AGENTS.md")


def _hidden(tree: Tree, path: str) -> Iterator[GcFinding]:
    """Claude Code reads AGENTS.md only where there is no CLAUDE.md."""
    folder, name = posixpath.split(path)
    claudes = [posixpath.join(folder, each) for each in ("CLAUDE.md", ".claude/CLAUDE.md")]
    claudes = [each for each in claudes if each in tree]
    if name != "AGENTS.md" or not claudes or not (wanted := _bytes(tree, path).strip()):
        return
    contents = [_bytes(tree, each) for each in claudes]
    # A link or a copy has the text itself. And AGENTS.md may only point at CLAUDE.md.
    if any(wanted in data or "AGENTS.md" in Original.decode(data).text for data in contents):
        return
    if b"CLAUDE.md" in wanted and len(wanted) < 500:
        return
    original, target = Original.decode(contents[0]), posixpath.dirname(claudes[0])
    line = f"@{posixpath.relpath(f'/{path}', f'/{target}')}"
    end = line_end(original.text)
    plain = tree.link_target(claudes[0]) is None and not original.text.startswith("---")
    fix = Rewrite(original.encode(f"{line}{end}{end}{original.text}")) if plain else None
    message = f"Claude Code reads this file in place of {path}. Add the line '{line}'."
    yield GcFinding(claudes[0], 1, message, "hides", fix)


def _items(text: str) -> list[Item]:
    """The top-level list items, each with the lines that go on below it."""
    items: list[Item] = []
    section, is_open = "", False
    for number, line, _, fenced, heading, _ in read_lines(text):
        if not fenced and (bullet := _BULLET.match(line)):
            items.append(Item(number, bullet[1].strip(), section))
            is_open = True
        elif is_open and (fenced or line[:1].isspace()):
            items[-1] = items[-1]._replace(text=f"{items[-1].text} {line.strip()}".strip())
        elif line.strip():
            is_open = False
            section = heading.title if heading else section
    return items


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def _repeats(path: str, items: list[Item]) -> Iterator[GcFinding]:
    """A step or a field may well come again under another heading; a whole sentence need not."""
    first: dict[str, Item] = {}
    for item in items:
        words = re.sub(r"[*_`]", "", item.text.lower()).rstrip(".!").split()
        earlier = first.setdefault(" ".join(words), item)
        sentence = item.text.endswith(".") and not re.match(r"\*\*[^*]+(?:\*\*:|:\*\*)", item.text)
        repeated = earlier != item and len(words) >= MIN_WORDS
        if repeated and (sentence or earlier.section == item.section):
            message = f"This entry repeats the one at line {earlier.line}."
            yield GcFinding(path, item.line, message, " ".join(words))


def _gist(text: str) -> set[str]:
    words = (word for word in _words(text) if not _FILLER.fullmatch(word.removesuffix("s")))
    return {"not" if _NEGATION.fullmatch(word) else word.removesuffix("s") for word in words}


def _needless(tree: Tree, items: dict[str, list[Item]]) -> Iterator[GcFinding]:
    """An entry that says no more than a rule does, when CI really enforces that rule."""
    # One that was made from an entry needs that entry to stay.
    declared = (c for c in read_constraints(tree)[0] if not c.written_in)
    rules = [(c, _gist(c.rule)) for c in declared if c.enforcement == "deterministic"]
    matches: list[tuple[str, Item, Constraint]] = []
    for path, item in ((p, item) for p in items for item in items[p] if rules):
        said = _gist(item.text)
        for constraint, gist in rules:
            same = len(said) > 1 and said <= gist and 3 * len(said) >= 2 * len(gist)
            if same and ("not" in said) == ("not" in gist):
                matches.append((path, item, constraint))
                break
    if not matches:
        return
    from harness.audit.run import audit

    verdicts = audit(tree, list({c.id: c for _, _, c in matches}.values())).verdicts
    enforced = {verdict.constraint.id for verdict in verdicts if verdict.status == "enforced"}
    for path, item, constraint in matches:
        if constraint.id in enforced:
            message = f"CI enforces this as the constraint '{constraint.id}', so the entry can go."
            yield GcFinding(path, item.line, message, item.text)
