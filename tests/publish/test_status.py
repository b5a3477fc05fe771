"""`harness badges`."""

import json

from tests.rigs.shop import CI, ci

BRANCH = "harness-data"


def publish(shop, event):
    return shop.run(event, "badges", "--publish", permissions={"contents": "write"})


def message(hub, name):
    return json.loads(hub.remote.read(BRANCH, f"badges/{name}.json"))["message"]


def trend(hub):
    return [
        point["enforced"] for point in json.loads(hub.remote.read(BRANCH, "history.json"))["points"]
    ]


def test_each_push_moves_the_badges_and_a_repeat_writes_nothing(hub, shop):
    publish(shop, hub.actions.on_branch())
    assert (message(hub, "constraints"), message(hub, "drift")) == ("3/3", "none")
    shop.land({CI: ci("ruff check . || true")})
    assert publish(shop, hub.actions.on_branch()).code == 0
    assert (message(hub, "constraints"), message(hub, "drift")) == ("2/3", "1 constraint")
    assert trend(hub) == [3, 2]
    assert "no-print" in hub.remote.read(BRANCH, "README.md")
    assert "up to date" in publish(shop, hub.actions.on_branch()).err


def test_an_older_run_that_ends_last_adds_its_point_and_leaves_the_badges(hub, shop):
    older = hub.actions.on_branch()
    shop.land({CI: ci("ruff check . || true")})
    publish(shop, hub.actions.on_branch())
    for _ in range(2):
        assert publish(shop, older).code == 0
        assert (message(hub, "constraints"), trend(hub)) == ("2/3", [3, 2])


def test_only_the_default_branch_is_published(hub, shop):
    result = publish(shop, shop.open({"src/app.py": "total = 2\n"}))
    assert result.code == 2
    assert hub.remote.tip(BRANCH) is None


def test_a_folder_gets_the_same_files(hub, shop, tmp_path):
    out = tmp_path / "site"
    assert shop.repo.harness("badges", "--out", str(out)).code == 0
    publish(shop, hub.actions.on_branch())
    written = sorted(file.relative_to(out).as_posix() for file in out.rglob("*.*"))
    assert written == hub.remote.files(BRANCH)


def test_nothing_that_a_folder_holds_is_lost(shop, tmp_path):
    for name, words in (("history.json", "history.json:1"), ("README.md", "would be lost")):
        (tmp_path / name).write_text("Mine.")
        result = shop.repo.harness("badges", "--out", str(tmp_path))
        assert (result.code, (tmp_path / name).read_text()) == (2, "Mine.")
        assert words in result.err


def test_the_report_links_each_place_to_its_line(hub, shop):
    event = hub.actions.on_branch()
    publish(shop, event)
    link = f"[`{CI}:7`]({hub.url}/{hub.name}/blob/{event.sha}/{CI}#L7)"
    assert link in hub.remote.read(BRANCH, "README.md")
