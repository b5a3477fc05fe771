"""`digest` and `tune` as the weekly job runs them, but in this process."""

import contextlib
import io
import os
from datetime import UTC, datetime
from unittest import mock

from harness.cli import main
from tests.support import Result

ROLLING = "harness/agents/rolling"


def publish(hub, *words, code=0):
    hub.now = max(hub.now, datetime.now(UTC))  # a pull request is opened after the run that made it
    event, out, err = hub.actions.on_branch("schedule"), io.StringIO(), io.StringIO()
    folder = hub.checkout(event)
    with (
        mock.patch.dict(os.environ, hub.environment(event)),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
    ):
        ended = main([*words, "--publish", "-C", str(folder)])
    assert ended == code, err.getvalue()
    assert not hub.remote.git("-C", folder, "status", "--short"), "--publish writes nothing to disk"
    return Result(ended, out.getvalue(), err.getvalue())


def show(hub, branch, path):
    return hub.remote.git("show", f"{branch}:{path}") + "\n"


def changed(hub, branch):
    return hub.remote.git("diff", "--name-only", f"main...{branch}").split()
