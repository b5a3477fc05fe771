"""Play a repository's real workflow files under act, in host mode, against the fake GitHub.

act ignores `types:`, `branches:` and `permissions:`, so this rig applies them. Remote actions are
mapped to the stand-ins in `actions/`, and ours to a clean copy of this project.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml

PROJECT = Path(__file__).parents[2]
STAND_INS = Path(__file__).with_name("actions")
ACTION = f"acme/harness@{'a1' * 20}"
USUAL_TYPES = ("opened", "synchronize", "reopened", "checks_requested", None)


def program(name):
    """In CI, a missing program fails the test: there, these must never be skipped."""
    folders = (os.environ["PATH"], sysconfig.get_path("scripts"), str(PROJECT / ".tools/bin"))
    found = shutil.which(name, path=os.pathsep.join(folders))
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"No {name}. Run .ci/tools.")
    return found


def export_project(folder):
    """What a runner downloads for `uses:`. act would copy a virtual environment too."""
    unwanted = shutil.ignore_patterns("__pycache__")
    shutil.copytree(PROJECT / "harness", folder / "harness", ignore=unwanted)
    shutil.copytree(PROJECT / "action", folder / "action")
    for name in ("action.yml", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(PROJECT / name, folder)
    return folder


class Run(NamedTuple):
    passed: bool
    log: str
    summary: str
    annotations: list  # of (level, properties, message)
    artifacts: dict  # name: {file: bytes}


class Act:
    def __init__(self, hub, product, installs):
        self.hub = hub
        self.product = product
        self.installs = installs  # a folder that remembers pip's work from run to run

    def play(self, event, workflow, secrets=None, env=None, variables=None):
        """Run one workflow file for an event from `hub.actions`."""
        workspace = self.hub.checkout(event)
        scratch = workspace.with_suffix(".act")
        (scratch / "artifacts").mkdir(parents=True)
        path = f".github/workflows/{workflow}"
        text = (workspace / path).read_text()
        document = yaml.safe_load(text)
        assert _listens(document[True], event), f"{workflow} does not run for this event"
        job = self.hub.environment(event, _permissions(document))
        secrets = {} if event.from_fork else dict(secrets or {})
        secrets["GITHUB_TOKEN"] = job.pop("GITHUB_TOKEN")
        command = [
            *(program("act"), event.name, "--json", "-W", path),
            *("-e", job.pop("GITHUB_EVENT_PATH"), "-P", "ubuntu-latest=-self-hosted"),
            *("--no-cache-server", "--artifact-server-addr", "127.0.0.1"),
            *("--container-daemon-socket", "-", "--use-gitignore=false"),
            *_options("-s", secrets),
            *_options("--var", variables or {}),
            *_options("--env", {**job, **self._rig(scratch), **(env or {})}),
            *_options("--local-repository", self._actions(text)),
        ]
        # Steps run on this machine, and would inherit anything else.
        clean = {"PATH": os.environ["PATH"], "HOME": str(scratch), "ACT_DISABLE_VERSION_CHECK": "1"}
        done = subprocess.run(command, cwd=workspace, env=clean, capture_output=True, timeout=300)
        run = _read(done, scratch / "artifacts")
        event.run.update(path=path, conclusion="success" if run.passed else "failure")
        for name, files in run.artifacts.items():
            self.hub.actions.upload(event.run, name, files)
        return run

    def _rig(self, scratch):
        return {
            "GIT_PAGER": "cat",
            "RUNNER_ENVIRONMENT": "self-hosted",
            "RIG_PYTHON": sys.executable,
            "RIG_SOURCE": PROJECT / "harness",
            "RIG_PACKAGES": sysconfig.get_path("purelib"),
            "RIG_INSTALLS": self.installs,
            "RIG_ARTIFACTS": scratch / "artifacts",
            "RIG_CACHE": self.hub.folder / "actions-cache",
        }

    def _actions(self, workflow):
        text = workflow + (self.product / "action.yml").read_text()
        used = re.findall(r"uses: actions/(?!checkout)([\w-]+)[\w/-]*@(\w+)", text)
        stand_ins = {f"actions/{name}@{ref}": STAND_INS / name for name, ref in used}
        ours = re.findall(r"uses: (acme/harness@\w+)", workflow)
        return {**dict.fromkeys(ours, self.product), **stand_ins}


def _options(flag, values):
    return [word for name, value in values.items() for word in (flag, f"{name}={value}")]


def _permissions(document):
    """One token serves the whole run, so its jobs must agree."""
    usual = document.get("permissions", {"contents": "read"})
    first, *others = (job.get("permissions", usual) for job in document["jobs"].values())
    assert all(each == first for each in others)
    return first


def _listens(triggers, event):
    triggers = {triggers: None} if isinstance(triggers, str) else triggers
    if event.name not in triggers:
        return False
    filters = triggers[event.name] if isinstance(triggers[event.name], dict) else {}
    branch = event.ref.removeprefix("refs/heads/")
    on_type = event.payload.get("action") in filters.get("types", USUAL_TYPES)
    return on_type and branch in filters.get("branches", [branch])


def _read(done, artifacts):
    output = (done.stdout + done.stderr).decode(errors="replace")
    records = [json.loads(line) for line in output.splitlines() if line.startswith("{")]
    log = "\n".join(record.get("msg", "").rstrip() for record in records)
    assert any("jobResult" in record for record in records), f"act ran no job:\n{output}"
    # A composite action's summary is reported twice.
    summaries = dict.fromkeys(r["content"] for r in records if r.get("command") == "summary")
    annotations = [
        (record["command"], record.get("kvPairs", {}), record.get("arg", ""))
        for record in records
        if record.get("command") in ("error", "warning", "notice")
    ]
    uploaded = {
        folder.name: {file.name: file.read_bytes() for file in folder.iterdir()}
        for folder in artifacts.iterdir()
    }
    return Run(done.returncode == 0, log, "".join(summaries), annotations, uploaded)
