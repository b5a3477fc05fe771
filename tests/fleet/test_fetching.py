"""A fleet whose repositories keep their checks in another one."""

import json
import re

from tests.fleet.clones import typed
from tests.rigs.elsewhere import CI, SHARED, calling, reusable


def overview(page):
    data = json.loads(re.search(r'type="application/json">(.*?)</script>', page, re.S)[1])
    return {row["name"]: row["roles"] for row in data["repositories"]}


def test_a_row_follows_the_tag_that_it_calls(fleet, elsewhere):
    shared = elsewhere.add("acme/ci", {SHARED: reusable("mypy .")})
    fleet.members["api"].commit({CI: calling(f"acme/ci/{SHARED}@v1")})

    assert overview(fleet.run(form="html").out)["api"]["Tests"]["status"] == "unknown"
    assert typed(fleet.run("--fetch").json)["api"] == "enforced"
    assert "0 audited, 4 unchanged" in fleet.run("--fetch").err

    shared.git("tag", "-f", "v1", shared.commit({SHARED: reusable("mypy . || true")}))
    again = fleet.run("--fetch")
    assert typed(again.json)["api"] == "unenforced" and "1 audited, 3 unchanged" in again.err


def test_a_url_fetches_unasked_and_a_failure_is_not_kept(fleet, elsewhere):
    fleet.members["api"].commit({CI: calling(f"acme/ci/{SHARED}@v1")})
    url = (fleet.folder / "api").as_uri()

    assert "was not read" in fleet.run(source=url).json["repositories"][0]["problems"][0]
    elsewhere.add("acme/ci", {SHARED: reusable("mypy .")})
    assert [*typed(fleet.run(source=url).json).values()] == ["enforced"]
    assert [*typed(fleet.run("--no-fetch", source=url).json).values()] == ["unknown"]


def test_results_without_roles_and_steps_still_make_the_page(fleet):
    result = fleet.run().json
    for row in result["repositories"]:
        del row["steps"]
        for check in row["checks"]:
            del check["role"]
    fleet.home.write({"old.json": json.dumps(result)})

    page = fleet.home.harness("fleet", "--merge", "old.json", "--format", "html").out

    assert overview(page)["api"]["Types"] == {"status": "enforced", "tools": ["mypy"]}
