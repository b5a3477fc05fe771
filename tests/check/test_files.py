import pytest

from tests.check.declaring import declared, places
from tests.rigs.written import tool_call

OLD = "create table a (id int);\n" * 5


@pytest.fixture
def shop(repo):
    return repo.write({"sql/1.sql": OLD, "LOG.md": "a\n", "app.py": ""})


@pytest.mark.parametrize(
    ("change", "stopped_by"),
    [
        ({"sql/1.sql": OLD + "drop table a;\n"}, {"frozen", "append-only"}),
        ({"sql/1.sql": None}, {"frozen", "append-only"}),
        ({"sql/1.sql": None, "old/1.sql": OLD}, {"frozen", "append-only"}),
        ({"sql/2.sql": "b\n"}, {"frozen", "forbidden"}),
        ({"LOG.md": "b\na\n"}, {"frozen"}),
        ({"LOG.md": "b\n"}, {"frozen", "append-only"}),
        ({"app.py": "a = 1\n"}, set()),
    ],
)
def test_what_each_mode_stops(shop, change, stopped_by):
    modes = ("frozen", "append-only", "forbidden")
    for mode in modes:
        shop.write(declared({"files": mode}, mode, paths=["sql/", "/LOG.md"]))
    shop.commit()
    result = shop.write(change).harness("check", "--base", "HEAD", "--format", "json")
    assert {finding["id"] for finding in result.json["findings"]} == stopped_by


def test_generated_files_change_with_their_source_or_a_waiver(shop):
    shop.commit(declared({"files": "frozen", "unless_changed": "app.py"}, paths=["sql/"]))
    shop.commit({"sql/1.sql": "b\n"})
    assert places(shop, "HEAD~1") == ["sql/1.sql:1"]
    assert places(shop.write({"app.py": "a = 1\n"}), "HEAD~1") == []
    shop.commit(
        {"app.py": "", "sql/1.sql": "c\n"}, "Upgrade\n\nharness: allow rule -- a new generator"
    )
    assert places(shop, "HEAD~2") == []


def test_without_a_base_only_forbidden_files_can_be_told(shop):
    shop.commit(declared({"files": "frozen"}, "frozen", paths=["sql/"]))
    result = shop.write(declared({"files": "forbidden"}, paths=["*.sql"])).harness(
        "check", "--format", "json"
    )
    assert [(f["id"], f["file"]) for f in result.json["findings"]] == [("rule", "sql/1.sql")]
    assert [skip["id"] for skip in result.json["skipped"]] == ["frozen"]


def test_old_violations_are_tolerated_up_to_their_number(shop):
    keys = {"paths": ["*.sql"], "old_violations": 1}
    shop.commit(declared({"files": "forbidden"}, **keys))
    result = shop.harness("check", "--format", "json")
    assert (result.code, result.json["passed"]) == (0, [])
    assert "tolerates 1 old violation" in result.json["skipped"][0]["reason"]
    shop.write({"sql/2.sql": ""})
    assert (places(shop, "HEAD"), len(places(shop))) == (["sql/2.sql:1"], 2)
    check = {"files": "forbidden"}
    assert shop.verdict("harness check", tool="", check=check, **keys)["status"] == "unenforced"


def test_the_hook_stops_an_edit_by_hand(shop):
    shop.commit(declared({"files": "frozen"}, paths=["sql/"], scope="tool-call"))
    assert tool_call(shop, "Edit", file_path=str(shop.root / "sql/1.sql")).code == 2
    assert tool_call(shop, "Write", "sql", file_path="2.sql").code == 2
    assert tool_call(shop, "Edit", file_path=str(shop.root / "app.py")).code == 0
    assert tool_call(shop, "Edit", file_path="/elsewhere/sql/1.sql").code == 0
    assert places(shop.write({"sql/1.sql": "made afresh\n"}), "HEAD") == []


@pytest.mark.parametrize(
    ("paths", "code"), [(["*.js", "*.jsx"], 0), (["*.js", "!a/"], 1), (["a/*.js"], 1)]
)
def test_to_forbid_fewer_paths_is_a_weakening(shop, paths, code):
    shop.verdict("harness pr", tool="", check={"files": "forbidden"}, paths=["*.js"])
    shop.commit()
    shop.write(declared({"files": "forbidden"}, paths=paths))
    assert shop.harness("audit", "--base", "HEAD").code == code


@pytest.mark.parametrize("pattern", ["*.js", "*.{test,spec}.{js,jsx}", "dist/", "/{a,b}/*.js"])
def test_files_that_do_not_exist_can_be_forbidden(shop, pattern):
    verdict = shop.verdict("harness pr", tool="", check={"files": "forbidden"}, paths=[pattern])
    assert verdict["status"] == "enforced"
