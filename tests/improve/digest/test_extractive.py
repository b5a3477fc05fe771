"""The digest with no key."""

import json
import random

import pytest

from harness.improve.digest.passages import cut_note
from tests.improve.selfmodel.records import written

NOTE = """
    # Monday

    Spent the morning on the checkout test. Turns out the fixture shares
    one connection across workers. Pinning it only hides that.

    Lunch was good.

    - [ ] bump psycopg
    - [x] rotate the keys, which we need to do yearly
    - what if we replayed webhooks every night?

    The backup has never been restored. Maybe the queue drops jobs.

    Paired with Priya on refunds.

    ## Action items

    - Dana to write the runbook

    ```sh
    # TODO: not a note
    ```
"""
REFLECTION = """
    - **Date**: 2026-03-02
    - **Agent**: claude
    - **Task**: Add refunds
    - **Surprise**: The unit tests want `STRIPE_KEY`.
    - **Proposal**: none - too specific
    - **Improvement**: A target that sets a dummy key.
    - **Signal**: context
    - **Constraint**: Tests run with no key.
"""


def items(repo, *options):
    result = repo.harness("digest", "--format", "json", *options)
    assert result.code == 0, result.err
    return [
        (
            i["section"],
            i["basis"],
            i["quote"] or i["comment"],
            "{file}:{line}".format(**i["source"]),
        )
        for i in result.json["items"]
    ]


def test_items_are_the_writers_words_with_their_source_and_basis(repo):
    repo.commit({"notes/a.md": NOTE, "reflections/2026-03-02-r.md": REFLECTION})
    learned = "Turns out the fixture shares one connection across workers."
    assert items(repo) == [
        ("learning", "stated", f"{learned} Pinning it only hides that.", "notes/a.md:3"),
        ("todo", "stated", "bump psycopg", "notes/a.md:8"),
        ("idea", "stated", "what if we replayed webhooks every night?", "notes/a.md:10"),
        ("todo", "inferred", "The backup has never been restored.", "notes/a.md:12"),
        ("idea", "doubt", "Maybe the queue drops jobs.", "notes/a.md:12"),
        ("todo", "stated", "Dana to write the runbook", "notes/a.md:18"),
        (
            "learning",
            "stated",
            "The unit tests want `STRIPE_KEY`.",
            "reflections/2026-03-02-r.md:1",
        ),
        ("idea", "stated", "A target that sets a dummy key.", "reflections/2026-03-02-r.md:1"),
        ("collaborator", "inferred", "Priya", "notes/a.md:14"),
        ("collaborator", "inferred", "Dana", "notes/a.md:18"),
    ]
    [text] = written(repo).values()
    assert "A plain extractive digest, made with no model" in text
    assert "- Inferred: “The backup has never been restored.” (`notes/a.md:12`)\n" in text
    assert repo.git("status", "--short") == "?? .harness/"


def test_only_what_is_new_is_digested(repo):
    repo.write({"notes/a.md": "TODO: bump psycopg\n"}).harness("digest")
    before = written(repo)
    assert repo.harness("digest").out == "Nothing is new since the last digest.\n"
    assert written(repo) == before
    moved = "TODO: drop the old index\n\nTODO: bump psycopg\n"
    repo.write({"notes/a.md": None, "notes/old/a.md": moved})
    assert [item[2] for item in items(repo)] == ["TODO: drop the old index"]
    assert before.items() < written(repo).items()


def test_links_and_contradictions_cite_the_earlier_digest(repo):
    old = (
        "TIL the price cache makes checkout faster.\n\nTIL the fixture shares a <db> connection.\n"
    )
    repo.write({"notes/a.md": old}).harness("digest")
    [path] = written(repo)
    new = "The price cache never made checkout faster.\n\nAgain the fixture shares a connection.\n"
    out = repo.write({"notes/b.md": new}).harness("digest").out
    assert (
        "Doubt: “The price cache never made checkout faster.” (notes/b.md:1) "
        f"Goes against “TIL the price cache makes checkout faster.” ({path}:7)"
    ) in out
    assert f"Bears out “TIL the fixture shares a `<db>` connection.” ({path}:8)" in out


def test_markup_and_secrets_in_a_note_stay_out(repo):
    note = 'TODO fix <img src=x> [a](http://x.test) #12 `<!- x` with password="hunter2hunter2"\n'
    repo.write({"notes/a.md": note}).harness("digest")
    [text] = written(repo).values()
    assert "`<img` src=x> `[a](http://x.test)` `#12` `<!- x`" in text
    assert "hunter2" not in text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_folder_outside_is_cited_by_its_name_alone(repo, tmp_path, encoding):
    (folder := tmp_path / "journal").mkdir()
    (folder / "a.txt").write_bytes("Ideas\r\n-----\r\n\r\n* cache the menu\r\n".encode(encoding))
    assert items(repo, "--notes", str(folder)) == [
        ("idea", "stated", "cache the menu", "journal/a.txt:4")
    ]


def test_only_the_repository_s_own_reflections_are_no_notes(repo, tmp_path):
    (folder := tmp_path / "reflections").mkdir()
    (folder / "a.md").write_text("TODO cache the menu\n")
    repo.write({"reflections/b.txt": "TODO leave this out\n"})
    assert "leave this out" not in repo.harness("digest", "--notes", "reflections").out
    assert "cache the menu" in repo.harness("digest", "--notes", str(folder)).out


def test_notes_that_cannot_be_read_are_named(repo):
    rules = json.dumps({"format": 1, "deny": {"read": ["notes/private/"]}})
    notes = {"notes/private/a.md": "TODO hide\n", "notes/b.md": b"\0\1", "notes/c.md": "TODO go\n"}
    result = repo.write({".harness/permissions.json": rules, **notes}).harness("digest")
    assert "TODO go" in result.out and "hide" not in result.out
    assert "notes/b.md:1: it is not text; skipped" in result.err
    assert "notes/private/a.md" in result.err
    missing = repo.harness("digest", "--notes", "nowhere")
    assert missing.code == 2 and "nowhere: no such folder of notes" in missing.err


def test_notes_that_git_ignores_are_read_only_when_asked_for(repo):
    repo.write({".gitignore": "notes/\n", "notes/a.md": "TODO go\n"})
    assert "git ignores notes/, so it was not read" in repo.harness("digest").err
    assert len(items(repo, "--notes", "notes")) == 1


def test_a_denied_write_stops_the_run_and_is_logged(repo):
    rules = json.dumps({"format": 1, "deny": {"write": [".harness/digests/"]}})
    repo.write({".harness/permissions.json": rules, "notes/a.md": "TODO go\n"})
    result = repo.harness("digest")
    assert result.code == 2 and "refused" in result.err
    assert list(written(repo)) == [".harness/permissions.json"]
    log = json.loads((repo.root / ".git/harness/log.jsonl").read_text())
    assert (log["command"], log["read"], log["wrote"]) == ("digest", ["notes/a.md"], [])
    assert log["refused"][0].startswith(".harness/digests/")


def test_a_digest_that_lost_its_mark_is_reported(repo):
    repo.write({".harness/digests/2026-01-05.md": "# Digest\n", "notes/a.md": "TODO go\n"})
    result = repo.harness("digest")
    assert result.code == 2
    assert "2026-01-05.md:1: its 'harness-digest' comment is missing" in result.err


def test_a_backlog_is_spread_over_runs(repo):
    repo.write({"notes/a.md": "".join(f"- [ ] task {n}\n" for n in range(310))})
    assert "the next run takes 10 more passages" in repo.harness("digest").err
    assert len(items(repo)) == 10


def test_every_passage_starts_on_its_line():
    shapes = ["", "w{}", "- w{}", "  - w{}", "# w{}", "> w{}", "1. w{}:", "| w{} |", "---", "```"]
    pick = random.Random(7)
    for _ in range(300):
        lines = [pick.choice(shapes).format(n) for n in range(1, 12)]
        for passage in cut_note("a.md", pick.choice(["\n", "\r\n"]).join(lines)):
            assert passage.text.strip("| ").split()[0].rstrip(":") == f"w{passage.place.line}"
            assert all(line < passage.place.line for line in passage.parents)


@pytest.mark.parametrize("setting", ["journal", "../journal"])
def test_a_notes_setting_that_names_no_folder_is_told(repo, setting):
    result = repo.write({".harness/config.yaml": f"notes: {setting}\n"}).harness("digest")
    assert f"the notes setting '{setting}' is no folder of this repository" in result.err


@pytest.mark.parametrize("filler", ["Two.", "Four things.", "A few small surprises!", "Yes, 12."])
def test_filler_is_no_learning(repo, filler):
    lesson = "The cache " + "keeps stale prices and " * 14 + "so on."
    entry = "- **Date**: 2026-03-0{}\n- **Surprise**: {}\n- **Proposal**: {}\n".format
    repo.write(
        {
            "reflections/a.md": entry(1, f"{filler} {lesson}", "nit"),
            "reflections/b.md": entry(2, filler, filler),
            "notes/a.md": f"# Lessons\n\n{filler}\n",
        }
    )
    [(section, _, quote, _)] = items(repo)
    assert (section, quote[:15]) == ("learning", "The cache keeps")
    assert "reflections/b.md" not in repo.harness("brief").out
