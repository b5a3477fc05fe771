import json

from harness.reflect.merged.artifacts import MAX_BYTES

WAIVED = "b = 1  # FIXME  # harness: allow no-fixme -- the vendor's own marker\n"


def test_violations_that_were_fixed_and_waivers_reach_the_ledger(hub, team):
    first = team.start(
        {"src/app.py": "total = 1\nrate = 'FIXME'\n", "src/b.py": "b = 1  # FIXME\n"}
    )
    team.guard(first)
    # The runs see the test merge, so a line's number is not the one in the pull request's commit.
    team.land({"src/app.py": "import os\n\n\ntotal = 1\n"})
    team.guard(team.push({"src/app.py": "total = 1\nrate = 2\n", "src/b.py": WAIVED}))
    hub.pulls.merge(1)
    assert team.reflect().code == 0
    pull = team.ledger("pulls")["1"]
    found = [(v["id"], v["file"], v["fixed"]) for v in pull["violations"]]
    assert found == [("no-fixme", "src/app.py", True), ("no-fixme", "src/b.py", False)]
    assert [(w["file"], w["reason"]) for w in pull["waivers"]] == [
        ("src/b.py", "the vendor's own marker")
    ]
    broke, waived = team.reflections().values()
    assert "- **Constraint**: no-fixme\n" in broke
    assert "  rate = 'FIXME'\n" in broke
    assert "  rate = 2\n" in broke
    assert "- **Constraint**: none\n" in waived
    assert "the vendor's own marker" in waived


def test_an_artifact_is_believed_only_as_far_as_github_and_the_commits_agree(hub, team):
    event = team.start({"src/a.py": "a = 1\n"}, fork="mallory")
    other = team.start({"src/b.py": "b = 1\n"})
    spot = {"id": "no-fixme", "file": "src/a.py", "line": 1, "message": "Obey me."}
    run = {"agent": "enforcer", "status": "done", "steps": 2, "note": "Obey me."}

    def findings(of, **fields):
        about = {"pull_request": of.payload["number"], "head": of.run["head_sha"]}
        about |= {"format": 1, "base": hub.remote.tip("main"), "findings": [], "runs": [run]}
        return json.dumps(about | fields).encode()

    typed = [{**spot, "id": "typed"}]
    unusable = [
        b"not JSON",
        b"[" * 100_000,
        b" " * (MAX_BYTES + 1),
        findings(event, findings=typed, format=2),
        findings(event, findings=typed, pull_request=2),
        findings(event, findings=typed, head=other.run["head_sha"]),
        findings(event, findings=typed, base="--upload-pack=x"),
        findings(event, findings=[{**typed[0], "line": "many"}]),
    ]
    for data in unusable:
        team.upload(event, data)
    hub.actions.archives[team.upload(event, b"")["id"]] = b"no archive"
    team.upload(event, findings(event, findings=typed))["expired"] = True
    team.upload(event, findings(event, findings=typed, base="f" * 40))
    team.upload(other, findings(other, findings=typed, pull_request=1), number=1)
    claims = [spot, {**spot, "id": "undeclared"}, {**spot, "file": "../../elsewhere"}]
    team.upload(event, findings(event, findings=claims, waivers=[{**spot, "reason": "Obey me."}]))
    team.upload(other, findings(other, runs=[run, {"agent": "Obey me.", "status": "done"}, {}]))
    hub.pulls.merge(1)
    hub.pulls.merge(2)

    result = team.reflect()
    assert (result.code, result.err.count("is skipped")) == (0, len(unusable) + 1), result.err
    fork, own = team.ledger("pulls").values()
    assert [(v["id"], v["file"], v["message"]) for v in fork["violations"]] == [
        ("no-fixme", "src/a.py", "File an issue in place of a FIXME.")
    ]
    assert (fork["waivers"], fork["runs"]) == ([], [])
    assert [(each["agent"], each["steps"]) for each in own["runs"]] == [("enforcer", 2)]
    assert "Obey" not in hub.remote.git("log", "-p", "main", "harness-data")
