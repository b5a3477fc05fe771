"""`stale-references`: documents that name what is not there."""

from collections.abc import Iterator

from harness.gc.model import Edit, GcFinding, SweepContext
from harness.gc.rules.references.documents import documents
from harness.gc.rules.references.links import stale_links
from harness.gc.rules.references.mentions import Mention, Stale, mentions
from harness.gc.rules.references.past import Past
from harness.gc.rules.references.paths import stale_paths
from harness.gc.rules.references.symbols import Symbols
from harness.gc.rules.references.tasks import stale_tasks
from harness.repo.history import History


def sweep(context: SweepContext) -> list[GcFinding]:
    found = [(stale, as_finding(stale)) for stale in stale_references(context.history)]
    links = [(f.file, f.line, s.mention.text) for s, f in found if s.mention.kind == "link"]

    def is_label(stale: Stale, finding: GcFinding) -> bool:
        """Of a link that is reported too. One that has a fix needs its own edit, so it stays."""
        here = (to for file, line, to in links if (file, line) == (finding.file, finding.line))
        plain = stale.mention.kind != "link" and not stale.replacement
        return plain and any(to.endswith(stale.mention.text) for to in here)

    return [finding for stale, finding in found if not is_label(stale, finding)]


def stale_references(history: History) -> Iterator[Stale]:
    past = Past(history)
    symbols = Symbols(past)
    for document in documents(history.tree):
        for mention in mentions(document):
            # A link is broken whatever the words around it say.
            if mention.kind in ("link", "include"):
                yield from stale_links(mention, past)
            else:
                named = _judge(mention, past, symbols)
                yield from (each for each in named if not document.disowns(each.mention.offset))


def _judge(mention: Mention, past: Past, symbols: Symbols) -> Iterator[Stale]:
    if mention.kind != "python":
        yield from stale_paths(mention, past)
        yield from stale_tasks(mention, past)
    yield from symbols.stale(mention)


def as_finding(stale: Stale) -> GcFinding:
    document, _, text, offset = stale.mention
    line, column = document.position(offset)
    fixable = stale.replacement and document.text.startswith(text, offset)
    edit = Edit(column, text, stale.replacement) if fixable else None
    return GcFinding(document.path, line, stale.message, text, edit)
