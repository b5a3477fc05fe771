"""What a correction took out of the code and what it put in, told by comparing syntax trees."""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import zip_longest
from typing import NamedTuple

from harness.propose.examples.constructs import constructs
from harness.propose.examples.fragments import completed
from harness.propose.examples.grammars import FILLER, GRAMMARS, known_language
from harness.propose.examples.shapes import Code, Shape, read_code, segments
from harness.records.reflection_writer import examples_of, paths_of
from harness.records.reflections import Reflection
from harness.repo.tree import join
from harness.text.secrets import redact
from harness.text.words import terms

MAX_EXAMPLES = 5  # of one reflection
MAX_CHARS = 6000
PLAIN_SYNTAX = 6
PLAIN_NAMES = 4
# These are the mistake only while the call itself stays.
ABOUT_ARGUMENTS = ("keyword", "built", "literal", "given")
MISSING = ("lacks", "few", "outside", "undecorated")
_CONTEXTS = {
    "looped": r"\bloop|n ?\+ ?1\b|\b(per|each|every) (row|item|iteration)",
    "asynchronous": r"\basync|event loop|coroutine|executor|runtime",
}


class Example(NamedTuple):
    """Either side may be empty. `language` is None when the code does not parse."""

    bad: str
    good: str
    path: str = ""
    language: str | None = None
    entry: Reflection | None = None  # None for one that a constraint's file gives

    @property
    def said(self) -> str:
        entry = self.entry
        return " ".join([entry.surprise, entry.proposal, entry.constraint]) if entry else ""


class Edit(NamedTuple):
    example: Example
    mistakes: frozenset[Shape]  # in the bad code, and not in the good
    added: frozenset[Shape]
    kept: frozenset[Shape]
    syntax: frozenset[str]  # such as "+await" and "-lambda"; empty for a rename or a new value
    setting: frozenset[str]  # all the syntax of the bad code
    nested: frozenset[Shape]  # each call that was given another's result, and no longer is

    @property
    def family(self) -> str:
        return GRAMMARS[self.example.language or ""].family

    @property
    def is_plain(self) -> bool:
        """Whether it is small enough to be about one thing."""
        named = (s for s in self.mistakes | self.added if s.kind in ("name", "call", "type"))
        ends = {segments(shape.subject)[-1].lower() for shape in named if segments(shape.subject)}
        return len(self.syntax) <= PLAIN_SYNTAX and len(ends) <= PLAIN_NAMES

    @property
    def renames(self) -> bool:
        """Whether only variables have other names."""
        ends = (
            {
                (segments(s.subject) or [""])[-1]
                for s in side
                if s.kind in ("name", "call", "import", "type")
            }
            for side in (self.mistakes, self.added)
        )
        return not self.syntax and next(ends) == next(ends)

    @property
    def new_words(self) -> set[str]:
        """The names that it brings in beside the old ones, as `ok` in Go's checked forms."""
        bad, good = (set(re.findall(r"[A-Za-z_]\w+", code)) for code in self.example[:2])
        return good - bad if bad - good <= {"true", "false", "nil", "null", "None"} else set()

    @property
    def names(self) -> set[str]:
        """The terms of the code that changed."""
        shapes = (s for s in self.mistakes | self.added if s.kind != "text")
        return set(terms(" ".join(f"{shape.subject} {shape.detail}" for shape in shapes)))


def example_of(bad: str, good: str, path: str = "", entry: Reflection | None = None) -> Example:
    """With no path to go by, its language is the first in which it parses."""
    path = path if join("", path) == path else ""  # a reflection may name any path at all
    named = known_language(path)
    languages = [named] if named else [] if re.search(r"\.\w+$", path) else list(GRAMMARS)
    fitting = (
        language
        for language in languages
        if len(bad) + len(good) <= MAX_CHARS
        and completed(bad, language) is not None
        and completed(good, language) is not None
    )
    return Example(bad, good, path, next(fitting, None), entry)


def examples_in(entry: Reflection) -> list[Example]:
    """The first Bad goes with the first Good and the first path, and so on."""
    if not any(name.startswith(("bad", "good")) for name in entry.fields):
        return []
    pairs = zip_longest(examples_of(entry, "bad"), examples_of(entry, "good"), fillvalue="")
    paths = [path.removeprefix("./") for path in paths_of(entry)] or [""]
    return [
        example_of(bad, good, paths[number if number < len(paths) else 0], entry)
        for number, (bad, good) in enumerate(list(pairs)[:MAX_EXAMPLES])
    ]


def both_sides(examples: Iterable[Example]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The bad code and the good code, each piece once."""
    pairs = [(example.bad, example.good) for example in examples]
    bad, good = ({pair[n].strip(): pair[n] for pair in pairs if pair[n].strip()} for n in (0, 1))
    return tuple(bad.values()), tuple(good.values())


def without_secrets(example: Example) -> Example:
    return example._replace(bad=redact(example.bad), good=redact(example.good))


def edit_of(example: Example) -> Edit | None:
    """None unless it has bad code that parses."""
    if not (language := example.language) or not example.bad.strip():
        return None
    sides = (completed(code, language) or "" for code in (example.bad, example.good))
    bad, good = (read_code(code, language, example.path) for code in sides)
    staying = [c for c in bad.calls if c.subjects and Shape("call", c.subjects[0]) in good.shapes]
    called = {subject for call in staying for subject in call.subjects}
    gone = (
        s for s in bad.shapes - good.shapes if s.kind not in ABOUT_ARGUMENTS or s.subject in called
    )
    syntax = [*(f"-{each}" for each in bad.syntax - good.syntax)]
    syntax += (f"+{each}" for each in good.syntax - bad.syntax)
    mistakes = _distinct({*gone, *_missing(bad._replace(calls=tuple(staying)), good)})
    mistakes |= set(_inner_imports(bad, good))
    added = _distinct(good.shapes - bad.shapes)
    return Edit(
        example,
        mistakes,
        added,
        good.shapes & bad.shapes,
        frozenset(syntax),
        frozenset(bad.syntax),
        frozenset(s for s in bad.shapes - good.shapes if s.kind == "given"),
    )


def _distinct(shapes: Set[Shape]) -> frozenset[Shape]:
    """A dotted name is banned wherever it stands, and a lone method only where it is called."""

    def repeats(shape: Shape) -> bool:
        if shape.kind == "member" and len(segments(shape.subject)) == 1:
            return Shape("call", shape.subject) in shapes
        is_name = not {Shape("name", shape.subject), Shape("member", shape.subject)}.isdisjoint(
            shapes
        )
        return shape.kind == "call" and is_name and len(segments(shape.subject)) > 1

    imports = any(shape.kind == "import" for shape in shapes)
    real = (
        s for s in shapes if FILLER not in segments(s.subject) and FILLER not in segments(s.detail)
    )
    return frozenset(s for s in real if not repeats(s) and not (imports and s.kind == "text"))


def _inner_imports(bad: Code, good: Code) -> Iterator[Shape]:
    """The subject is the package, or with the detail "*", the folder of such packages."""
    before, after = ({s.subject for s in code.shapes if s.kind == "import"} for code in (bad, good))
    if after < before and after:
        package = max(after, key=len)
        yield Shape("inner", package)
        if "/" in package:
            yield Shape("inner", package.rpartition("/")[0], "*")


def _missing(bad: Code, good: Code) -> Iterator[Shape]:
    for old in bad.calls:
        for subject in old.subjects:
            if not (now := [call for call in good.calls if subject in call.subjects]):
                continue
            keywords = frozenset.intersection(*(call.keywords for call in now)) - old.keywords
            wrappers = frozenset.intersection(*(call.wrappers for call in now)) - old.wrappers
            yield from (Shape("lacks", subject, keyword) for keyword in keywords)
            yield from (Shape("outside", subject, each) for each in wrappers - _CONTEXTS.keys())
            if not keywords and all(call.positional > old.positional for call in now):
                yield Shape("few", subject, str(old.positional))
    added = good.decorators - bad.decorators
    for new in (name for name in added if not any(o.startswith(f"{name}.") for o in added)):
        yield from (Shape("undecorated", old, new) for old in bad.decorators & good.decorators)


def with_quoted_nesting(edits: Sequence[Edit]) -> list[Edit]:
    """Where one review quotes a call inside another, that is a mistake in each edit that has it."""
    quoted = {s for edit in edits for s in edit.nested if _is_quoted(s, edit.example.said)}
    return [edit._replace(mistakes=edit.mistakes | (edit.nested & quoted)) for edit in edits]


def _is_quoted(shape: Shape, said: str) -> bool:
    """Whether a reviewer writes the one call inside the other, and so means neither alone."""
    return shape.kind == "given" and f"{shape.subject}({shape.detail}(" in said.replace(" ", "")


def mention(edit: Edit, shape: Shape) -> int:
    """2 when the reviewer's words name exactly this, 1 when they name its last part, else 0."""
    said = edit.example.said
    if shape.kind == "construct":
        words = constructs(edit.example.language or "")[shape.subject].words
        return 2 * bool(re.search(words, said, re.I))
    if _is_quoted(shape, said):
        return 3
    if shape.kind in _CONTEXTS:
        return 3 * bool(re.search(_CONTEXTS[shape.kind], said, re.I))
    if shape.kind == "built":
        words = r"f-?string|interpolat|concat|inject|format|printf|placeholder|param|bind|template"
        return 2 * bool(re.search(words, said, re.I))
    if shape.kind == "inner":
        return 2 * bool(
            re.search(r"deep|index|entry.?point|public|internal|barrel|reach", said, re.I)
        )
    if shape.kind == "literal":
        return 2 * bool(re.search(r"hard-?cod|literal|magic|constant|raw string", said, re.I))
    if shape.kind == "few":
        passed = set(terms(edit.example.good)) - set(terms(edit.example.bad))
        if not passed.isdisjoint(terms(said)):
            return 1
    name = shape.detail.partition("=")[0] if shape.detail and shape.kind != "few" else shape.subject
    if not (parts := segments(name)):
        return 0
    whole = r"(?:\.|::|/)".join(map(re.escape, parts))
    in_code = re.search(rf"[`.]{re.escape(parts[-1])}\b|\b{re.escape(parts[-1])}\(", said)
    if not (in_code or terms(parts[-1])) and len(parts) == 1:
        return 0  # a word such as "get"
    if re.search(rf"(?<![\w.]){whole}(?!\w|(?:\.|::|/)\w)", said, re.I):
        return 2 if len(parts) > 1 or shape.kind != "root" else 1
    own = set(terms(parts[-1]))
    return int(shape.kind != "root" and bool(in_code or (own and own <= set(terms(said)))))
