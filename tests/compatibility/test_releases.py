"""What a release stored opens whole, and what it offered is still there."""

import json
from pathlib import Path

import pytest
import yaml

from harness.agent.permissions import repository_rules
from harness.gc.dismissals import load_dismissals
from harness.records.adaptations import read_adaptation
from harness.records.constraint_files import load_constraints
from harness.records.digests import digest_paths, read_digest
from harness.records.gc_rules import load_gc_rules, render_gc_rule
from harness.records.gc_runs import read_runs, render_runs
from harness.records.ledger import ledger_files, read_ledger
from harness.records.reflections import load_reflections
from harness.records.reviews import PENDING_REVIEW, parse_review
from harness.records.self_model import load_self_model
from harness.records.settings import load_settings
from harness.repo.tree import CommitTree, WorkTree
from harness.report.trend import history_json, parse_history
from harness.setup.install_source import install_source
from tests.compatibility.surface import restore, surface
from tests.rigs.act import ACTION
from tests.rigs.shop import harness_workflows

HERE = Path(__file__).parent
FIRST, SECOND = HERE / "0.1", HERE / "0.2"
RELEASES = sorted(path.parent for path in HERE.glob("*/surface.yaml"))


def holds(new, old):
    """Whether nothing of `old` is lost. `new` may have more fields."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_commands_flags_inputs_and_json_fields_remain(repo, release):
    restore(repo, release)
    promised = yaml.safe_load((release / "surface.yaml").read_text())
    every = {(name, item) for name, items in promised.items() for item in items.split()}
    assert sorted(every - surface(repo)) == []


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_the_data_branch_is_written_back_whole(repo, release):
    _, data = restore(repo, release)
    branch = CommitTree(repo.root, "harness-data")
    ledger = read_ledger(branch)
    written = ledger_files(*ledger.pulls, *ledger.jobs, *ledger.outcomes, ledger.cursor)
    written["gc.json"] = render_runs(read_runs(branch))
    written["history.json"] = history_json(parse_history(data["history.json"]))
    stored = [path for path in data if path.endswith(".json")]
    lost = [path for path in stored if not holds(json.loads(written[path]), json.loads(data[path]))]
    assert lost == []


def test_the_first_releases_files_keep_their_meaning(repo):
    main, _ = restore(repo, FIRST)
    tree = WorkTree(repo.root)
    declared = {each.id: (each.enforcement, each.tool) for each in load_constraints(tree)}
    assert declared["no-print"] == ("deterministic", "ruff-check")
    assert (len(declared), declared["small-commits"][0]) == (5, "unverified")
    [rule] = load_gc_rules(tree)
    assert render_gc_rule(rule) == main["constraints/gc/stale-references.yaml"]
    read = load_reflections(tree)
    assert [(e.signals, e.task, len(e.fields)) for e in read.entries] == [
        (("failure",), f"Load the {area}", 13) for area in ("orders", "prices", "stock")
    ]
    settings = load_settings(tree)
    assert (settings.max_open_pulls, settings.command_timeout) == (5, 60)
    assert (settings.restricted_agents, settings.thresholds.satisfaction) == (("fixer",), 4.2)
    assert {rule[0] for rule in repository_rules(tree)} >= {"allow", "deny"}
    assert load_dismissals(tree) == {"g1a2b3c4": "The release job makes that file."}
    [digest] = (read_digest(tree, path) for path in digest_paths(tree))
    assert "Retries hide the real error." in digest.items[0].text
    beliefs = [belief.text for belief in load_self_model(tree).beliefs("enforcer")]
    assert "Log lines were often mistaken for error messages." in beliefs
    entries, faults = parse_review(PENDING_REVIEW, main[PENDING_REVIEW])
    assert ({entry.status for entry in entries}, faults) == ({"pending"}, [])
    adaptation = read_adaptation(tree, "enforcer", 1)
    assert main[adaptation.path].endswith(f"---\n{adaptation.text}\n")
    assert adaptation.date == "2026-12-25"


def test_the_second_releases_files_keep_their_meaning(repo):
    restore(repo, SECOND)
    tree = WorkTree(repo.root)
    declared = {each.id: each for each in load_constraints(tree)}
    assert declared["no-sleep"].check["ast"] == "time.sleep($$$)"
    assert declared["no-sleep"].written_in.file == "AGENTS.md"
    assert declared["changelog"].check["also_change"] == ["CHANGELOG.md"]
    assert declared["migrations"].check["files"] == "append-only"
    assert declared["no-pip"].check["shell"]["forbid"] == ["pip install"]
    guard = load_settings(tree).guard
    assert (guard["tests"], guard["suppressions"]) == ("fail", "off")
    assert len(load_gc_rules(tree)) == 6
    verdicts = repo.harness("audit", "--format", "json").json["constraints"]
    enforced = {each["id"] for each in verdicts if each["status"] == "enforced"}
    assert {"acme-lint", "no-sleep", "no-pip"} <= enforced
    here, waiting = map(load_reflections, (tree, CommitTree(repo.root, "harness-data")))
    assert (len(here.entries), len(waiting.entries), [*here.skipped, *waiting.skipped]) == (
        4,
        1,
        [],
    )
    assert here.entries[-1].task == "Retry the *export*, see <docs>"


def test_what_the_second_release_generated_is_brought_up_to_date(repo):
    main, _ = restore(repo, SECOND)
    assert repo.harness("sync", "--check").code == 0
    assert repo.harness("upgrade", "--yes", "--source", ACTION).code == 0
    for path, text in harness_workflows(install_source(repo.root, ACTION)).items():
        assert path in main and repo.tree().read(path) == text
