"""Each case in the tables gets its true verdict."""

import pytest

from harness.audit.assessment import Assessor
from harness.audit.run import audit_with
from harness.records.constraint_files import load_constraints
from harness.repo.tree import Tree
from harness.trace.ci import Trace
from tests.trace.tables import cases, summary


class Files(Tree):
    """A repository in memory, because there are many cases."""

    def __init__(self, root, texts):
        super().__init__(root, list(texts))
        self._texts = texts

    def link_target(self, path):
        return None

    def _load(self, path, limit):
        return self._texts[path].encode()


def judge(root, files):
    tree = Files(root, files)
    return audit_with(Assessor(Trace(tree, "main")), load_constraints(tree)).verdicts[0]


@pytest.mark.parametrize("case", list(cases()), ids=lambda case: case.name)
def test_the_verdict_is_the_true_one(case, tmp_path_factory):
    files = case.files()
    verdict = judge(tmp_path_factory.getbasetemp(), files)

    assert summary(verdict) == case.verdict.replace("assumed", "enforced"), verdict.why
    assert verdict.assumptions or case.verdict != "assumed"
    assert verdict.fix or verdict.status == "enforced"
    assert verdict.evidence
    for file, line, _ in verdict.evidence:
        assert 1 <= line <= files[file].count("\n") + 1
