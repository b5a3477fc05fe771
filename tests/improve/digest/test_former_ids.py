"""What release 0.1 stored about a passage keeps its effect."""

import json

import pytest

from harness.records.reviews import short_id

HELD = ".git/harness/held_remarks.md"
ADVISORY = "https://github.com/advisories/GHSA-7mqq-6cf9-v2qp"
# Each note, with the texts of the passages that 0.1 made of it.
NOTES = {
    "TIL the cafe\u0301 cache is slow.": ["TIL the cafe\u0301 cache is slow."],
    "TIL that `<!-- x -->` is a comment.": ["TIL that `` is a comment."],
    "TIL `<!--` opens a comment.": ["TIL `"],
    "TIL it hangs.\n<!--\nhidden\n-->\nIt is the lock.": ["TIL it hangs.", "It is the lock."],
    "```sh\nturns out this fence is open.": ["```sh turns out this fence is open."],
    f"TIL about {ADVISORY}": [f"TIL about {ADVISORY}"],
}
each_note = pytest.mark.parametrize("note", NOTES, ids=range(len(NOTES)))


def ids(note):
    return [short_id("a.md", text) for text in NOTES[note]]


def digest(repo, files, read=(), held=()):
    mark = json.dumps({"format": 1, "model": True, "dropped": 0, "read": read, "held": held})
    repo.write({**files, ".harness/digests/2026-01-01.md": f"<!-- harness-digest {mark} -->\n"})
    return repo.harness("digest", "--format", "json").json


def test_a_decomposed_accent_gives_the_id_that_it_gave():
    assert short_id("a.md", "TIL the cafe\u0301 cache is slow.") == "b7dc5aee3818"


@each_note
def test_what_was_read_is_not_new(repo, note):
    assert digest(repo, {"notes/a.md": note}, read=ids(note))["file"] is None


@each_note
def test_what_was_held_in_part_stays_held(repo, note):
    *read, held = ids(note)
    result = digest(repo, {"notes/a.md": note}, read=read, held=[held])
    assert (result["file"], result["held"]) == (None, 1)


@pytest.mark.parametrize(("status", "quoted"), [("approved", 1), ("denied", 0)])
def test_a_decision_holds(repo, status, quoted):
    note = next(iter(NOTES))
    (repo.root / HELD).parent.mkdir(exist_ok=True)
    (repo.root / HELD).write_text(f"## {ids(note)[0]}\n\n- Status: {status}\n")
    result = digest(repo, {"notes/a.md": note}, held=ids(note))
    assert (len(result["items"]), result["held"]) == (quoted, 0)


def test_a_reflection_that_was_read_is_not_new(repo):
    said = "The cafe\u0301 cache is slow."
    files = {"reflections/2026-01-01-a.md": f"- **Surprise**: {said}\n"}
    assert digest(repo, files, read=[short_id("2026-01-01", said)])["file"] is None
