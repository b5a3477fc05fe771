import pytest

from harness.setup.publishing import BRANCH
from tests.cli.test_init import CI, PROJECT, SOURCE
from tests.rigs.fixtures import hub, signed_in  # noqa: F401
from tests.support import workflow


@pytest.fixture
def clone(signed_in, hub):  # noqa: F811
    signed_in.commit(PROJECT)
    hub.push(signed_in)
    signed_in.git("remote", "set-url", "--push", "origin", str(hub.remote.path))
    signed_in.git("fetch", "-q", "origin")
    return signed_in


def publish(clone, *words):
    return clone.harness("init", "--yes", "--publish", *SOURCE, *words)


def test_one_pull_request_says_what_is_guarded_and_what_only_looks_so(clone, hub):  # noqa: F811
    result = publish(clone)
    assert result.code == 0, result.err
    [pull] = hub.issues.all.values()
    guarded, looks, next_, settings = pull["body"].split("\n## ")[1:]
    assert "`ruff-check`" in guarded and "mypy" not in guarded
    assert "`mypy`" in looks and ".github/workflows/ci.yml:8" in looks
    assert "never merges" in next_ and "1. Make `harness` a required" in settings
    assert "constraints/ruff-check.yaml" in hub.remote.files(BRANCH)
    assert clone.git("status", "--porcelain") == ""
    assert "It is open already" in publish(clone).out
    assert "left alone" in publish(clone, "--features", "ci").err
    assert len(hub.issues.all) == 1


def test_a_dry_run_shows_the_description(clone, hub):  # noqa: F811
    assert "## What only looks guarded" in publish(clone, "--dry-run").out
    assert not hub.remote.tip(BRANCH)


@pytest.mark.parametrize(
    ("prepare", "cause"),
    [
        (lambda clone: clone.write({"README.md": "Draft\n"}), "uncommitted changes"),
        (lambda clone: clone.write({"HARNESS.md": "# Ours\n"}), "uncommitted changes"),
        (lambda clone: clone.commit({"private.txt": "x"}), "would be published too"),
        (lambda clone: clone.git("remote", "add", "upstream", "git@github.com:a/b"), "is a fork"),
    ],
)
def test_nothing_else_of_the_clone_is_published(clone, hub, prepare, cause):  # noqa: F811
    prepare(clone)
    result = publish(clone)
    assert (result.code, hub.remote.tip(BRANCH)) == (2, None)
    assert cause in result.err


NONE_FOUND = "harness found no check of yours that it knows."
RUFF_FOUND = "Of your checks, harness knows `ruff-check`, which can fail a pull request."


@pytest.mark.parametrize(
    ("steps", "said", "unknown"),
    [
        ((), NONE_FOUND, False),
        (("inspector --all",), NONE_FOUND, True),
        (("ruff check .",), RUFF_FOUND, False),
        (("ruff check .", "inspector --all"), RUFF_FOUND, True),
    ],
)
def test_the_description_vouches_only_for_the_checks_that_it_names(repo, steps, said, unknown):
    repo.commit({"shop/a.py": "", **({CI: workflow(*steps)} if steps else {})})
    looks = publish(repo, "--dry-run").out.partition("## What only looks guarded\n\n")[2]
    assert looks.startswith(said)
    assert ("does not know what 1 other step" in looks) == unknown
