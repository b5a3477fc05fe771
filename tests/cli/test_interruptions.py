"""The real command, as a child process, while a person, another run or a signal comes between."""

import json
import os
import select
import shutil
import signal
import subprocess
import sys

import pytest

from harness.gc.dismissals import load_dismissals
from harness.records.reflections import load_reflections
from tests.gc.sweeping import rule, sweep
from tests.support import Repo

PATIENCE = 120  # seconds; only a failing test waits for this long


@pytest.fixture
def temporary(tmp_path):
    (tmp_path / "temporary").mkdir()
    return tmp_path / "temporary"


@pytest.fixture
def launch(repo, tmp_path, temporary):
    started = []

    def launch(*words):
        env = os.environ | {"TMPDIR": str(temporary), "HARNESS_CACHE_DIR": str(tmp_path / "cache")}
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        command = [sys.executable, "-m", "harness", *words]
        started.append(subprocess.Popen(command, cwd=repo.root, env=env, text=True, **pipes))
        return started[-1]

    yield launch
    for process in started:
        process.terminate()
        process.communicate()


class Pause:
    """`script` holds a shell until it is released. Its pipe closes when no process has it open."""

    def __init__(self, folder):
        reached, self._release = folder / "reached", folder / "release"
        os.mkfifo(reached)
        self._pipe = os.open(reached, os.O_RDONLY | os.O_NONBLOCK)
        wait = f"until [ -e {self._release} ]; do sleep 0.05; done"
        self.script = f"exec 3> {reached}; echo $PPID >&3; ({wait}) & wait"

    def _read(self):
        assert select.select([self._pipe], [], [], PATIENCE)[0]
        return os.read(self._pipe, 100)

    def reached(self):
        """The id of the process that started the shell."""
        return int(self._read())

    def is_deserted(self):
        return self._read() == b""

    def release(self):
        self._release.touch()


@pytest.fixture
def pause(tmp_path):
    pause = Pause(tmp_path)
    yield pause
    pause.release()


def ending(process):
    err = process.communicate(timeout=PATIENCE)[1]
    assert "Traceback" not in err and "internal error" not in err, err
    code = process.returncode
    return 128 - code if code < 0 else code, err  # as a shell reports it


def renamed(repo, *names):
    """AGENTS.md names each of these scripts, which have since been renamed."""
    listed = "".join(f"Run `scripts/{name}.sh`.\n" for name in names)
    repo.commit({"AGENTS.md": listed, **{f"scripts/{n}.sh": f"echo {n * 9}\n" for n in names}})
    for name in names:
        repo.git("mv", f"scripts/{name}.sh", f"scripts/{name}-new.sh")
    repo.commit(rule("references", builtin="stale-references", auto_fix=True))


@pytest.mark.parametrize("edit", ["A person's line.\n", None], ids=["changed", "deleted"])
def test_an_edit_is_not_overwritten_by_a_command_s_fix(repo, launch, pause, edit):
    command = f"echo tidy | tee a.txt > b.txt; {pause.script}"
    repo.commit({"a.txt": "a\n", "b.txt": "b\n", **rule("tidy", command=command, auto_fix=True)})
    process = launch("gc", "--fix")
    pause.reached()
    repo.write({"b.txt": edit})
    pause.release()
    code, err = ending(process)
    assert code == 2 and "b.txt has changed meanwhile" in err
    assert (repo.tree().read("a.txt"), repo.tree().read("b.txt")) == ("a\n", edit)


@pytest.mark.parametrize("edit", ["", "Run `scripts/a.sh`.\nRun `scripts/b.sh`.\nAnd rest.\n"])
def test_an_edit_is_not_overwritten_by_a_built_in_fix(repo, launch, pause, edit):
    renamed(repo, "a", "b")
    repo.commit(rule("slow", command=pause.script))
    process = launch("gc", "--fix")
    pause.reached()
    repo.write({"AGENTS.md": edit})
    pause.release()
    assert ending(process)[0] != 0
    assert repo.tree().read("AGENTS.md") == edit


def test_dismissals_at_once_are_all_saved(repo, launch):
    renamed(repo, *"abcde")
    keys = [finding["key"] for finding in sweep(repo)["findings"]]
    runs = [launch("gc", "--dismiss", key, "--reason", f"Not {key}.") for key in [*keys, keys[0]]]
    assert [ending(run)[0] for run in runs] == [0] * 6
    assert load_dismissals(repo.tree()) == {key: f"Not {key}." for key in keys}
    assert repo.tree().read(".harness/dismissed.yaml").count(f"\n{keys[0]}:") == 1


def test_reflections_at_once_are_all_committed_with_their_constraints(repo, launch):
    repo.commit({"constraints/calm.yaml": "rule: Stay calm.\nenforcement: unverified\n"})
    repo.harness("sync")
    repo.commit()
    rules = ["Prices are whole cents.", "Logs omit addresses.", "Dates carry zones.", "Jobs retry."]
    accept = ("--signal", "failure", "--draft", "accept")
    runs = [launch("reflect", "--task", text, "--constraint", text, *accept) for text in rules]
    for run in runs:
        code, err = ending(run)
        assert code == 0, err
    assert len(load_reflections(repo.tree()).entries) == 4
    assert all(text in repo.tree().read("HARNESS.md") for text in rules)
    assert repo.git("status", "--porcelain") == ""


@pytest.mark.parametrize(("command", "copies"), [("gc", 1), ("check", 0)])
def test_sigterm_ends_a_command_and_removes_its_copy(
    repo, launch, pause, temporary, command, copies
):
    slow = {
        "rule": "It is tidy.",
        "enforcement": "deterministic",
        "check": {"command": pause.script},
    }
    repo.commit({"constraints/slow.yaml": json.dumps(slow), **rule("slow", command=pause.script)})
    process = launch(command)
    pause.reached()
    assert len(list(temporary.iterdir())) == copies
    process.send_signal(signal.SIGTERM)
    assert ending(process)[0] == 143
    assert pause.is_deserted() and not list(temporary.iterdir())
    assert repo.git("status", "--porcelain") == ""


def test_sigterm_ends_the_fleet_s_workers_and_removes_their_clones(
    launch, pause, temporary, tmp_path, monkeypatch
):
    member = Repo(tmp_path / "member")
    member.commit({"a.py": ""})
    slow = tmp_path / "bin/git"
    slow.parent.mkdir()
    slow.write_text(
        f'#!/bin/sh\n{shutil.which("git")} "$@" || exit\n'
        f'case "$*" in *" clone "*) {pause.script};; esac\n'
    )
    slow.chmod(0o755)
    monkeypatch.setenv("PATH", str(slow.parent), prepend=os.pathsep)
    process = launch("fleet", member.root.as_uri())
    worker = pause.reached()
    assert list(temporary.rglob("HEAD"))
    process.send_signal(signal.SIGTERM)
    assert ending(process)[0] == 143
    assert pause.is_deserted() and not list(temporary.iterdir())
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)
