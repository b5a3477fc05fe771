"""The `## Reflection` section of a pull request's description."""

import re
from collections.abc import Collection, Iterator

from harness.errors import Unreadable
from harness.formats.markdown import read_lines
from harness.propose.lessons.passages import shorten
from harness.records.reflection_writer import NewReflection, examples_of, paths_of
from harness.records.reflections import FIELDS, Reflection, parse_reflections
from harness.reflect.merged.note import MAX_WORDS_CHARS, Note, distinct
from harness.reflect.record import suggest_signal
from harness.repo.tree import Tree
from harness.text.filler import is_filler
from harness.text.secrets import redact
from harness.text.words import terms

_OURS = re.compile(r"[\W_]*?(?::\w+:)?[\W_]*reflections?[*_ ]*(?:\([^)]*\))?[\W_]*", re.I)
# What coding agents and other bots add at the end of a description.
_TRAILER = re.compile(
    r"\s*(?:-{3,}\s*$|\W*Generated with |Co-authored-by:|(?:Clos|Fix)es #\d)", re.I
)
_FIELD = re.compile(
    rf"\s*(?:[-*+]\s+)?[*_]*({'|'.join(FIELDS)}|paths|bad|good)[*_]*\s*:(?:[*_]+(?=\s|$))?(.*)",
    re.I,
)
_NOTHING = re.compile(
    r"[\W_]*(?:(?:none|n/?a|tbd|todo|nothing)\s*(?:[(,\u2014\u2013-][^\n]{0,60})?"
    r"|no (?:response|surprises?|reflections?)[^\n.]{0,30}"
    r"|nothing (?:to |new|notable|special|surprising|unexpected|much|worth|of note)[^\n.]{0,40})?"
    r"[\W_]*",
    re.I,
)
_TEMPLATE = re.compile(r"(?:\.github/|docs/)?pull_request_template(?:\.\w+|/.*)?", re.I)


def template_lines(tree: Tree) -> frozenset[str]:
    """A template's own prompts, left in a description, are nobody's lesson."""
    lines: list[str] = []
    for path in filter(_TEMPLATE.fullmatch, tree.files):
        try:
            lines += (line.text.strip() for line in read_lines(tree.read(path) or ""))
        except Unreadable:
            continue
    return frozenset(filter(terms, lines))


def section_note(
    body: str, blank: NewReflection, name: str, template: Collection[str]
) -> Note | None:
    """`blank` has the date, the author, the task and the source."""
    lines = list(_section(body))
    fielded = any(_FIELD.match(line) for line, fenced in lines if not fenced)
    kept = (line if fenced else _tidy(line, template) for line, fenced in lines)
    words = redact("\n".join(line for line in kept if line is not None).strip())
    if fielded:
        return _from_fields(words, blank, name)
    if _NOTHING.fullmatch(words) or len(terms(words)) < 2 or is_filler(words):
        return None
    entry = blank._replace(surprise=shorten(words, MAX_WORDS_CHARS))
    return Note(name, "section", entry.surprise, entry._replace(signal=suggest_signal(entry)[0]))


def _section(body: str) -> Iterator[tuple[str, bool]]:
    """Its lines, and whether each is code. What a comment hides was never reviewed."""
    lines = read_lines(body)
    headings = (line.heading for line in lines if line.heading)
    if not (ours := next((each for each in headings if _OURS.fullmatch(each.title[:100])), None)):
        return
    for number, text, _, fence, heading, _ in lines:
        if number <= ours.last:
            continue
        # The section's first words are no title, even with a line of dashes below them.
        if heading and heading.number == ours.last + 1 < heading.last:
            heading = None
        if (heading and heading.level <= ours.level) or (not fence and _TRAILER.match(text)):
            return
        name = heading.title.strip(": ") if heading else ""
        yield f"{name}:" if name.lower() in FIELDS else text.rstrip(), bool(fence)


def _tidy(line: str, template: Collection[str]) -> str | None:
    field, prompt = _FIELD.match(line), line.strip() in template
    if field:
        return f"- **{field[1].title()}**:{'' if prompt else field[2]}"
    # Any other field stays one, at the margin of those above.
    return None if prompt else re.sub(r"^ {1,3}(?=[-*+] \*\*[\w ]+(?:\*\*:|:\*\*))", "", line)


def _from_fields(words: str, blank: NewReflection, name: str) -> Note | None:
    # The date is the pull request's. Words before the first field are kept as a surprise.
    text = re.sub(r"(?m)^- \*\*Date\*\*:.*\n?", "", words)
    parsed = parse_reflections(str(blank.date), f"- **Task**:\n- **Surprise**:\n{text}")
    read = next((each for each in parsed if isinstance(each, Reflection)), None)
    if not read:
        return None
    said = {
        field: shorten(value, MAX_WORDS_CHARS)
        for field in ("agent", "task", "surprise", "proposal", "improvement", "constraint")
        if not _NOTHING.fullmatch(value := getattr(read, field))
    }
    if not said.keys() - {"agent", "task"}:
        return None
    lists = {kind: distinct(examples_of(read, kind)) for kind in ("bad", "good")}
    entry = blank._replace(**said, **lists, paths=paths_of(read))  # type: ignore[arg-type]
    said_none = ["none"] * (read.fields.get("signal", "").lower() == "none")
    signal = [*read.signals, *said_none, suggest_signal(entry)[0]][0]
    return Note(name, "fields", words, entry._replace(signal=signal))
