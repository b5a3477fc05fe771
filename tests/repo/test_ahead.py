import os
import threading
import time

import pytest

from harness.repo import ahead
from harness.repo.ahead import working_ahead

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")


@pytest.fixture(autouse=True)
def forking(monkeypatch):
    """Other tests may have left a thread, and the machine may have one core."""
    monkeypatch.setattr(ahead, "_can_fork", lambda: True)


def wait_for_the_copy(threads):
    while threading.active_count() > threads:
        time.sleep(0.01)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
class TestWithACopy:
    def test_it_does_the_work(self):
        threads = threading.active_count()
        with working_ahead(lambda task: (task * 2, os.getpid()), [1, 2]) as result:
            wait_for_the_copy(threads)
            found = [result(task) for task in (1, 2, 3)]

        assert [double for double, _ in found] == [2, 4, 6]
        assert [pid == os.getpid() for _, pid in found] == [False, False, True]

    def test_a_failure_is_raised_to_the_caller(self):
        threads = threading.active_count()
        with working_ahead(lambda task: 1 / task, [2, 0]) as result:
            wait_for_the_copy(threads)
            assert result(2) == 0.5
            with pytest.raises(ZeroDivisionError):
                result(0)

    def test_a_slow_one_is_not_waited_for_and_does_not_stay(self, tmp_path):
        parent, note = os.getpid(), tmp_path / "pid"

        def work(task):
            if os.getpid() != parent:
                (tmp_path / "half").write_text(str(os.getpid()))
                (tmp_path / "half").rename(note)
                time.sleep(600)
            return task

        with working_ahead(work, [1]) as result:
            while not note.exists():
                time.sleep(0.01)
            assert result(1) == 1

        with pytest.raises(ProcessLookupError):
            os.kill(int(note.read_text()), 0)
