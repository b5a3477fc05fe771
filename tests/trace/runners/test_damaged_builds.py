"""A build file may be cut short or saved with CRLF. The audit neither crashes nor changes."""

import random

import pytest

from tests.trace.tables import START, cases, summary
from tests.trace.test_cases import judge

TABLES = ("maven", "gradle", "containers", "ctest", "clang-tidy", "nx", "task_tables", "xtask")
PIECES = ("", "{", "}", "(", ")", '"', "\n", "$", "<", "[]", "null", "\\", ",", "-")


def build_files(files):
    own = (name for name in files if name not in START)
    return [
        name
        for name in own
        if files[name] and not name.startswith((".github", ".harness", "constraints"))
    ]


@pytest.mark.parametrize("table", TABLES)
def test_damage_gives_a_verdict_and_crlf_the_same_one(table, tmp_path):
    rng = random.Random(table)
    rows = [
        case
        for case in cases()
        if case.name.startswith(f"{table}.yaml") and build_files(case.files())
    ]
    for case in rng.choices(rows, k=12):
        files = case.files()
        names = build_files(files)
        saved = {
            n: files[n].replace("\r", "").replace("\n", "\r\n")
            for n in names
            if files[n][:2] != "#!"
        }
        assert summary(judge(tmp_path, files | saved)) == case.verdict, case.name

        name = rng.choice(names)
        start = rng.randrange(len(files[name]))
        end = start + rng.choice((0, 1, 5, 40))
        files[name] = files[name][:start] + rng.choice(PIECES) + files[name][end:]
        assert judge(tmp_path, files).evidence, files[name]
