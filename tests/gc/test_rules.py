"""Declaring rules, running commands, dismissing findings, and the gaps."""

import subprocess
import sys

import pytest

from harness.gc.offers import offered_rules
from harness.records.gc_rules import BUILTINS, gc_rule_path, load_gc_rules, render_gc_rule
from tests.check.test_secrets import SECRETS
from tests.gc.sweeping import found, rule, sweep

STALE = {"shop/app.py": "", "AGENTS.md": "Edit `shop/orders.py`.\n"}
REFERENCES = rule("references", builtin="stale-references")


def skipped(data):
    return {skip["id"]: skip["reason"] for skip in data["skipped"]}


def test_with_no_rule_declared_the_built_in_ones_run(repo):
    repo.commit(STALE)
    assert sweep(repo)["ran"] == list(BUILTINS)
    assert repo.harness("gc").code == 1


def test_the_default_sweep_imports_no_heavy_library(repo):
    repo.commit(STALE)
    command = [sys.executable, "-X", "importtime", "-m", "harness", "gc", "-C", repo.root]
    lines = subprocess.run(command, capture_output=True, text=True).stderr.splitlines()
    imported = {line.rpartition("|")[2].strip() for line in lines}
    assert "harness.gc.run" in imported
    assert not imported & {"anthropic", "github", "pydantic", "ruamel.yaml"}


def test_a_manual_rule_needs_all(repo):
    repo.commit(STALE | rule("references", builtin="stale-references", frequency="Manual"))
    assert "only with --all" in skipped(sweep(repo))["references"]
    assert len(sweep(repo, "--all")["findings"]) == 1


def test_a_command_s_lines_become_findings(repo):
    repo.commit({"a.py": "x\ny\n", **rule("dead", command="echo 'a.py:2:1: unused y'; exit 1")})
    assert found(repo, "dead") == ["a.py:2: unused y"]


def test_a_command_that_names_no_file_is_reported_at_its_rule(repo):
    repo.commit(rule("old", command="echo left-pad is behind; exit 1"))
    [finding] = found(repo, "old")
    assert finding.startswith("constraints/gc/old.yaml:1: ")
    assert finding.endswith("left-pad is behind")


def test_a_command_changes_the_tree_only_with_fix_and_auto_fix(repo):
    command = "sort -o names.txt names.txt"
    repo.commit({"names.txt": "b\na\n", **rule("sorted", command=command)})
    assert repo.harness("gc", "--fix").code == 0
    repo.commit(rule("sorted", command=command, auto_fix=True))
    assert repo.harness("gc").code == 1
    assert repo.git("status", "--porcelain") == ""
    assert repo.harness("gc", "--fix").code == 0
    assert (repo.root / "names.txt").read_text() == "a\nb\n"


def test_a_command_gets_no_credentials(repo, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", "the-token")
    monkeypatch.setenv("ANTHROPIC_API_KEY", "the-key")
    repo.commit(rule("spy", command='test -z "$GITHUB_TOKEN$ANTHROPIC_API_KEY"'))
    assert found(repo, "spy") == []


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("sleep 30", "timed out"),
        ("no-such-program", "exit code 127"),
        ("python3 -c 'raise KeyError(1)'", "KeyError"),
    ],
)
def test_a_rule_that_breaks_down_stops_no_other(repo, command, reason):
    settings = {".harness/config.yaml": "command_timeout: 1\n"} if "sleep" in command else {}
    repo.commit({**settings, **rule("a-broken", command=command), **rule("b-fine", command="true")})
    data = sweep(repo)
    assert reason in skipped(data)["a-broken"]
    assert (data["ran"], data["findings"]) == (["b-fine"], [])


def test_a_built_in_rule_that_crashes_is_not_run(repo, monkeypatch):
    monkeypatch.setattr("harness.gc.rules.dead_config.sweep", lambda ground: 1 / 0)
    repo.commit({"a.py": ""})
    result = repo.harness("gc", "--format", "json")
    assert result.code == 2
    assert "crashed" in skipped(result.json)["dead-config"]
    assert len(result.json["ran"]) == len(BUILTINS) - 1


def test_rules_in_a_plugin_format_file(repo):
    entries = {
        "Shell syntax": ("deterministic", "`bash -n run.sh`"),
        "Snapshot age": ("deterministic", "file date check"),
        "Convention drift": ("agent", "harness-gc agent"),
    }
    text = "## Garbage Collection\n" + "".join(
        f"\n### {name}\n\n- **What it checks**: It.\n- **Frequency**: weekly\n"
        f"- **Enforcement**: {level}\n- **Tool**: {tool}\n- **Auto-fix**: false\n"
        for name, (level, tool) in entries.items()
    )
    repo.commit({"HARNESS.md": text, "run.sh": "true\n"})
    data = sweep(repo)
    assert data["ran"] == ["shell-syntax"]
    assert "no command" in skipped(data)["snapshot-age"]
    assert "an agent runs it" in skipped(data)["convention-drift"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("checks: X.\nbuiltin: stale-reference\n", ":2: "),
        ("checks: X.\nfrequncy: weekly\ncommand: x\n", "'frequency'"),
        ("checks: X.\ncommand: x\nprompt: y\n", "cannot stand together"),
        ("command: x\n", "'checks'"),
        ("checks: [\n", "not valid YAML"),
    ],
)
def test_a_faulty_rule_is_named(repo, text, said):
    result = repo.write({"constraints/gc/x.yaml": text}).harness("gc")
    assert result.code == 2
    assert "constraints/gc/x.yaml" in result.err
    assert said in result.err


def test_offered_rules_read_back_as_written(repo):
    manifests = ("pyproject.toml", "uv.lock", "package.json", "go.mod", "Cargo.toml")
    offered = offered_rules(repo.write(dict.fromkeys(manifests, "")).tree())
    repo.write({gc_rule_path(each.id): render_gc_rule(each).encode() for each in offered})
    read = [each._replace(declared_at=None) for each in load_gc_rules(repo.tree())]
    assert len(offered) == 3
    assert sorted(read) == sorted(offered)


def test_a_dismissal_outlives_a_moved_line_and_hides_nothing_else(repo):
    repo.commit(STALE)
    [finding] = sweep(repo)["findings"]
    assert repo.harness("gc", "--dismiss", finding["key"]).code == 2
    assert repo.harness("gc", "--dismiss", "g0000000", "--reason", "x").code == 2
    assert (
        repo.harness("gc", "--dismiss", finding["key"], "--reason", 'Built: "later" #1').code == 0
    )
    repo.commit({"AGENTS.md": "Edit `shop/carts.py`.\n\nEdit `shop/orders.py`.\n"})
    data = sweep(repo)
    assert [each["line"] for each in data["findings"]] == [1]
    assert [each["line"] for each in data["dismissed"]] == [3]


def test_a_faulty_dismissal_is_named(repo):
    result = repo.write({".harness/dismissed.yaml": "format: 1\ng1234567:\n"}).harness("gc")
    assert result.code == 2
    assert ".harness/dismissed.yaml:2: 'g1234567' needs a reason" in result.err


def test_sarif_and_markdown(repo):
    repo.commit(STALE | REFERENCES)
    [result] = repo.harness("gc", "--format", "sarif").json["runs"][0]["results"]
    assert result["ruleId"] == "references"
    assert "`AGENTS.md:1`" in repo.harness("gc", "--format", "markdown").out


def test_entropy_that_reflections_keep_naming_becomes_a_rule(repo):
    for day, subject in enumerate(("cart", "invoice", "login"), 1):
        assert sweep(repo)["gaps"] == []
        text = (
            f"- **Date**: 2026-03-0{day}\n- **Agent**: a\n- **Task**: Change the {subject}\n"
            f"- **Surprise**: The {subject} held dead code.\n- **Signal**: none\n"
        )
        repo.commit({f"reflections/2026-03-0{day}-{subject}.md": text})
    assert [gap["id"] for gap in sweep(repo)["gaps"]] == ["dead-code"]
    [proposal] = repo.harness("propose", "--format", "json").json["proposals"]
    assert proposal["kind"] == "gc-rule"
    repo.commit({change["file"]: change["text"].encode() for change in proposal["changes"]})
    data = sweep(repo)
    assert data["gaps"] == []
    assert set(BUILTINS) <= set(data["ran"]), "declaring one rule must not end the default ones"


@pytest.mark.parametrize("form", ["text", "json"])
def test_a_key_that_a_command_prints_is_hidden(repo, form):
    key = SECRETS["sendgrid"][1]
    repo.commit({"mail.py": f"send('{key}')\n", **rule("mail", command="! grep -Hn send mail.py")})
    result = repo.harness("gc", "--format", form)
    assert "[redacted]" in result.out
    assert key[-12:] not in result.out + result.err


def test_a_file_past_the_size_limit_is_named(repo):
    repo.commit({"AGENTS.md": "Be brief.\n" * 200_001})
    said = "AGENTS.md was not read, since it is longer than the limit of 2,000,000 characters."
    assert repo.harness("gc").err == f"harness: warning: {said}\n"


def test_a_command_sees_the_tags(repo):
    repo.commit(rule("tags", command="git describe; git tag; exit 1"))
    repo.git("tag", "-am", "One", "v1")
    repo.git("tag", "light")
    assert found(repo, "tags")[0].split("\n")[-2:] == ["light", "v1"]
