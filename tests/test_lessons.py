"""Each file of lessons/ has a few reflections, and unseen code for the rule that they teach."""

from pathlib import Path

import pytest
import yaml

from tests.propose.making import Proposed
from tests.rigs.linters import apply, exactly, fails, reviews, start

LESSONS = sorted(Path(__file__).with_name("lessons").glob("*.yaml"))
# Its second reflection shares one word with the first, and one with the third.
NOT_GROUPED = {"py-db-before-tests"}
# Each spends long in a linter that loads types, on a way that another test takes too.
SLOW = {
    *("go-billing-clock", "go-checked-assertion", "go-close-body", "go-problem-responses"),
    *("go-wrap-errors", "ts-floating-promise", "ts-no-any", "ts-non-null", "ts-throw-errors"),
}


@pytest.mark.parametrize(
    "path",
    [pytest.param(p, id=p.stem, marks=[pytest.mark.slow] * (p.stem in SLOW)) for p in LESSONS],
)
def test_lesson(repo, path, monkeypatch):
    case = yaml.safe_load(path.read_bytes())
    files = exactly(case.get("files", {})) | reviews(case["reflections"])
    start(repo, case["language"], monkeypatch, files)

    result = Proposed(repo)

    if path.stem in NOT_GROUPED:
        assert (result.all, "needs 3" in result.reasons) == ([], True)
    elif case["expect"] == "nothing":
        assert result.all == []
    elif case["expect"] == "agents-entry":
        assert result.one["kind"] in ("agents-entry", "context")
    else:
        assert result.one["backtest"]
        [written] = (text for name, text in result.files.items() if name.startswith("constraints/"))
        by_linter = "tool" in yaml.safe_load(written)
        assert by_linter == (case["kind"] == "stock")
        apply(repo, result.one)
        language = case["language"] if by_linter else None
        assert not fails(repo, case["passes"], language)
        assert fails(repo, case["catches"], language)
