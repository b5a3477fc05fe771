from tests.gc.sweeping import found, rule, sweep
from tests.rigs.model_server import Fault, answer, call

FILES = {
    "README.md": "# Shop\n\nIt retries 3 times.\n",
    "shop/app.py": "RETRIES = 5\n",
    **rule("docs", prompt="Compare the README with the code."),
}
CODE = {"file": "shop/app.py", "line": 1, "quote": "RETRIES = 5"}


def finding(line):
    cited = {"file": "README.md", "line": line, "quote": "retries 3 times"}
    return answer(findings=[{**cited, "message": "It is 5.", "evidence": [CODE]}])


def test_a_citation_must_stand_at_its_line(repo, model):
    repo.commit(FILES)
    model.script(finding(1), finding(3))
    assert found(repo, "docs") == ["README.md:3: It is 5. See shop/app.py:1."]
    assert "not at README.md:1" in model.requests[1].last


def test_it_only_reads(repo, model):
    repo.commit(FILES)
    model.script(call("write", path="README.md", content=""), answer(findings=[]))
    assert found(repo, "docs") == []
    assert not {"write", "edit", "run"} & set(model.requests[0].tools)
    assert repo.git("status", "--porcelain") == ""


def test_it_is_shown_the_ten_newest_reflections(repo, model):
    entry = "- **Date**: 2026-03-{0}\n- **Task**: Errand-{0}\n- **Signal**: none\n"
    repo.commit(FILES | {f"reflections/2026-03-{n}-a.md": entry.format(n) for n in range(10, 22)})
    model.script(answer(findings=[]))
    sweep(repo)
    assert [n for n in range(10, 22) if f"Errand-{n}" in model.requests[0].task] == [*range(12, 22)]


def test_a_fault_is_no_pass(repo, model):
    repo.commit(FILES)
    model.otherwise = Fault(401)
    result = repo.harness("gc", "--format", "json")
    assert (result.code, result.json["ran"]) == (2, [])


def test_the_fixer_s_patch_counts_only_when_the_rule_agrees(repo, model):
    declared = rule("references", builtin="stale-references", auto_fix=True)
    repo.commit({"shop/app.py": "", "AGENTS.md": "Edit `shop/orders.py`.\n", **declared})
    done = "Corrected the path."
    wrong, right = (
        call("write", path="AGENTS.md", content=f"Edit `shop/{name}.py`.\n")
        for name in ("carts", "app")
    )
    model.script(wrong, done, right, done)
    assert len(sweep(repo, "--fix")["fixed"]) == 1
    assert "shop/carts.py" in model.requests[2].last
    assert (repo.root / "AGENTS.md").read_text() == "Edit `shop/app.py`.\n"


def test_the_fixer_s_limit_is_named(repo, model):
    command = "for n in $(seq 21); do echo a.py:$n: unused v$n; done; exit 1"
    repo.commit({"a.py": "v\n" * 21, **rule("dead", command=command, auto_fix=True)})
    model.otherwise = Fault(401)
    assert "its limit of 20 findings" in repo.harness("gc", "--fix").err
    assert "a.py:20:" in model.requests[0].task and "a.py:21:" not in model.requests[0].task
