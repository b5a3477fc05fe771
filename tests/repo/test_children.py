"""What is left after a signal. Each signal goes to a process that the test has started."""

import os
import signal
import subprocess
import sys

import pytest

from harness.repo.process import run_program

# Its commands hold a named pipe open, so the pipe's end shows that they have all gone.
WORK = """
import sys, threading
from pathlib import Path
from harness.repo.children import stop_on_signals
from harness.repo.scratch import ScratchCopy
from harness.repo.tree import WorkTree

def work():
    with ScratchCopy(WorkTree(Path.cwd())) as copy:
        print(copy.run(sys.argv[2], 300).code, flush=True)

stop_on_signals()
threads = [threading.Thread(target=work) for _ in range(int(sys.argv[1]))]
for thread in threads:
    thread.start()
work()
"""


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder


@pytest.fixture
def pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    return tmp_path / "pipe"


def working(repo, script, threads=0, before=()):
    command = [*before, sys.executable, "-c", WORK, str(threads), script]
    return subprocess.Popen(command, cwd=repo.root, stdout=subprocess.PIPE)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
@pytest.mark.parametrize("threads", [0, 2])
def test_a_signal_ends_every_child_and_scratch_copy(repo, temporary, pipe, number, threads):
    script = f"(echo up; sleep 100; echo survived) > '{pipe}' & wait"
    with working(repo.write({"a": ""}), script, threads) as run, open(pipe) as held:
        assert [held.readline() for _ in range(threads + 1)] == ["up\n"] * (threads + 1)
        assert len(os.listdir(temporary)) == threads + 1
        run.send_signal(number)
        assert (run.wait(), run.stdout.read(), held.read()) == (-number, b"", "")
    assert os.listdir(temporary) == []


def test_a_signal_that_comes_while_a_child_starts_ends_it_too():
    script = """
import os, signal, subprocess, time
from harness.repo.children import stop_on_signals, track

def make():
    child = subprocess.Popen(["sh", "-c", "sleep 100; echo survived"], start_new_session=True)
    signal.raise_signal(signal.SIGTERM)
    return child

stop_on_signals()
track(make, lambda child: os.killpg(child.pid, signal.SIGKILL))
time.sleep(100)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (done.returncode, done.stdout) == (-signal.SIGTERM, b"")


def test_under_nohup_a_hangup_changes_nothing(repo, temporary, pipe):
    with working(repo, f"cat '{pipe}'", before=["nohup"]) as run:
        with open(pipe, "w"):
            run.send_signal(signal.SIGHUP)
        assert (run.stdout.read(), run.wait()) == (b"0\n", 0)


def test_the_next_run_removes_a_killed_run_s_copy_and_no_live_one(repo, temporary, pipe):
    script = f"mkdir -p kept/a; chmod 500 kept; cat '{pipe}'"
    with working(repo, script) as killed, open(pipe, "w"):
        live = os.listdir(temporary)
        with working(repo, "true") as other:
            assert other.stdout.read() == b"0\n"
        assert os.listdir(temporary) == live != []
        killed.kill()
    with working(repo, "true") as following:
        assert following.stdout.read() == b"0\n"
    assert os.listdir(temporary) == []
    assert len(repo.git("worktree", "list").splitlines()) == 1


def test_both_ends_of_a_long_output_can_be_kept(tmp_path):
    words = ["sh", "-c", "echo first; head -c 300000 /dev/zero; echo final >&2"]
    assert run_program(words, tmp_path, 30, {}, 6) == (
        0,
        "first\n\n[300,000 bytes left out]\nfinal\n",
    )
