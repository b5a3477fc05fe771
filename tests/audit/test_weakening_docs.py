"""Each before and after in docs/weakening.md gives one finding of its section's kind."""

import pytest

from tests.audit.test_guard import declares
from tests.rigs.manual import FILE_BLOCK, side
from tests.test_docs import PROJECT

PAGE = (PROJECT / "docs/weakening.md").read_text()
SHARED, *SECTIONS = PAGE.partition("\n## JSON")[0].split("\n### ")
KINDS = [None, "tests", "thresholds", "rules", "suppressions", "steps", "unknown", "harness"]


@pytest.mark.parametrize(("kind", "section"), list(zip(KINDS, SECTIONS, strict=True)), ids=KINDS)
def test_each_example_is_found(repo, kind, section):
    files = dict(FILE_BLOCK.findall(SHARED)) | declares("ruff-check", "mypy", "pytest")
    [(path, diff)] = FILE_BLOCK.findall(section)
    before, after = side(diff, "+"), side(diff, "-")
    files = {"src/shop/cart.py": "TOTAL = 0\n", "tests/test_a.py": "", path: before} | files
    repo.commit(files)
    repo.write({path: files[path].replace(before, after)})

    result = repo.harness("audit", "--base", "HEAD", "--format", "json")

    assert [(c["kind"], c["file"]) for c in result.json["changes"]] == [(kind, path)]
    assert result.code == (kind != "suppressions")
