"""The label covers what was there when it was added, and nothing more."""

import pytest

from harness.report.comment import MARKER
from tests.rigs.shop import CI, FILES, LABEL, ci

WEAK = {CI: ci("ruff check . || true")}
WEAKER = {CI: ci("ruff check . || true", "mypy src || true")}
HARMLESS = {"src/app.py": "total = 2\n"}
RULE = "rule: Another.\nenforcement: deterministic\ntool: ruff-check\n"


def approved(shop, event, **options):
    result = shop.run(event, "pr", "--format", "json", **options)
    changes = [change for change in result.json["changes"] if change["level"] == "failure"]
    return {change["id"]: change["approved"] for change in changes}


def test_the_label_approves_until_it_is_removed(hub, shop):
    shop.open(WEAK)
    labelled = shop.label()
    assert shop.run(labelled).code == 0
    assert "approved by alice" in shop.comments()[0]
    hub.requests.clear()
    assert shop.run(shop.push(HARMLESS)).code == 0
    assert len(hub.requests) <= 10
    assert shop.run(shop.unlabel()).code == 1
    assert shop.run(labelled, GITHUB_RUN_ATTEMPT="2").code == 1


@pytest.mark.parametrize("fork", [None, "mallory"])
def test_a_later_push_cannot_widen_it_though_the_labels_run_was_cancelled(hub, shop, fork):
    shop.open(WEAK, fork=fork)
    shop.label()
    hub.issues.comment(1, f"{MARKER}\napproved: no-print, typed", by="github-actions[bot]")
    assert approved(shop, shop.push(WEAKER)) == {"no-print": True, "typed": False}
    assert shop.run(shop.label(name="urgent")).code == 1
    assert "remove the label and add it again" in shop.summary
    shop.unlabel()
    shop.label()
    assert shop.run(shop.push(HARMLESS)).code == 0


def test_losing_more_of_the_same_constraint_is_not_covered(shop):
    shop.land({"src/other.py": "x = 1\n"})
    shop.open({CI: ci("ruff check . --exclude src/other.py")})
    shop.label()
    assert approved(shop, shop.push(HARMLESS)) == {"no-print": True}
    assert approved(shop, shop.push(WEAK)) == {"no-print": False}


def test_it_covers_the_edit_that_the_comment_asks_for(shop):
    shop.open(WEAK)
    shop.label()
    honest = FILES["constraints/no-print.yaml"].replace("deterministic", "unverified")
    assert approved(shop, shop.push({"constraints/no-print.yaml": honest})) == {"no-print": True}


def test_an_approved_edit_to_a_check_covers_no_other_edit(shop):
    def regex(pattern):
        name = "constraints/no-fixme.yaml"
        return {name: FILES[name].replace("regex: FIXME", f"regex: {pattern}")}

    shop.open(regex("FIXME!"))
    shop.label()
    assert approved(shop, shop.push(regex("NEVER"))) == {"no-fixme": False}
    assert approved(shop, shop.push({"constraints/no-fixme.yaml": None})) == {"no-fixme": False}


def test_a_label_added_in_advance_approves_nothing(shop):
    shop.open(HARMLESS)
    shop.label()
    assert shop.run(shop.push(WEAK)).code == 1


def test_a_label_that_started_no_run_does_not_cover_the_next_push(hub, shop):
    shop.open(WEAK)
    hub.issues.label(1, LABEL)
    hub.tick(seconds=-240)  # so that the push follows within seconds
    assert approved(shop, shop.push(WEAKER)) == {"no-print": True, "typed": False}


def test_a_label_that_came_with_the_pull_request_covers_its_first_commit(hub, shop):
    opened = shop.open(WEAK)
    hub.issues.label(1, LABEL)
    hub.issues.events[1][0]["created_at"] = opened.payload["pull_request"]["created_at"]
    assert approved(shop, shop.push(WEAKER)) == {"no-print": True, "typed": False}


def test_another_forks_branch_of_the_same_name_is_not_mistaken(shop):
    shop.open(WEAK, fork="mallory")
    shop.open(WEAKER, fork="eve")
    shop.label(1)
    assert approved(shop, shop.push(WEAKER, 1)) == {"no-print": True, "typed": False}


def test_it_survives_a_forced_push_in_a_private_repository(hub, shop):
    hub.repository.private = True
    shop.open(WEAK)
    shop.label()
    assert shop.run(shop.push({**WEAK, **HARMLESS}, amend=True)).code == 0


def test_it_covers_the_bases_new_files_and_not_its_new_constraints(shop):
    shop.open(WEAK)
    shop.land({"constraints/before.yaml": RULE})
    shop.label()
    shop.land({"src/new.py": "x = 1\n", "constraints/after.yaml": RULE})
    result = shop.run(shop.push(HARMLESS), "pr")
    assert result.code == 1
    assert "More is lost since, of after." in result.out


def test_it_covers_a_lost_rule_that_no_constraint_lists_and_no_other(shop):
    def selecting(*rules):
        return {"src/ruff.toml": f"lint.select = {['T201', *rules]}\n"}

    strict = {".harness/config.yaml": "guard: strict\n"}
    shop.land({**strict, **selecting("B006", "F401")})
    shop.open(selecting("F401"))
    shop.label()
    assert approved(shop, shop.push(HARMLESS)) == {"ruff-check": True}
    assert approved(shop, shop.push(selecting())) == {"ruff-check": False}


def test_it_carries_into_the_merge_queue_for_its_own_pull_request(hub, shop):
    shop.open(WEAK)
    shop.open({"constraints/typed.yaml": None}, branch="other")
    shop.label(1)
    first = hub.actions.merge_group(1)
    assert shop.run(first).code == 0
    assert len(hub.requests) <= 10
    assert approved(shop, hub.actions.merge_group(2, behind=first)) == {"typed": False}
    assert hub.writes == []


def test_a_bot_cannot_approve(shop):
    shop.open(WEAK)
    assert shop.run(shop.label(by="coding-agent[bot]")).code == 1
    assert shop.run(shop.push(HARMLESS)).code == 1
    assert "only a person can approve" in shop.comments()[0]


def test_a_new_base_branch_voids_it(hub, shop):
    shop.open(WEAK)
    shop.label()
    hub.remote.git("branch", "release", "main")
    hub.pulls.retarget(1, "release")
    assert shop.run(hub.actions.pull_request(1, "edited")).code == 1


def test_expired_runs_approve_nothing(hub, shop):
    shop.open(WEAK)
    shop.label()
    hub.actions.runs.clear()
    hub.tick(seconds=-240)  # a run within seconds of the label is still not the label's
    assert approved(shop, shop.push(WEAKER)) == {"no-print": False, "typed": False}


def test_unreadable_records_give_no_verdict(shop):
    shop.open(WEAK)
    shop.label()
    permissions = {"contents": "read", "pull-requests": "write"}
    assert shop.run(shop.push(HARMLESS), permissions=permissions).code == 2
    assert "actions: read" in shop.summary


def test_it_never_excuses_a_violation(shop):
    shop.open({**WEAK, "src/app.py": "# FIXME\n"})
    assert shop.run(shop.label()).code == 1
