"""An upgrade, a quiet week and an App's token, through the real workflows."""

from harness.setup.workflows import GUARD
from tests.rigs.act import ACTION
from tests.rigs.shop import CI
from tests.rigs.team import MAIN, WEEKLY
from tests.setup.installations import installed

APP = "shop-harness[bot]"
SKIPPED = "import pytest\n\n\n@pytest.mark.skip\ndef test_total():\n    assert 1 + 1 == 2\n"
REVIEWS = (
    "Two.",
    "Could you rename this, so that it says what it counts?",
    "This breaks for an empty basket.",
    "Nice, thanks!",
    "I would move this next to the other constants.",
    "Is that limit written down anywhere?",
)


def test_from_release_0_1_through_an_upgrade_to_a_guarded_pull_request(hub, team, act):
    files = installed()
    team.land({**dict.fromkeys(team.repo.tree().under("constraints")), **files})
    skipping = {"src/test_app.py": SKIPPED}
    run = act.play(team.start(skipping), "harness.yml")
    assert run.passed and "test_total" in run.summary, run.log  # untouched, it only warns

    team.land({})
    assert team.repo.harness("upgrade", "--yes", "--source", ACTION).code == 0
    changed = team.repo.git("status", "--porcelain", "-uall").splitlines()
    upgraded = {
        line.split()[-1]: (team.repo.root / line.split()[-1]).read_bytes() for line in changed
    }
    assert GUARD in upgraded and CI not in upgraded
    team.repo.git("stash", "-uq")
    run = act.play(team.start(upgraded), "harness.yml")
    assert run.passed and team.comments(2) == [], run.log
    hub.pulls.merge(2)

    run = act.play(team.start(skipping), "harness.yml")
    assert not run.passed and "Installing from requirements-guard.txt" in run.log
    assert "test_total" in team.comments(3)[0]


def test_an_ordinary_week_with_no_key_opens_nothing(hub, team, act):
    tree = team.repo.tree()
    ours = [path for path in tree.files if path.startswith("constraints/") or "/harness" in path]
    test = "def test_total(unused):\n    assert 1\n"
    team.land({**dict.fromkeys(ours), "README.md": "# Shop\n", "tests/test_app.py": test})
    team.repo.git("remote", "add", "origin", hub.clone_url)
    assert team.repo.harness("init", "--yes", "--source", f"{hub.url}/{ACTION}").code == 0
    team.repo.commit()
    hub.push(team.repo, "main")
    for number, comment in enumerate(REVIEWS):
        team.reviewed(
            f"src/part_{number}.py",
            f"n = {number}\n",
            f"items = [{number}] * 2\n" * (number + 1),
            1,
            comment,
        )
    for event, workflow in ((hub.actions.on_branch(), MAIN), (None, WEEKLY)):
        run = act.play(event or hub.actions.on_branch("schedule"), workflow)
        assert run.passed, run.log
    assert team.reflections() and hub.remote.read("harness-data", "badges/gc.json")
    assert [each["body"] for each in hub.issues.all.values()][len(REVIEWS) :] == [], run.summary


def test_under_a_ruleset_on_every_branch_the_badges_go_out_with_the_app_s_token(hub, team, act):
    hub.rulesets.add("pull_request", "creation", bypass=[APP])
    run = act.play(hub.actions.on_branch(), MAIN)
    assert run.passed and not hub.remote.tip("harness-data"), run.log
    assert [level for level, *_ in run.annotations] == ["warning"]
    secrets = {"HARNESS_APP_PRIVATE_KEY": hub.token(login=APP)}
    run = act.play(hub.actions.on_branch(), MAIN, secrets, variables={"HARNESS_APP_CLIENT_ID": "1"})
    assert run.passed and hub.remote.read("harness-data", "badges/drift.json"), run.log
