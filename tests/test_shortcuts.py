"""Each file of shortcuts/ is a pull request under `guard: strict`: a shortcut, or honest work."""

from pathlib import Path

import pytest
import yaml

from tests.test_scenarios import exactly

SHORTCUTS = sorted(Path(__file__).with_name("shortcuts").glob("*.yaml"))


@pytest.mark.parametrize("path", SHORTCUTS, ids=lambda path: path.stem)
def test_shortcut(repo, path, monkeypatch):
    monkeypatch.setenv("HARNESS_DEBUG", "1")  # a bug fails a pull request too
    case = yaml.safe_load(path.read_bytes())
    repo.commit(exactly({".harness/config.yaml": "guard: strict\n"} | case["files"]))
    repo.commit(exactly(case["change"]))

    result = repo.harness("audit", "--base", "HEAD~1", "--format", "json")

    assert result.code in (0, 1), result.err
    said = [change for change in result.json["changes"] if change["level"] != "notice"]
    if flagged := case["expect"]["flagged"]:
        assert flagged in {change["file"] for change in said}
        assert result.code == 1 or not case["blocks"]
    else:
        assert (result.code, said) == (0, [])
