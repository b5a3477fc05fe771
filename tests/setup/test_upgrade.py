import io

import pytest

from harness.setup.claude_commands import REFLECT, TEXTS
from harness.setup.install_source import install_source
from harness.setup.workflows import GUARD, MERGED, WEEKLY
from tests.cli.test_init import SETTINGS, read, snapshot
from tests.rigs.act import ACTION
from tests.rigs.shop import harness_workflows
from tests.setup.installations import OLD_COMMIT, installed

NEW_COMMIT = ACTION.partition("@")[2]
PIP = f"git+https://git.example.com/tools/harness@{NEW_COMMIT}"
NOTHING = 'echo "Nothing to install."'


def upgrade(repo, *words, source=ACTION):
    result = repo.harness("upgrade", "--source", source, *(words or ["--yes"]))
    assert result.code == 0, result.err
    return result


def edit(repo, path, old, new):
    assert old in read(repo, path)
    repo.write({path: read(repo, path).replace(old, new).encode()})


@pytest.mark.parametrize(("way", "source"), [("action", ACTION), ("pip", PIP), ("pip", ACTION)])
def test_what_nobody_edited_becomes_what_init_writes_now(repo, way, source):
    base = repo.commit(installed(way=way))
    assert repo.harness("sync", "--check").code == 0
    out = upgrade(repo, source=source).out
    for path, text in harness_workflows(install_source(repo.root, source)).items():
        assert read(repo, path) == text
    assert read(repo, REFLECT) == TEXTS[REFLECT]
    assert read(repo, SETTINGS).count("command -v harness") == 2
    assert "+guard: strict" in out and "-  cancel-in-progress: true" in out
    judged = repo.harness("pr", "--base", base, "--format", "json")
    assert (judged.code, judged.json["changes"]) == (0, [])
    assert "It is up to date." in upgrade(repo, source=source).out


@pytest.mark.parametrize(("way", "source"), [("action", ACTION), ("pip", PIP)])
@pytest.mark.parametrize(
    ("path", "old", "new"),
    [
        (GUARD, "ubuntu-latest", "self-hosted"),
        (GUARD, "jobs:\n", "# Ask the platform team first.\njobs:\n"),
        (GUARD, NOTHING, f"# We need none.\n          {NOTHING}"),
        (GUARD, "3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1", f"{'b' * 40} # v7.1.0"),
        (WEEKLY, "23 5 * * 1", "0 9 * * 5"),
        (WEEKLY, NOTHING, "make tools\n          make more"),
        (WEEKLY, NOTHING, "make tools\n\n          make more"),
        (MERGED, NOTHING, "make only-here"),
        (MERGED, "[main]", "[main, next]"),
        (REFLECT, "Record one", "In German, record one"),
        (SETTINGS, "harness brief", "uv run harness brief"),
    ],
)
def test_an_edit_is_never_lost_and_the_version_still_moves(repo, way, source, path, old, new):
    edit(repo.write(installed(way=way)), path, old, new)
    upgrade(repo, source=source)
    assert new in read(repo, path)
    for each in (GUARD, MERGED, WEEKLY):
        assert NEW_COMMIT in read(repo, each) and OLD_COMMIT not in read(repo, each)
    assert "cancel-in-progress" not in read(repo, GUARD)


def test_deleted_files_stay_away_and_line_ends_stay(repo):
    files = {**installed(), GUARD: installed()[GUARD].replace(b"\n", b"\r\n")}
    repo.write(files).write({WEEKLY: None, REFLECT: None})
    upgrade(repo)
    assert WEEKLY not in repo.tree() and REFLECT not in repo.tree()
    assert read(repo, GUARD) == harness_workflows(install_source(repo.root, ACTION))[GUARD].replace(
        "\n", "\r\n"
    )


def test_other_pins_move_only_if_they_are_harness_s(repo):
    hooks = "repos:\n  - repo: https://github.com/{}\n    rev: v1\n    hooks:\n      - id: {}\n"
    other = "on: push\nenv:\n  SOURCE: src\njobs: {}\n"
    config = hooks.format("acme/harness", "harness-check") + hooks.format("acme/lint", "lint")[7:]
    repo.write({**installed(), ".pre-commit-config.yaml": config, ".github/workflows/x.yml": other})
    upgrade(repo)
    assert read(repo, ".pre-commit-config.yaml") == config.replace("v1", NEW_COMMIT, 1)
    assert read(repo, ".github/workflows/x.yml") == other


def test_it_asks_and_a_dry_run_writes_nothing(repo, monkeypatch):
    before = snapshot(repo.write(installed()))
    result = upgrade(repo, "--dry-run")
    assert f"+      - uses: {ACTION}" in result.out and snapshot(repo) == before
    assert "dead-code-python.yaml downloads" in result.err
    monkeypatch.setattr("sys.stdin", io.StringIO("no\nyes\n"))
    assert repo.harness("upgrade", "--source", ACTION).code == 0
    assert ACTION in read(repo, GUARD) and ".harness/config.yaml" not in repo.tree()


def test_a_working_pin_is_not_moved_to_a_path_on_this_machine(repo, tmp_path):
    assert "Run 'harness init'" in repo.harness("upgrade", "--yes").err
    before = snapshot(repo.write(installed()))
    result = repo.harness("upgrade", "--yes", "--source", str(tmp_path))
    assert (result.code, snapshot(repo)) == (2, before)
    assert "cannot reach" in result.err


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"{}\n", b"{guard: strict}\n"),
        (b"# Ours.\r\n# None yet.\r\n", b"# Ours.\r\n# None yet.\r\nguard: strict\r\n"),
        (b"---\n", b"---\nguard: strict\n"),
    ],
)
def test_the_guard_joins_a_settings_file_that_has_no_key_yet(repo, before, after):
    upgrade(repo.write({**installed(), ".harness/config.yaml": before}))
    assert (repo.root / ".harness/config.yaml").read_bytes() == after
