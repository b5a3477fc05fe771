"""Each file of scenarios/ is a tiny repository, one command, and its right outcome."""

import shlex
from pathlib import Path

import pytest
import yaml

SCENARIOS = sorted(Path(__file__).with_name("scenarios").glob("*.yaml"))
REPORT_KEYS = {
    "audit": {"constraints", "checks"},
    "check": {"findings", "skipped"},
    "gc": {"findings", "skipped"},
    "propose": {"proposals"},
}


def exactly(files):
    return {name: None if text is None else text.encode() for name, text in files.items()}


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_scenario(repo, path):
    scenario = yaml.safe_load(path.read_bytes())
    want = scenario["expect"]
    repo.commit(exactly(scenario["files"]))
    if "change" in scenario:
        repo.commit(exactly(scenario["change"]))
    command, *args = shlex.split(scenario["run"])

    result = repo.harness(command, *args, "--format", "json")

    assert repo.git("status", "--porcelain") == ""
    assert "internal error" not in result.err
    assert result.code == want.get("exit", result.code), result.err
    if "error" in want:
        assert [word for word in want["error"] if word not in result.err] == []
        return
    report = result.json
    assert report["format"] == 1
    assert REPORT_KEYS[command] <= report.keys()
    proposals = report.get("proposals", [])
    findings = [f for f in report.get("findings", []) if f["id"] == want.get("of")]
    got = {
        "statuses": {c["id"]: c["status"] for c in report.get("constraints", [])},
        "findings": sorted(f"{f['file']}:{f['line']}" for f in findings),
        "skipped": sorted(skip["id"] for skip in report.get("skipped", [])),
        "proposals": sorted(proposal["kind"] for proposal in proposals),
    }
    for key in got.keys() & want.keys():
        assert got[key] == (sorted(want[key]) if isinstance(want[key], list) else want[key]), key
    written = "\n".join(change["text"] or "" for p in proposals for change in p["changes"])
    assert [text for text in want.get("writes", []) if text not in written] == []
