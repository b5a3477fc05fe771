"""With --publish, the digest and the self-model travel in one pull request."""

import json

from harness.records.ledger import Job
from harness.report.comment import MARKER
from tests.improve.selfmodel.records import (
    REVIEW,
    RULE,
    SELF_MODEL,
    ago,
    audit,
    decided,
    digest,
    keep_ledger,
    pulls,
)
from tests.improve.selfmodel.weeks import ROLLING, changed, publish, show
from tests.rigs.github.base import BOT
from tests.rigs.model_server import answer

LESSON = {"part": "lessons", "text": "Log lines were often mistaken for error messages."}
POLICY = {"part": "policies", "text": "Trace where a message is shown before judging it."}


def reported(hub):
    paths = [path for path in hub.remote.files("harness-data") if "/digests/" in path]
    return [show(hub, "harness-data", path) for path in paths]


def test_a_digest_that_asks_nothing_goes_to_the_data_branch(hub, jobs):
    jobs.push("main", {"notes/a.md": "- [ ] add the export\n"})
    publish(hub, "digest")
    with jobs.no_write():
        assert publish(hub, "digest").out == "Nothing is new since the last digest.\n"
        publish(hub, "tune")
    jobs.push("main", {"notes/b.md": "TODO drop the index\n"})
    publish(hub, "digest")
    said = [("export" in text, "index" in text) for text in reported(hub)]
    assert sorted(said) == [(False, True), (True, False)]
    assert not hub.issues.all


def test_a_contradiction_that_a_model_finds_asks_for_a_decision(hub, jobs, model):
    old, new = "Retries hide the real error.", "Retries never hide an error."
    jobs.push("main", {"notes/a.md": old})
    model.script(digest(("learning", old)), audit())
    publish(hub, "digest")
    assert not hub.issues.all
    tasks = [f"task {number}" for number in range(15)]
    jobs.push("main", {"notes/b.md": f"{new} {', '.join(tasks)}"})
    found = [{"section": "todo", "passage": 1, "quote": task} for task in tasks]
    found.append({"section": "contradiction", "passage": 1, "quote": new, "earlier": 1})
    model.script(answer(sensitive=[], items=found), audit())
    assert "the rolling pull request: opened" in publish(hub, "digest").err
    body = jobs.open()[1]["body"]
    assert f"Goes against \u201c{old}\u201d" in body
    assert "- And 3 more in `.harness/digests/" in body
    assert (len(reported(hub)), sum("/digests/" in path for path in changed(hub, ROLLING))) == (
        1,
        1,
    )
    hub.pulls.merge(1)
    assert publish(hub, "digest").out.startswith("Nothing is new since the last digest.\n")


def test_a_decision_on_the_branch_is_acted_on_there(hub, jobs, model):
    jobs.push("main", RULE)
    keep_ledger(jobs.repo, *pulls(3, "waived"), remote=hub.remote.path)
    model.script(audit(LESSON, POLICY))
    publish(hub, "digest")
    new, waiting = jobs.open()[1]["body"].split("Waiting for your review")
    assert f"New enforcer lesson: {LESSON['text']} (Evidence: errors finding waived in" in new
    assert POLICY["text"] in waiting
    assert '"agent": "self-auditor"' in hub.remote.git("log", "-p", "harness-data")
    jobs.push(ROLLING, {REVIEW: decided(show(hub, ROLLING, REVIEW), "Trace", "approved")})
    publish(hub, "digest")
    assert json.loads(show(hub, ROLLING, SELF_MODEL))["policies"][0]["text"] == POLICY["text"]
    assert "Waiting for your review" not in jobs.open()[1]["body"]
    assert (len(model.requests), list(jobs.open())) == (1, [1])


def test_what_was_closed_is_not_offered_again(hub, jobs, model):
    learned = ("learning", "Retries hide the real error.")
    jobs.push("main", {"notes/a.md": learned[1]})
    model.script(digest(learned), audit(LESSON))
    publish(hub, "digest")
    hub.issues.close(1)
    jobs.push("main", {"notes/b.md": "Timeouts hide it too."})
    model.script(digest(("learning", "Timeouts hide it too.")), audit(LESSON | {"evidence": [1]}))
    assert "(dropped: it was denied before)" in publish(hub, "digest").out
    [text] = reported(hub)
    assert "Timeouts" in text and "Retries" not in text and not jobs.open()


def test_nothing_to_read_opens_no_pull_request(hub, jobs, model):
    jobs.push("main", {**RULE, "notes/a.md": "Lunch was good.\n"})
    keep_ledger(jobs.repo, *pulls(1), remote=hub.remote.path)
    model.script(digest(), audit())
    assert "Self-audit: enforcer" in publish(hub, "digest").out
    assert not jobs.open() and not hub.remote.tip(ROLLING)


def test_a_damaged_self_model_fails_the_step_and_the_digest_is_still_kept(hub, jobs):
    jobs.push("main", {SELF_MODEL: "{", "notes/a.md": "TODO go\n"})
    assert "it is not valid JSON" in publish(hub, "digest", code=2).err
    assert len(reported(hub)) == 1


def test_only_a_writers_reaction_counts(hub, jobs):
    number = hub.issues.open("A reviewed change")
    comment = hub.issues.comment(number, f"{MARKER}\nOne finding.", by=BOT)
    for content, person in (("-1", "alice"), ("heart", "alice"), ("+1", "stranger")):
        hub.issues.react(comment, content, by=person)
    keep_ledger(jobs.repo, *pulls(1, None), remote=hub.remote.path)
    [agent] = publish(hub, "tune", "--format", "json").json["agents"]
    assert (agent["scores"][3]["value"], agent["scores"][3]["samples"]) == (1, 1)
    with jobs.no_write():
        publish(hub, "tune")


def test_the_gc_agent_audits_a_declined_pull_request(hub, jobs, model):
    from harness.publish.bot import Idea, offer

    job = Job(id="a", at=ago(3), command="gc", runs=[{"agent": "gc", "status": "done"}])
    keep_ledger(jobs.repo, job, remote=hub.remote.path)
    jobs.run(offer, "gc", [Idea("fixes", "Mend the docs", "", {"README.md": "# Store\n"})])
    hub.issues.close(1)
    model.script(audit())
    assert "Self-audit: gc" in publish(hub, "digest").out
    assert '"proposal #1 declined", "detail": "Mend the docs"' in model.requests[0].task
