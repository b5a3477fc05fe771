"""The digest by a model, through the real SDK."""

from tests.improve.selfmodel.records import audit, digest, written
from tests.rigs.model_server import Fault

NOTE = {"notes/a.md": "the backup was never tested, ugh\n\nRetries hide the real error.\n"}
LEARNED = ("learning", "Retries hide the real error.")


def test_the_model_picks_and_code_cites_and_labels(repo, model):
    implied = ("todo", "the backup was never tested, ugh", {"comment": "Test a restore."})
    model.script(digest(LEARNED, implied), audit())
    result = repo.write(NOTE).harness("digest")
    assert "  - “Retries hide the real error.” (notes/a.md:3)\n" in result.out
    assert (
        "Inferred: Test a restore. “the backup was never tested, ugh” (notes/a.md:1)" in result.out
    )
    assert "extractive" not in result.out
    assert "Self-audit: digester\n  - Observation: Findings were waived." in result.out


def test_an_invented_quote_goes_back_once_and_is_then_dropped(repo, model):
    reply = digest(LEARNED, ("learning", "Backups are pointless."))
    model.script(reply, reply, audit())
    result = repo.write(NOTE).harness("digest")
    assert "Items 2 do not quote their passage" in model.requests[1].last
    assert "Dropped by the checks on the model: 1 item." in result.out
    assert "pointless" not in str(written(repo))


def test_a_contradiction_shows_the_earlier_item(repo, model):
    against = ("contradiction", "Retries saved us.", {"earlier": 1, "basis": "doubt"})
    model.script(digest(LEARNED), audit(), digest(against), audit())
    first = repo.write(NOTE).harness("digest", "--format", "json").json["file"]
    result = repo.write({"notes/b.md": "Retries saved us.\n"}).harness("digest", "--format", "json")
    [item] = result.json["items"]
    assert item["earlier"] == {"file": first, "line": 5, "text": LEARNED[1]}
    assert "backup" not in model.requests[2].task


def test_when_the_model_fails_the_digest_is_extractive_and_says_why(repo, model):
    model.otherwise = Fault(401)
    result = repo.write(NOTE | {"notes/b.md": "TODO go\n"}).harness("digest", "--format", "json")
    assert result.code == 0
    assert [item["quote"] for item in result.json["items"]] == ["TODO go"]
    assert [skip["id"] for skip in result.json["skipped"]] == ["digester"]
