"""The default branch of a clone that has no origin/HEAD."""

import pytest

from harness.repo.branches import default_branch

CI = ".github/workflows/ci.yml"


def filtered(branches):
    return {CI: f"on:\n  pull_request:\n    branches:{branches}\njobs: {{a: {{uses: a/b@main}}}}\n"}


@pytest.mark.parametrize(
    ("branches", "files", "wanted"),
    [
        (["develop"], {}, "develop"),
        (["develop", "fix-1"], {}, "develop"),
        (["stable"], {}, "stable"),
        (["fix-1", "fix-2"], {}, "main"),
        (["4.x", "fix-1"], filtered("\n      # not main\n      - '4.x'"), "4.x"),
        (["fix-1"], filtered(" [master]"), "master"),
        (["main", "develop"], {}, "main"),
        (["main", "develop"], filtered(" [develop, main]"), "main"),
        (["master", "develop"], filtered(" [develop] # not master"), "develop"),
        (["main"], filtered(" [develop]"), "main"),
    ],
)
def test_it_is_told_from_the_branches_and_the_filters(repo, branches, files, wanted):
    repo.git("switch", "-qC", branches[0])
    repo.commit(files)
    for name in branches[1:]:
        repo.git("switch", "-qc", name)

    assert default_branch(repo.root) == wanted


def test_a_change_to_the_filter_does_not_move_it(repo):
    repo.commit(filtered(" [main]"))
    repo.git("branch", "develop")
    repo.git("switch", "-qc", "change")
    repo.commit(filtered(" [develop]"))

    assert default_branch(repo.root) == "main"
