"""Ledgers, model answers and review decisions, for the tests of `digest` and `tune`."""

import json
import re
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

from harness.records.ledger import Pull, ledger_files
from tests.rigs.model_server import answer
from tests.support import Repo

REVIEW = ".harness/pending_review.md"
SELF_MODEL = ".harness/self_model.json"
RULE = {"constraints/errors.yaml": "rule: Errors say what to do next.\nenforcement: agent\n"}
CHANGE = "Read the whole function before you judge one of its messages."


def ago(days):
    return datetime.now(UTC) - timedelta(days=days)


def pulls(count, outcome="fixed", start=1, days=3, **run):
    """Merged pull requests, each with one run of the enforcer and one finding."""
    about = {"id": "errors", "file": "src/app.py"}
    found = {
        "fixed": {"violations": [{**about, "message": "Name the remedy.", "fixed": True}]},
        "waived": {"waivers": [{**about, "reason": "only a log line"}]},
        None: {},
    }[outcome]
    runs = [{"agent": "enforcer", "status": "done", "seconds": 9, **run}]
    return [
        Pull(number=number, closed=ago(days), merged=True, runs=runs, **found)
        for number in range(start, start + count)
    ]


def keep_ledger(repo, *records, remote=None):
    """Make the data branch hold just these records."""
    with tempfile.TemporaryDirectory() as folder:
        data = Repo(Path(folder, "data"))
        data.commit(ledger_files(*records))
        data.git("push", "-qf", remote or repo.root, "HEAD:refs/heads/harness-data")


def rows(request):
    """The JSON lines of a task."""
    return [json.loads(line) for line in request.task.splitlines() if line.startswith("{")]


def audit(*updates):
    listed = [{"evidence": [1], **update} for update in updates]
    return answer(observation="Findings were waived.", interpretation="Too strict.", updates=listed)


def digest(*items, sensitive=""):
    """An answer that finds each passage by its words. An item is (section, quote, {more})."""

    def reply(request):
        passages = {row["text"]: row["passage"] for row in rows(request) if "passage" in row}
        listed = [
            {"section": section, "quote": quote, **(more[0] if more else {})}
            | {"passage": next((n for text, n in passages.items() if quote in text), 1)}
            for section, quote, *more in items
        ]
        flagged = [n for text, n in passages.items() if sensitive and sensitive in text]
        return answer(sensitive=flagged, items=listed)

    return reply


def hypothesis(**changes):
    usual = {"source_signal": "satisfaction", "type": "prompt", "change": CHANGE}
    return answer(
        **usual | {"confidence": 0.8, "evidence_count": 5, "rollback_safe": True} | changes
    )


def decided(text, words, status):
    """A review file's text, with a status for the entry that has these words."""
    entries = re.split(r"(?m)^(?=## )", text)
    assert sum(words in entry for entry in entries[1:]) == 1
    return "".join(e.replace(": pending", f": {status}") if words in e else e for e in entries)


def decide(repo, words, status, path=REVIEW):
    file = repo.root / path
    file.write_text(decided(file.read_text(), words, status))


def written(repo):
    """Every file under .harness, by its path."""
    files = (path for path in (repo.root / ".harness").rglob("*") if path.is_file())
    return {path.relative_to(repo.root).as_posix(): path.read_text() for path in files}
