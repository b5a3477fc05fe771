import pytest

from tests.check.declaring import declared, places

RULE = declared({"also_change": ["sql/*.sql", "/CHANGES.md"]}, paths=["app/models.py"])
MODEL = "class Order:\n    id: int\n"
GROWN = MODEL + "    note: str\n"


@pytest.fixture
def shop(repo):
    repo.commit(RULE | {"app/models.py": MODEL, "sql/1.sql": "a\n", "CHANGES.md": "a\n"})
    return repo


@pytest.mark.parametrize(
    ("change", "found"),
    [
        ({"app/models.py": GROWN}, ["app/models.py:3"]),
        ({"app/models.py": GROWN, "sql/2.sql": "b\n"}, ["app/models.py:3"]),
        ({"app/models.py": GROWN, "sql/2.sql": "b\n", "CHANGES.md": "b\n"}, []),
        ({"app/models.py": None}, ["app/models.py:1"]),
        ({"app/models.py": "# Orders.\nclass Order:\n\n    id:  int  # unique\n"}, []),
        ({"app/models.py": "class Order:\n    ...\nid: int\n"}, ["app/models.py:2"]),
        ({"app/views.py": GROWN}, []),
    ],
    ids=["alone", "one of two", "both", "deleted", "comments", "indent", "another file"],
)
def test_a_change_to_its_paths_needs_the_others(shop, change, found):
    assert places(shop.write(change), "HEAD") == found


def test_a_waiver_holds_for_one_change(shop):
    shop.commit({"app/models.py": GROWN}, "Add a note\n\nharness: allow rule -- it is not stored")
    result = shop.harness("check", "--base", "HEAD~1", "--format", "json")
    assert (result.code, result.json["waivers"][0]["reason"]) == (0, "it is not stored")
    shop.commit({"app/models.py": GROWN + "    a: int  # harness: allow rule -- computed\n"})
    assert places(shop, "HEAD~1") == []
    shop.commit({"app/models.py": GROWN + "    a: int  # harness: allow rule -- computed\nb = 1\n"})
    assert places(shop, "HEAD~1") == ["app/models.py:5"]


def test_with_no_base_it_is_skipped_and_not_passed(shop):
    found = shop.harness("check", "--format", "json").json
    assert (found["passed"], "--base" in found["skipped"][0]["reason"]) == ([], True)


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        (declared({"also_change": ["a"]}), "'paths' is missing"),
        (declared({"also_change": ["!a"]}, paths=["b"]), "can match no change"),
    ],
)
def test_a_rule_that_could_never_hold_is_refused(repo, rule, said):
    result = repo.write(rule).harness("check")
    assert (result.code, said in result.err, "constraints/rule.yaml:" in result.err) == (
        2,
        True,
        True,
    )


@pytest.mark.parametrize(
    ("others", "code"), [(["sql/*.sql", "/CHANGES.md", "docs/**"], 0), (["sql/*.sql"], 1)]
)
def test_asking_for_less_is_a_weakening(shop, others, code):
    shop.write(declared({"also_change": others}, paths=["app/models.py"]))
    assert shop.harness("audit", "--base", "HEAD").code == code


def test_constrain_writes_one(repo):
    words = ("--rule", "Both.", "--paths", "a.proto", "--also-change", "a.pb.go")
    assert repo.write({"a.proto": "a"}).harness("constrain", "both", *words).code == 0
    assert "also_change: [a.pb.go]" in (repo.root / "constraints/both.yaml").read_text()


@pytest.mark.parametrize(
    ("step", "status"),
    [
        ("harness check", "unenforced"),
        ("harness check --base origin/main", "enforced"),
        ("harness pr", "enforced"),
    ],
)
def test_only_a_run_with_a_base_enforces_it(shop, step, status):
    check = {"also_change": ["sql/*.sql"]}
    assert shop.verdict(step, tool="", check=check, paths=["app/"])["status"] == status
