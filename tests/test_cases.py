"""Tiny repositories, each with one constraint and its true verdict."""

from pathlib import Path

import pytest
import yaml

CASES = sorted(Path(__file__).with_name("cases").glob("*.yaml"))


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_case(repo, path):
    case = yaml.safe_load(path.read_bytes())
    repo.write({name: text.encode() for name, text in case["files"].items()})
    declared = {key: value for key, value in case["constraint"].items() if key != "id"}

    verdict = repo.verdict(**declared)

    assert (verdict["status"], verdict["cause"]) == (case["expect"], case.get("cause"))
    assert verdict["evidence"]
    for hop in verdict["evidence"]:
        lines = (repo.root / hop["file"]).read_text().splitlines()
        assert hop["text"] == lines[hop["line"] - 1].strip()
    assert bool(verdict["fix"]) == (case["expect"] != "enforced")
