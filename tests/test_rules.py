"""Each file of rules/ has one written rule, and unseen code or commands for its check."""

from pathlib import Path

import pytest
import yaml

from tests.rigs.linters import exactly, fails
from tests.rigs.written import blocks, rules

FOLDER = Path(__file__).with_name("rules")
STATUSES = {"constraint": "checkable", "enforced": "enforced", "nothing": "judgement"}


def read(path):
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.yaml")), ids=lambda path: path.stem)
def test_rule(repo, path, monkeypatch):
    monkeypatch.setenv("HARNESS_DEBUG", "1")
    case = read(path)
    files = read(FOLDER / f"bases/{case['base']}.yaml") | case["files"]
    repo.commit(exactly({name: text for name, text in files.items() if text is not None}))

    found = {place: each["status"] for place, each in rules(repo, "--apply").items()}

    assert found.pop(case["rule_at"]) == STATUSES[case["expect"]]
    assert "checkable" not in found.values()
    if case["expect"] != "constraint":
        assert repo.git("status", "--porcelain") == ""
    elif "blocks" in case:
        assert [each for each in case["blocks"] + case["allows"] if blocks(repo, each)] == case[
            "blocks"
        ]
    else:
        repo.commit()
        assert not fails(repo, case["passes"])
        assert fails(repo, case["catches"])
