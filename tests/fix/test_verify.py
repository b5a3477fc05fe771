"""The fixer may add no mark that a spec lists."""

import pytest

from harness.fix.verify import _silencing
from harness.repo.diff import changes
from harness.repo.tree import CommitTree

SPEC = "role: lint\nprograms: [acme]\nsuppressions: {waive: '; waive'}\n"
MARKS = """\
x  # NOQA: E1
x  # type:ignore
x  # pyright: ignore[a]
x  # nosec
# pylint: disable=a
@pytest.mark.xfail
pytest.skip()
// eslint-disable-next-line
// biome-ignore lint: a
// @ts-expect-error
it.only("a")
x //nolint
t.Skipf("a")
#![allow(dead_code)]
#[ignore]
# rubocop:disable A
# shellcheck disable=SC1
# hadolint ignore=DL3008
x  # harness: allow a
make lint || exit 0
continue-on-error: true
x ; waive"""


def silenced(repo, before, after):
    base = repo.commit({".harness/tools/acme.yaml": SPEC, "a.src": before})
    repo.write({"a.src": after})
    return _silencing(CommitTree(repo.root, base), repo.tree(), changes(repo.root, base))


@pytest.mark.parametrize("line", MARKS.splitlines())
def test_a_new_mark_is_refused_once(repo, line):
    [refusal] = silenced(repo, "a\n", f"a\n{line}\n")
    assert refusal.startswith("It adds '")


def test_a_mark_may_move(repo):
    assert silenced(repo, f"{MARKS}\n" + "a\n" * 40, "a\n" * 40 + f"{MARKS}\n") == []
