"""The repository on GitHub: what several checks read of it, and the commands that change it."""

import json
import os
import shlex
from functools import cached_property
from typing import Any

from harness.github.client import GitHub
from harness.github.remote import Remote
from harness.setup.doctor.installed import Installed


class NoToken(Exception):
    pass


class Repository:
    def __init__(self, remote: Remote, github: GitHub | None, installed: Installed) -> None:
        self.remote, self.installed, self._github = remote, installed, github
        self._about: dict[str, Any] | None = github.get("") if github else None
        self.owner = remote.name.partition("/")[0]
        host = remote.server.partition("://")[2]
        self._host = "" if host == "github.com" and not os.environ.get("GH_HOST") else host
        self.gh_name = f"{self._host}/{remote.name}".lstrip("/")

    @property
    def github(self) -> GitHub:
        if not self._github:
            raise NoToken
        return self._github

    @property
    def about(self) -> dict[str, Any]:
        if self._about is None:
            raise NoToken
        return self._about

    @property
    def branch(self) -> str:
        return str(self.about["default_branch"])

    @property
    def in_organisation(self) -> bool:
        return bool(self.about["owner"]["type"] == "Organization")

    @cached_property
    def secrets(self) -> set[str]:
        return set(self._named("secrets"))

    @cached_property
    def variables(self) -> dict[str, str]:
        return {name: each["value"] for name, each in self._named("variables").items()}

    def _named(self, kind: str) -> dict[str, Any]:
        """With those that the organisation shares with it."""
        paths = [f"actions/organization-{kind}"] * self.in_organisation + [f"actions/{kind}"]
        return {each["name"]: each for path in paths for each in self.github.each(path, kind)}

    def gh(self, *words: str) -> str:
        return shlex.join(["gh", *words, "--repo", self.gh_name])

    def gh_api(self, method: str, path: str, body: dict[str, Any], name: str = "") -> str:
        """`name` is another repository's."""
        host = ["--hostname", self._host] if self._host else []
        address = f"repos/{name or self.remote.name}/{path}"
        call = shlex.join(["gh", "api", *host, "-X", method, address, "--silent", "--input", "-"])
        # What is printed must be what runs, and the printer breaks up `##[`.
        text = json.dumps(body, separators=(",", ":")).replace("##[", "#\\u0023[")
        return f"printf %s {shlex.quote(text)} | {call}"
