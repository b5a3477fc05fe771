"""What `init` writes is short, asked for, and breaks nobody's build."""

import json
import shutil
import subprocess

import pytest

from harness.setup.claude_commands import REFLECT
from harness.setup.offers.ci import published_commands
from harness.setup.workflows import GUARD, MERGED, WEEKLY
from tests.cli.test_init import PROJECT, SETTINGS, SOURCE, answer, init, read, snapshot
from tests.rigs.linters import style_faults

PIP = ("--source", f"git+https://git.example.com/tools/harness@{'a' * 40}")
CONFIG = ".harness/config.yaml"


@pytest.fixture(autouse=True)
def origin(repo):
    repo.git("remote", "add", "origin", "git@github.com:acme/shop.git")


def written(repo, before):
    return {
        path: read(repo, path) for path, data in snapshot(repo).items() if before.get(path) != data
    }


@pytest.mark.parametrize("source", [SOURCE, PIP], ids=["action", "pip"])
def test_it_is_short_and_passes_the_usual_linters(repo, tmp_path, source):
    before = snapshot(repo.write({**PROJECT, "CLAUDE.md": "# Ours\n"}))
    assert repo.harness("init", "--yes", *source).code == 0
    files = written(repo, before)
    assert len(files) <= 15
    assert style_faults(tmp_path / "style", files) == []


def test_it_follows_the_repository_s_own_formatter(repo, tmp_path):
    before = snapshot(repo.write({**PROJECT, ".prettierrc": "singleQuote: true\nuseTabs: true\n"}))
    assert repo.harness("init", "--yes", *PIP).code == 0
    files = written(repo, before)
    assert style_faults(tmp_path / "style", files, "--single-quote", "--use-tabs") == []


def test_a_dry_run_shows_what_a_real_one_writes(repo):
    before = snapshot(repo.write(PROJECT))
    out = repo.harness("init", "--dry-run", *SOURCE).out
    assert snapshot(repo) == before and "Nothing was written." in out
    init(repo)
    for path, text in written(repo, before).items():
        new = set(text.splitlines()) - set(before.get(path, b"").decode().splitlines())
        assert {f"+{line}" for line in new} <= set(out.splitlines()), path


def test_the_rest_can_be_accepted_at_any_question(repo, monkeypatch):
    result = answer(repo.write(PROJECT), monkeypatch, ["n", "a"])
    assert result.code == 0, result.err
    assert GUARD in repo.tree() and "AGENTS.md" not in repo.tree()


@pytest.mark.parametrize(
    ("features", "commands"),
    [
        (["context", "constraints"], ""),
        (["ci"], "pr"),
        (["ci", "gc"], "pr gc"),
        (["observability"], "badges reflect audit propose digest tune"),
        (["gc", "observability"], "badges reflect audit propose digest tune gc"),
    ],
)
def test_only_the_chosen_features_run(repo, features, commands):
    for name in features:  # one by one, which is the harder way
        init(repo.write(PROJECT), name)
    assert published_commands(repo.tree()) | ({"pr"} if GUARD in repo.tree() else set()) == set(
        commands.split()
    )


def test_the_built_in_gc_rules_need_no_file_and_survive_a_declared_one(repo):
    def ran():
        report = repo.harness("gc", "--format", "json", "--all").json
        return {each["id"] for each in report["findings"]}

    repo.commit({"AGENTS.md": "Run `scripts/a.sh`.\n", "scripts/a.sh": "", "scripts/b.sh": ""})
    repo.commit({"scripts/a.sh": None})
    init(repo, "gc")
    assert not repo.tree().under("constraints") and CONFIG not in repo.tree()
    assert "stale-references" in ran()
    init(repo.write({"package.json": '{"devDependencies": {"knip": "5"}}'}), "gc")
    assert repo.tree().under("constraints") == ["constraints/gc/dead-code-javascript.yaml"]
    assert "stale-references" in ran()
    repo.write({CONFIG: None})
    assert "stale-references" not in ran()


@pytest.mark.parametrize(
    "updater", [".github/dependabot.yml", "renovate.json", ".github/renovate.json5"]
)
def test_no_rule_repeats_an_updater_or_downloads_a_tool(repo, updater):
    manifests = ("pyproject.toml", "uv.lock", "package-lock.json", "go.mod", "Gemfile.lock")
    init(repo.write({**dict.fromkeys(manifests, ""), "package.json": "{}", updater: "{}"}), "gc")
    assert not repo.tree().under("constraints")


@pytest.mark.parametrize("record", [True, False], ids=["never committed", "in the history"])
def test_what_a_person_removed_stays_away(repo, record):
    repo.commit({**PROJECT, ".claude/rules/a.md": "Ours.\n"})
    init(repo)
    whole = snapshot(repo)
    if not record:
        repo.commit({"HARNESS.md": read(repo, "HARNESS.md").partition("\n<!-- harness init")[0]})
    gone = dict.fromkeys((WEEKLY, MERGED, REFLECT, "AGENTS.md", "constraints/mypy.yaml"))
    repo.write(
        {
            **gone,
            SETTINGS: "{}\n",
            "README.md": PROJECT["README.md"],
            CONFIG: "builtin_gc_rules: true\n",
        }
    )
    repo.harness("sync")
    repo.commit()
    result = init(repo)
    assert "Nothing to add." in result.out
    assert all(name in result.err for name in (WEEKLY, f"Stop in {SETTINGS}", "--restore"))
    assert repo.harness("init", "--yes", "--restore", *SOURCE).code == 0
    assert all(snapshot(repo)[path] == whole[path] for path in (*gone, "README.md"))


def test_hooks_do_nothing_for_a_colleague_without_harness_and_still_count(repo, tmp_path):
    repo.commit(PROJECT)
    init(repo)
    hooks = json.loads(read(repo, SETTINGS))["hooks"]
    (tmp_path / "bin").mkdir()

    def outcome(event):
        command = [shutil.which("sh"), "-c", hooks[event][0]["hooks"][0]["command"]]
        done = subprocess.run(command, env={"PATH": str(tmp_path / "bin")}, capture_output=True)
        return done.returncode, done.stdout + done.stderr

    assert [outcome(event) for event in hooks] == [(0, b"")] * 2
    (tmp_path / "bin/harness").write_text("#!/bin/sh\necho $1; exit 2\n")
    (tmp_path / "bin/harness").chmod(0o755)
    assert outcome("Stop") == (2, b"check\n")
    rule = "rule: No.\nenforcement: deterministic\nscope: session-end\ncheck: {regex: FIXME}\n"
    verdicts = repo.write({"constraints/a.yaml": rule}).harness("audit", "--format", "json").json
    assert verdicts["constraints"][0]["status"] == "enforced"


def test_badges_do_not_follow_a_fork(repo):
    repo.git("remote", "rename", "origin", "upstream")
    repo.git("remote", "add", "origin", "git@github.com:bob/shop.git")
    init(repo.write(PROJECT))
    repo.git("remote", "remove", "upstream")
    assert repo.harness("sync", "--check").code == 0
    for path in ("README.md", "HARNESS.md"):
        assert "acme/shop/raw" in read(repo, path) and "bob/" not in read(repo, path)


def test_the_reflect_command_gets_its_steps_from_the_installed_version(repo):
    init(repo, "context")
    assert REFLECT not in repo.tree()
    init(repo.write({"CLAUDE.md": "Ours.\n"}), "context")
    assert "`harness reflect --guide`" in read(repo, REFLECT)
    assert "harness reflect --stdin" in repo.harness("reflect", "--guide").out
