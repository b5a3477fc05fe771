"""Find what is new, hold what is sensitive, and write one digest of the rest."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from harness.agent.access import no_key
from harness.errors import Place
from harness.learn.digest.extractive import extract
from harness.learn.digest.held import Held
from harness.learn.digest.passages import Passage, note_passages, reflection_passages
from harness.learn.selfmodel.desk import Desk
from harness.learn.selfmodel.people import People, authors
from harness.records.digests import Digest, Earlier, Item, digest_paths, next_path, read_digest
from harness.report.digest import digest_markdown
from harness.report.text import counted

MAX_PASSAGES = 300
MAX_CHARACTERS = 150_000
MAX_EARLIER = 20_000


class Digested(NamedTuple):
    digest: Digest | None  # None when nothing is new
    waiting: int  # held remarks with no decision
    held_file: Path | None


def earlier_digests(desk: Desk) -> list[Earlier]:
    paths = digest_paths(desk.tree)
    desk.require("read", *paths)
    return [read_digest(desk.tree, path) for path in paths]


def make_digest(desk: Desk, notes: Path | None) -> Digested:
    earlier, held = earlier_digests(desk), Held(desk)
    every = {p.id: p for p in (*note_passages(desk, notes), *reflection_passages(desk))}
    closed = desk.from_closed(lambda tree: [read_digest(tree, p) for p in digest_paths(tree)])
    read = {name for digest in (*earlier, *closed) for name in digest.read}
    # Once held, a passage is not judged again: a second opinion could let it through.
    withheld = {name for digest in (*earlier, *closed) for name in digest.held} | held.status.keys()
    withheld -= held.released | read
    new = [passage for name, passage in every.items() if name not in read and name not in withheld]
    digest = None
    if new:
        path = next_path(desk.tree, desk.today.isoformat())
        desk.require("write", path)
        people = People(authors(desk.root), (passage.text for passage in every.values()))
        digest = _compose(desk, path, _first(desk, new), _items(earlier), people, held.released)
        withheld.update(digest.held)
    waiting = held.keep([passage for name, passage in every.items() if name in withheld])
    if digest:
        desk.write(digest.path, f"{digest_markdown(digest)}\n{digest.mark}\n")
    return Digested(digest, waiting, held.path)


def _first(desk: Desk, new: list[Passage]) -> list[Passage]:
    """As many as one question holds. The others stay new."""
    room, taken = min(MAX_CHARACTERS, desk.settings.context_tokens), list[Passage]()
    for passage in new[:MAX_PASSAGES]:
        room -= len(passage.text) + len(passage.surroundings)
        if room < 0 and taken:
            break
        taken.append(passage)
    if left := len(new) - len(taken):
        desk.warn(f"this digest is full; the next run takes {counted(left, 'more passage')}")
    return taken


def _items(earlier: Sequence[Earlier]) -> list[tuple[Place, str]]:
    """The newest items of earlier digests."""
    found, room = [], MAX_EARLIER
    for place, text in (line for digest in reversed(earlier) for line in digest.lines):
        if (room := room - len(text)) < 0:
            break
        found.append((place, text))
    return found


def _compose(
    desk: Desk,
    path: str,
    new: list[Passage],
    earlier: list[tuple[Place, str]],
    people: People,
    released: set[str],
) -> Digest:
    doubtful = [passage for passage in new if passage.id not in released]
    held = {p.id for p in doubtful if people.sensitive(p.text, p.surroundings)}
    items, dropped, no_model = list[Item](), 0, no_key() or ""
    if not no_model:
        from harness.learn.digest.digester import write

        shown = [passage for passage in new if passage.id not in held]
        items, flagged, dropped, no_model = write(desk.session, shown, earlier, people, released)
        held.update(passage.id for passage in flagged)
    if no_model:
        # Nothing can judge a remark now, so a note that describes anyone waits.
        notes = (passage for passage in doubtful if not passage.field)
        held.update(p.id for p in notes if people.describes_someone(p.text, p.surroundings))
    kept = [passage for passage in new if passage.id not in held]
    if no_model:
        items = extract(kept, earlier, people)
    unquoted = {passage.place.file for passage in kept} - {item.source.file for item in items}
    read = sorted(passage.id for passage in kept)
    return Digest(path, items, read, sorted(held), sorted(unquoted), no_model, dropped)
