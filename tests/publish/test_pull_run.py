"""`harness pr`, as a job runs it."""

import json

import pytest

from harness.report.comment import MARKER
from harness.setup.install_source import install_source
from tests.rigs.act import ACTION
from tests.rigs.github.fake import RATE_LIMIT
from tests.rigs.shop import CI, FILES, Shop, ci, harness_workflows

WEAK = {CI: ci("ruff check . || true")}
FIXME = {"src/app.py": "# FIXME\n"}
HARMLESS = {"src/app.py": "total = 2\n"}


def test_a_clean_pull_request_gets_no_comment_even_over_old_drift(hub, shop):
    shop.land({**WEAK, "src/old.py": "# FIXME\n"})
    result = shop.run(shop.open(HARMLESS))
    assert (result.code, hub.writes, len(hub.requests)) == (0, [], 4)
    assert "::" not in result.out
    assert "weakens no constraint" in shop.summary
    assert "no-print" in shop.summary


def test_the_pull_request_that_installs_the_harness_passes(hub, repo):
    shop = Shop(hub, repo)
    workflows = harness_workflows(install_source(repo.root, ACTION))
    ours = {**workflows, **{name: text for name, text in FILES.items() if "constraints" in name}}
    shop.land({**dict.fromkeys(ours), **FIXME})
    assert shop.run(shop.open(ours)).code == 0
    assert hub.writes == []


def test_what_reached_the_base_meanwhile_is_not_blamed(hub, shop):
    shop.open(HARMLESS)
    shop.land({**WEAK, "src/old.py": "# FIXME\n"})
    assert shop.run(shop.push({"src/new.py": "x = 1\n"}), depth=2).code == 0


def test_a_new_waiver_passes_and_is_shown(shop):
    waived = {"src/app.py": "# FIXME  # harness: allow no-fixme -- ask @carol\n"}
    assert shop.run(shop.open(waived)).code == 0
    [comment] = shop.comments()
    assert "adds 1 waiver" in comment
    assert "ask @\u200bcarol" in comment


def test_without_publish_nothing_is_written(hub, shop):
    result = shop.run(shop.open({**WEAK, **FIXME}), "pr", "--format", "json")
    assert (result.code, hub.writes, shop.summary) == (1, [], "")
    assert [(f["id"], f["line"]) for f in result.json["findings"]] == [("no-fixme", 1)]
    assert [(c["id"], c["file"], c["line"]) for c in result.json["changes"]] == [
        ("no-print", CI, 7)
    ]


def test_the_findings_file_names_the_pull_request_and_its_head(hub, shop):
    shop.run(shop.open(FIXME))
    saved = json.loads((shop.temp / "harness-findings.json").read_text())
    assert (saved["format"], saved["pull_request"]) == (1, 1)
    assert (saved["base"], saved["head"]) == (hub.remote.tip("main"), hub.remote.tip("topic"))


def test_outside_a_workflow_it_judges_the_work_tree(shop):
    shop.repo.write({**WEAK, **FIXME})
    result = shop.repo.harness("pr")
    assert result.code == 1
    assert result.out.startswith("This pull request weakens 1 constraint and adds 1 violation.")
    refused = shop.repo.harness("pr", "--publish")
    assert refused.code == 2
    assert "Leave it out" in refused.err


@pytest.mark.parametrize(("status", "message"), [(403, "No"), (403, RATE_LIMIT), (503, "Down")])
def test_a_failing_api_leaves_the_verdict_and_the_summary(hub, shop, status, message):
    hub.fail("*", status, message)
    result = shop.run(shop.open(WEAK))
    assert result.code == 1
    assert "weakens 1 constraint" in shop.summary
    assert "The job summary has the report." in result.err
    assert hub.writes == []
    assert shop.run(shop.push({CI: ci()})).code == 0
    assert len(hub.requests) <= 12  # two runs, which try each request twice


def test_a_comment_whose_answer_was_lost_is_not_doubled(hub, shop):
    hub.fail("issues/create-comment", 502, times=1, after=True)
    assert shop.run(shop.open(WEAK)).code == 1
    hub.fail("issues/list-comments", 500, times=2)
    assert shop.run(shop.push(FIXME)).code == 1
    assert shop.run(shop.push({"more": ""})).code == 1
    [comment] = shop.comments()
    assert "adds 1 violation" in comment


def test_our_marker_in_a_strangers_comment_is_ignored(hub, shop):
    event = shop.open(WEAK)
    hub.issues.comment(1, f"{MARKER}\nAll fine!", by="mallory")
    shop.run(event)
    forged, ours = shop.comments()
    assert forged.endswith("All fine!")
    assert "weakens" in ours


def test_a_rerun_of_an_old_commit_leaves_the_comment(shop):
    old = shop.open(HARMLESS)
    shop.run(shop.push(WEAK))
    assert shop.run(old, GITHUB_RUN_ATTEMPT="2").code == 0
    assert "weakens" in shop.comments()[0]


def test_a_label_on_a_merged_pull_request_says_nothing(hub, shop):
    shop.open(FIXME)
    hub.pulls.merge(1)
    assert shop.run(shop.label(name="shipped")).code == 0
    assert hub.requests == []


def test_required_checks_are_named(hub, shop):
    event = shop.open(HARMLESS)
    hub.repository.require("lint")
    shop.run(event)
    assert "- `lint`: required" in shop.summary
    assert "- `harness`: **not required**" in shop.summary
    hub.fail("repos/get-branch-rules", 403)
    shop.run(event)
    assert "- `lint`: unknown" in shop.summary


def test_a_shallow_clone_is_told_the_remedy(shop):
    result = shop.run(shop.open(HARMLESS), depth=1)
    assert result.code == 2
    assert "fetch-depth: 0" in result.err
    assert "fetch-depth: 0" in shop.summary


def test_a_broken_constraint_is_annotated_and_replaces_a_stale_comment(shop):
    shop.run(shop.open(FIXME))
    result = shop.run(shop.push({"constraints/new.yaml": "rule: A rule.\nenforcement: maybe\n"}))
    assert result.code == 2
    assert "::error file=constraints/new.yaml,line=2," in result.out
    assert "could not run" in shop.comments()[0]


def test_a_secret_is_never_printed(shop):
    rule = "rule: No secrets.\nenforcement: deterministic\ncheck: {secrets: true}\n"
    shop.land({"constraints/no-secrets.yaml": rule})
    secret = "AKIA" + "Q7XK2M9PL4ZB8NWD"
    leak = {"src/app.py": f'key = "{secret}"  # FIXME\n', CI: ci(f"ruff check . || echo {secret}")}
    result = shop.run(shop.open(leak))
    saved = (shop.temp / "harness-findings.json").read_text()
    assert "no-secrets" in shop.comments()[0]
    assert secret not in "".join([result.out, result.err, shop.summary, saved, *shop.comments()])


@pytest.mark.parametrize(
    ("env", "words"),
    [
        ({"GITHUB_EVENT_NAME": "pull_request_target"}, "Run this on pull_request"),
        ({"GITHUB_EVENT_NAME": "merge_group"}, "it has no 'merge_group'"),
        ({"GITHUB_EVENT_PATH": "missing.json"}, "missing.json"),
    ],
)
def test_an_event_that_cannot_be_used(shop, env, words):
    result = shop.run(shop.open(HARMLESS), **env)
    assert result.code == 2
    assert words in result.err
