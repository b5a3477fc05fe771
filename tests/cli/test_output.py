import json
import random

import pytest

from harness.cli import output

PIECES = ["::error::", "##[", "#", "[", "\x1b[2J", "\n", "\r", "\u2028", "\u202e", " ", "\\", "a"]


def texts():
    chance = random.Random(11)
    return ["".join(chance.choices(PIECES, k=chance.randint(1, 6))) for _ in range(500)]


@pytest.mark.parametrize(
    ("printer", "stream"), [("say", "out"), ("note", "err"), ("tell", "err"), ("warn", "err")]
)
def test_any_text_is_one_inert_line(capsys, printer, stream):
    getattr(output, printer)(*texts())
    captured = capsys.readouterr()
    assert getattr(captured, stream) == captured.out + captured.err
    lines = getattr(captured, stream).splitlines()
    assert len(lines) == len(texts())
    for line in lines:
        assert line.isprintable() and "##[" not in line and not line.lstrip().startswith("::")


def test_json_reads_back_the_same_and_holds_no_workflow_command(capsys):
    output.write({"texts": texts()})
    printed = capsys.readouterr().out
    assert json.loads(printed) == {"texts": texts()}
    assert "##[" not in printed and "\x1b" not in printed


def test_a_log_gets_a_line_of_progress_for_each_tenth(capsys, monkeypatch):
    monkeypatch.setattr(output.time, "monotonic", iter(range(101)).__next__)
    progress = output.Progress()
    for done in range(1, 101):
        progress(done, 100)
    progress.close()
    monkeypatch.undo()
    lines = capsys.readouterr().err.splitlines()
    assert len(lines) == 10
    assert lines[0] == f"[{'###':<30}] 10/100, 1:30 left"
