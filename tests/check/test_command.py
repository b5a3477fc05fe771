import os
import sys

import pytest

from harness.check.command import named_scripts
from harness.check.run import check_tree, run_checks
from harness.records.constraint_files import load_constraints
from harness.records.settings import Settings
from harness.repo.process import MAX_OUTPUT_BYTES, run_shell
from harness.repo.tree import CommitTree
from tests.check.declaring import declared, places

GREP = declared({"command": "! git grep --untracked -n sleep -- '*.py'"})


def test_each_line_that_it_names_is_a_finding(repo):
    repo.write(GREP | {"a.py": "x\nsleep(1)\nsleep(2)  # harness: allow rule -- polls\n"})
    result = run_checks(repo.root)
    assert [tuple(f) for f in result.findings] == [("rule", "a.py", 2, "The rule.\nsleep(1)")]
    assert [waiver.line for waiver in result.waivers] == [3]


def test_a_waiver_with_no_reason_waives_nothing(repo):
    repo.write(GREP | {"a.py": "# harness: allow rule\nsleep(1)\n"})
    (finding,) = run_checks(repo.root).findings
    assert finding.message.endswith("(1) Its waiver needs a reason: 'harness: allow rule -- why'.")


def test_a_commit_is_checked_in_a_copy(repo):
    repo.commit(GREP | {"a.py": "sleep(1)\n"})
    repo.write({"a.py": ""})
    commit = CommitTree(repo.root, "HEAD")
    result = check_tree(commit, None, None, load_constraints(commit), Settings())
    assert [str(finding.place) for finding in result.findings] == ["a.py:1"]


@pytest.mark.parametrize(
    "script", ["echo why; exit 1", "echo why; false | cat", "echo why\nfalse\n:"]
)
def test_any_other_failure_stands_at_the_constraint(repo, script):
    (finding,) = run_checks(repo.write(declared({"command": script})).root).findings
    assert finding[1:] == ("constraints/rule.yaml", 1, "The rule. Its command exited with 1.\nwhy")


def test_it_gets_no_credentials(repo, monkeypatch):
    monkeypatch.setenv("GITHUB_TOKEN", "a")
    monkeypatch.setenv("ANTHROPIC_API_KEY", "b")
    repo.write(declared({"command": 'test -z "$GITHUB_TOKEN$ANTHROPIC_API_KEY"'}))
    assert run_checks(repo.root).passed == ["rule"]


def test_a_timeout_is_not_a_pass_and_kills_the_whole_group(repo):
    os.mkfifo(repo.root / "held")
    held = os.open(repo.root / "held", os.O_RDONLY | os.O_NONBLOCK)
    repo.write(declared({"command": "(echo up; sleep 20; echo survived) > held & wait"}))
    result = run_checks(repo.write({".harness/config.yaml": "command_timeout: 1"}).root)
    assert (result.exit_code, result.passed) == (2, [])
    assert "timed out after 1 s" in result.errors[0].reason
    # A killed process closes its files a moment later, so read to the end. A survivor would write.
    os.set_blocking(held, True)
    with open(held) as pipe:
        assert pipe.read() == "up\n"


def test_only_the_end_of_a_long_output_is_kept(tmp_path):
    code, output = run_shell("head -c 5000000 /dev/zero; echo end", tmp_path, 30, {})
    assert (code, output[-4:]) == (0, "end\n")
    assert len(output) <= MAX_OUTPUT_BYTES


def test_it_cannot_start_harness_check_for_ever(repo):
    repo.write(declared({"command": f"{sys.executable} -m harness check"}))
    assert "runs harness check again" in run_checks(repo.root).findings[0].message


def test_with_a_base_old_failures_do_not_count(repo):
    repo.commit(GREP | {"a.py": "one\ntwo\nthree\nsleep(1)\n"})
    repo.write({"a.py": None, "b.py": "new\none\ntwo\nthree\nsleep(1)\n"})
    result = run_checks(repo.root, "HEAD")
    assert (result.exit_code, result.passed) == (0, [])
    assert "already fails on the base" in result.skipped[0].reason
    repo.write({"b.py": "one\ntwo\nthree\nsleep(1)\nsleep(2)\n"})
    assert places(repo, "HEAD") == ["b.py:5"]


def test_the_base_is_run_apart_even_inside_a_git_hook(repo, monkeypatch):
    repo.commit(declared({"command": "test ! -e new"}))
    repo.write({"new": ""}).git("add", "new")
    monkeypatch.setenv("GIT_INDEX_FILE", str(repo.root / ".git/index"))
    monkeypatch.setenv("GIT_DIR", str(repo.root / ".git"))
    assert places(repo, "HEAD") == ["constraints/rule.yaml:1"]
    assert (repo.git("status", "--porcelain"), repo.git("branch")) == ("A  new", "* main")


def test_the_base_imports_its_own_code_and_not_an_editable_install(repo, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(repo.root / "src"))
    script = f"{sys.executable} -c 'import shop; exit(shop.BAD)'"
    repo.commit(declared({"command": script}) | {"src/shop.py": "BAD = 0"})
    assert places(repo.write({"src/shop.py": "BAD = 1"}), "HEAD") == ["constraints/rule.yaml:1"]


def test_a_base_that_cannot_run_it_excuses_nothing(repo):
    repo.commit(declared({"command": "echo start; sh deps/lint"}) | {".gitignore": "deps"})
    repo.write({"deps/lint": "echo broken; exit 1"})
    assert places(repo, "HEAD") == ["constraints/rule.yaml:1"]


def test_a_missing_program_is_never_an_old_failure(repo):
    repo.commit(declared({"command": "no-such-program"}))
    assert "cannot start" in run_checks(repo.root, "HEAD").errors[0].reason


@pytest.mark.parametrize(
    "line", ["./ci/a.py data", "X=1 uv run python -u ci/a.py data", "cat data | python3 -m ci.a"]
)
def test_a_script_is_told_from_what_it_reads(repo, line):
    tree = repo.write(declared({"command": line}) | {"ci/a.py": "", "data": ""}).tree()
    assert named_scripts(load_constraints(tree)[0], tree) == ["ci/a.py"]


def test_a_new_script_is_run_on_the_base_too(repo):
    repo.commit({"old.py": "sleep\n"})
    repo.write(declared({"command": "sh lint.sh"}) | {"lint.sh": "! grep -Hn sleep *.py"})
    assert places(repo.write({"new.py": "sleep\n"}), "HEAD") == ["new.py:1"]


def test_a_script_can_be_renamed_with_its_constraint_but_not_alone(repo):
    repo.commit(declared({"command": "sh a.sh"}) | {"a.sh": "true"})
    assert places(repo.write({"a.sh": None, "b.sh": "true"}), "HEAD") == ["constraints/rule.yaml:1"]
    repo.write(declared({"command": "sh b.sh"}))
    assert run_checks(repo.root, "HEAD").passed == ["rule"]
