"""Real temporary repositories, and the command as a user runs it."""

import contextlib
import io
import json
import os
import subprocess
import textwrap
from typing import NamedTuple

import yaml

from harness.repo.tree import WorkTree


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def own_environment(outer, scripts):
    """A developer's credentials, and the job that runs these tests, must not reach the product."""
    theirs = ("ANTHROPIC_", "GITHUB_", "GH_", "HARNESS_", "GIT_")
    kept = {name: value for name, value in outer.items() if not name.startswith(theirs)}
    for role in ("AUTHOR", "COMMITTER"):
        kept |= {f"GIT_{role}_NAME": "test", f"GIT_{role}_EMAIL": "test@example.invalid"}
    # The pinned linters are found even when the virtual environment is not activated.
    settings = os.path.join(os.path.dirname(__file__), "rigs", "gitconfig")
    return kept | {"PATH": scripts + os.pathsep + outer["PATH"], "GIT_CONFIG_GLOBAL": settings}


def workflow(*steps, on="pull_request", **job):
    """A one-job workflow. A step is a script, or a mapping as it would be written."""
    steps = [{"run": step} if isinstance(step, str) else step for step in steps]
    lint = {"runs-on": "ubuntu-latest", **job, "steps": [{"uses": "actions/checkout@v7"}, *steps]}
    return yaml.safe_dump({"on": on, "jobs": {"lint": lint}}, sort_keys=False, width=200)


class Repo:
    def __init__(self, root):
        self.root = root
        root.mkdir(parents=True)
        self.git("init", "-qb", "main")

    def git(self, *args):
        done = subprocess.run(["git", "-C", self.root, *args], check=True, capture_output=True)
        return done.stdout.decode().strip()

    def write(self, files):
        """Text is dedented, bytes are written as they are, and None deletes the file."""
        for name, content in files.items():
            path = self.root / name
            if content is None:
                path.unlink()
                continue
            if isinstance(content, str):
                content = textwrap.dedent(content).removeprefix("\n").encode()
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        return self

    def commit(self, files=None, message="change"):
        self.write(files or {})
        self.git("add", "-A")
        self.git("commit", "-qm", message, "--allow-empty")
        return self.git("rev-parse", "HEAD")

    def tree(self):
        return WorkTree(self.root)

    def harness(self, command, *args):
        from harness.cli import main

        out, err = io.StringIO(), io.StringIO()
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            code = main([command, "-C", str(self.root), *args])
        return Result(code, out.getvalue(), err.getvalue())

    def verdict(self, *steps, tool="ruff-check", **constraint):
        """The audit's JSON for one constraint, with these steps as the pull request workflow."""
        declared = {"rule": "The rule.", "enforcement": "deterministic", "tool": tool, **constraint}
        self.write({"constraints/rule.yaml": yaml.safe_dump(declared).encode()})
        if steps:
            self.write({".github/workflows/ci.yml": workflow(*steps).encode()})
        result = self.harness("audit", "--format", "json")
        assert result.code in (0, 1), result.err
        return next(c for c in result.json["constraints"] if c["id"] == "rule")
