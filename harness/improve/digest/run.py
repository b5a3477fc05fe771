"""Find what is new, hold what is sensitive, and write one digest of the rest."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from harness.agent.access import no_key
from harness.improve.digest.extractive import extract
from harness.improve.digest.held import Held, Sieve
from harness.improve.digest.passages import Passage, note_passages, reflection_passages
from harness.improve.selfmodel.people import People, authors
from harness.improve.workspace import LearningWorkspace
from harness.records.digests import (
    Digest,
    Earlier,
    Item,
    Quoted,
    digest_paths,
    next_path,
    read_digest,
)
from harness.report.digest import digest_file
from harness.text.escape import counted

MAX_PASSAGES = 300
MAX_CHARACTERS = 150_000
MAX_EARLIER = 20_000


class Digested(NamedTuple):
    digest: Digest | None  # None when nothing is new
    waiting: int  # held remarks with no decision
    held_file: Path | None
    unjudged: bool  # it quotes notes that no model has read


def earlier_digests(workspace: LearningWorkspace) -> list[Earlier]:
    paths = digest_paths(workspace.tree)
    workspace.require("read", *paths)
    return [read_digest(workspace.tree, path) for path in paths]


def make_digest(workspace: LearningWorkspace, notes: Path | None) -> Digested:
    earlier, held = earlier_digests(workspace), Held(workspace)
    found = [*note_passages(workspace, notes), *reflection_passages(workspace)]
    closed = workspace.from_closed(lambda tree: [read_digest(tree, p) for p in digest_paths(tree)])
    read = {name for digest in (*earlier, *closed) for name in digest.read}
    # Once held, a passage is not judged again: a second opinion could let it through.
    listed = {name for digest in (*earlier, *closed) for name in digest.held} | held.status.keys()
    known, withheld = read | listed, listed - held.released
    every = {p.id: p for p in (_as_stored(passage, known, withheld) for passage in found)}
    sieve = Sieve(every.values(), held.released)
    sieve.hold(passage for name, passage in every.items() if name in withheld)
    withheld = sieve.held - read
    new = [passage for passage in sieve.passed(every.values()) if passage.id not in read]
    digest = None
    if new:
        taken = [each.path for each in closed]
        path = next_path(workspace.tree, workspace.today.isoformat(), taken)
        workspace.require("write", path)
        people = People(authors(workspace.root), (passage.text for passage in every.values()))
        digest = _compose(workspace, path, _first(workspace, new), _items(earlier), people, sieve)
        withheld.update(digest.held)
    waiting = held.keep([passage for name, passage in every.items() if name in withheld])
    if digest:
        workspace.write(digest.path, digest_file(digest))
    noted = {passage.place for passage in new if not passage.field}
    extracted = digest.items if digest and digest.no_model else []
    return Digested(digest, waiting, held.path, any(item.source in noted for item in extracted))


def _as_stored(passage: Passage, known: set[str], withheld: set[str]) -> Passage:
    """Under the id that release 0.1 stored for it. If that held any of its text, it stays held."""
    if passage.id in known or passage.id in passage.former:
        return passage
    if held := [name for name in passage.former if name in withheld]:
        return passage._replace(id=held[0])
    if passage.former and known.issuperset(passage.former):
        return passage._replace(id=passage.former[0])
    return passage


def _first(workspace: LearningWorkspace, new: list[Passage]) -> list[Passage]:
    """As many as one question holds. The others stay new."""
    room = most = min(MAX_CHARACTERS, workspace.settings.context_tokens)
    taken: list[Passage] = []
    for passage in new[:MAX_PASSAGES]:
        room -= len(passage.text) + len(passage.surroundings)
        if room < 0 and taken:
            break
        taken.append(passage)
    if left := len(new) - len(taken):
        full = f"a digest holds up to {MAX_PASSAGES} passages and {most:,} characters"
        workspace.warn(f"{full}; the next run takes {counted(left, 'more passage')}")
    return taken


def _items(earlier: Sequence[Earlier]) -> list[Quoted]:
    """The newest items of earlier digests."""
    found, room = [], MAX_EARLIER
    for item in (item for digest in reversed(earlier) for item in digest.items):
        if (room := room - len(item.text)) < 0:
            break
        found.append(item)
    return found


def _compose(
    workspace: LearningWorkspace,
    path: str,
    new: list[Passage],
    earlier: list[Quoted],
    people: People,
    sieve: Sieve,
) -> Digest:
    sieve.hold(p for p in new if people.sensitive(p.text, p.surroundings))
    items, dropped, no_model = list[Item](), 0, no_key() or ""
    if not no_model:
        from harness.improve.digest.digester import write

        items, dropped, no_model = write(workspace.session, new, earlier, people, sieve)
    if no_model:
        sieve.hold(p for p in new if not p.field and _needs_judging(p, people, earlier))
        items = extract(sieve.passed(new), earlier, people)
    kept = sieve.passed(new)
    unquoted = {passage.place.file for passage in kept} - {item.source.file for item in items}
    read = {passage.id for passage in kept}
    held = {passage.id for passage in new} - read
    return Digest(path, items, sorted(read), sorted(held), sorted(unquoted), no_model, dropped)


def _needs_judging(note: Passage, people: People, earlier: list[Quoted]) -> bool:
    """Only a model or a person can tell a harmless remark about someone from a sensitive one."""
    if people.describes_someone(note.text, note.surroundings):
        return True
    # This is mostly a product's name, so it troubles nobody unless it would be quoted.
    return people.may_describe_someone(note.text) and bool(extract([note], earlier, people))
