import datetime
import os
from unittest import mock

import yaml


def rule(name, **fields):
    return {f"constraints/gc/{name}.yaml": yaml.safe_dump({"checks": "All is tidy.", **fields})}


def sweep(repo, *words):
    result = repo.harness("gc", "--format", "json", *words)
    assert result.out, result.err
    return result.json


def found(repo, name):
    """One rule's findings, as `file:line: message`. The rule must have run."""
    data = sweep(repo)
    assert name in data["ran"], data["skipped"]
    return [f"{f['file']}:{f['line']}: {f['message']}" for f in data["findings"] if f["id"] == name]


def commit_days_ago(repo, days, files):
    when = (datetime.datetime.now(datetime.UTC) - datetime.timedelta(days)).isoformat()
    with mock.patch.dict(os.environ, GIT_AUTHOR_DATE=when, GIT_COMMITTER_DATE=when):
        return repo.commit(files)
