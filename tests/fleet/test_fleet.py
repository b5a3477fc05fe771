import csv
import io
import json
import os

import pytest

from tests.fleet.clones import CI, TYPED_IN, typed
from tests.support import Repo, workflow


def test_a_shared_constraint_is_held_against_each_and_a_bad_repository_is_one_row(fleet):
    Repo(fleet.folder / "empty")
    result = fleet.run()
    assert (result.code, typed(result.json)) == (1, TYPED_IN | {"empty": "error"})
    [billing] = result.json["repositories"][1]["shared"]
    assert (billing["cause"], billing["evidence"][-1]["file"]) == ("failure-ignored", CI)
    assert str(fleet.folder) not in result.out


def test_only_what_changed_is_audited_again(fleet, tmp_path):
    first = fleet.run()
    again = fleet.run()
    assert "0 audited, 4 unchanged" in again.err and again.out == first.out
    fleet.members["billing"].commit({CI: workflow("mypy .")})
    third = fleet.run()
    assert "1 audited, 3 unchanged" in third.err and third.code == 0
    # As a kill would leave it: one row half written, and one not at all.
    torn, lost, *_ = (tmp_path / "cache/fleet").iterdir()
    torn.write_text(torn.read_text()[:50])
    lost.unlink()
    resumed = fleet.run()
    assert "2 audited, 2 unchanged" in resumed.err and resumed.out == third.out
    fleet.home.write({"shared/typed/tsc.yaml": None})
    assert "4 audited" in fleet.run().err


def test_three_shards_merge_into_the_one_run_and_two_are_refused(fleet):
    shards = {f"parts/{n}.json": fleet.run("--shard", f"{n}/3").out for n in (1, 2, 3)}
    fleet.home.write({path: text.encode() for path, text in shards.items()})
    merged = fleet.home.harness("fleet", "--merge", "parts", "--format", "json")
    assert merged.out == fleet.run().out
    lacking = fleet.home.harness("fleet", "--merge", "parts/1.json", "parts/3.json")
    assert lacking.code == 2 and "lack shard 2/3" in lacking.err


@pytest.mark.parametrize(("encoding", "end"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_a_list_of_urls_is_cloned_as_an_editor_saves_it(fleet, encoding, end):
    urls = [(fleet.folder / name).as_uri() for name in ("api", "billing", "gone")]
    lines = ["# ours", f'"{urls[0]}",', "", f"{urls[1]}  # old", urls[2], urls[0]]
    fleet.home.write({"list.txt": end.join(lines).encode(encoding)})
    found = typed(fleet.run(source="list.txt").json)
    assert list(found.values()) == ["enforced", "unenforced", "error"]


def test_a_wrong_line_of_a_list_is_named(fleet):
    fleet.home.write({"list.txt": "acme/api\r\nthe billing one\r\n"})
    result = fleet.home.harness("fleet", "list.txt", "--list")
    assert result.code == 2 and "list.txt:2: 'the billing one' is not a repository" in result.err


def test_a_repository_that_hangs_costs_one_row(fleet):
    head = fleet.folder / "api/.git/packed-refs"
    os.mkfifo(head)
    result = fleet.run("--timeout", "3").json
    assert typed(result) == TYPED_IN | {"api": "error"}
    assert "Raise --timeout" in result["repositories"][0]["error"]


def test_csv_cells_stay_text(fleet):
    for name in ("=1+1", "2024-01", 'a,"b'):
        fleet.add(name, {"a.txt": ""})
    names = {row["repository"] for row in csv.DictReader(io.StringIO(fleet.run(form="csv").out))}
    assert names == {*TYPED_IN, "'=1+1", "'2024-01", 'a,"b'}


@pytest.mark.parametrize("form", ["text", "markdown"])
def test_the_tables_have_a_line_for_each(fleet, form):
    lines = fleet.run(form=form).out.splitlines()
    assert any("billing" in line and "unenforced" in line for line in lines)


@pytest.mark.parametrize(
    ("text", "said"),
    [("{", "a.json:1: not JSON"), ("[]", "not the output"), (json.dumps({"format": 9}), "newer")],
)
def test_a_foreign_result_is_refused(repo, text, said):
    result = repo.write({"a.json": text}).harness("fleet", "--merge", "a.json")
    assert result.code == 2 and said in result.err


def test_each_limit_is_named(fleet):
    Repo(fleet.folder / "a/b/c/d")
    fleet.members["api"].commit({f"constraints/c{n}.yaml": "rule: [\n" for n in range(23)})
    result = fleet.run()
    assert "is left out. The search goes 3 folders deep." in result.err
    problems = result.json["repositories"][0]["problems"]
    assert problems[20:] == ["and 3 more, past the limit of 20 problems"]
    assert "9999" in fleet.run("--shard", "1/10000").err
    row = result.json["repositories"][1]
    rows = [row | {"name": f"r{n}"} for n in range(301)]
    fleet.home.write({"big.json": json.dumps(result.json | {"repositories": rows})})
    table = fleet.home.harness("fleet", "--merge", "big.json", "--format", "markdown").out
    assert "a limit of 300 rows. The other 1 are" in table


@pytest.mark.parametrize(
    ("kind", "means"), [("deterministic", "check: {{regex: {}}}"), ("agent", "prompt: {}")]
)
def test_a_shared_check_counts_only_where_the_repository_declares_it(fleet, kind, means):
    def rule(word):
        return f"rule: No printing.\nenforcement: {kind}\n{means.format(word)}\n"

    fleet.home.write({"shared/quiet.yaml": rule("print")})
    fleet.members["api"].commit({"constraints/own.yaml": rule("print")})
    fleet.members["billing"].commit({"constraints/own.yaml": rule("pprint")})
    api, billing, *_ = (row["shared"][0]["why"] for row in fleet.run().json["repositories"])
    assert "does not declare it" in billing and "does not declare it" not in api


def test_git_s_variables_for_the_home_repository_reach_no_other(fleet, monkeypatch):
    monkeypatch.setenv("GIT_COMMON_DIR", str(fleet.home.root / ".git"))
    assert typed(fleet.run().json) == TYPED_IN
