"""Which GitHub repository a clone belongs to, told with no network."""

import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from harness.repo.command import ask_git

_SCP = re.compile(r"(?:[^/]*@)?([\w.-]{2,}):(?!//)(.+)")
_NAME = re.compile(r"/*([\w.-]+/[\w.-]+?)(?:\.git)?/*", re.ASCII)
_HOST = re.compile(r"[a-z0-9][a-z0-9._-]*")
# github.com under another name: its own, or the alias that an SSH config gives a second account.
_DOT_COM = re.compile(r"(www\.|ssh\.)?github\.com([-_][\w-]+)?|[\w-]*github[\w-]*")
# An Enterprise Server can have any name, so the other forges are the ones that are listed.
_OTHER_FORGE = re.compile(
    r"(^|[.-])(gitlab|bitbucket|gitea|gitee|forgejo|codeberg|salsa|sourceforge|launchpad)([.-]|$)"
    r"|(^|\.)(sr\.ht|azure\.com|visualstudio\.com|googlesource\.com|huggingface\.co)$"
)


class Remote(NamedTuple):
    server: str  # https://github.com
    name: str  # owner/repository

    @property
    def url(self) -> str:
        return f"{self.server}/{self.name}"

    @property
    def api(self) -> str:
        scheme, _, host = self.server.partition("://")
        if host == "github.com" or host.endswith(".ghe.com"):
            return f"{scheme}://api.{host}"
        return f"{self.server}/api/v3"


def parse_remote(url: str) -> Remote | None:
    """None for a local path or another forge. Credentials in the address are dropped."""
    url = url.strip().removeprefix("git+")
    if "://" not in url and (scp := _SCP.fullmatch(url)):
        url = f"ssh://{scp[1]}/{scp[2]}"
    try:
        parts = urlsplit(url)
        host, port = parts.hostname or "", parts.port
    except ValueError:
        return None
    name = _NAME.fullmatch(parts.path)
    if not name or not _HOST.fullmatch(host) or parts.scheme not in ("http", "https", "ssh", "git"):
        return None
    if _DOT_COM.fullmatch(host):
        return Remote("https://github.com", name[1])
    if "." not in host or _OTHER_FORGE.search(host):
        return None
    if parts.scheme in ("ssh", "git"):  # that port is not the web server's
        return Remote(f"https://{host}", name[1])
    return Remote(f"{parts.scheme}://{host}{f':{port}' if port else ''}", name[1])


def find_remote(root: Path, name: str = "origin") -> Remote | None:
    """As it is written, or else as `insteadOf` expands it."""
    written = ask_git(root, "config", "--get", f"remote.{name}.url")
    if not written:
        return None
    return parse_remote(written) or parse_remote(ask_git(root, "remote", "get-url", name) or "")


def home_remote(root: Path) -> Remote | None:
    """Where pull requests go. In a fork's clone that is not `origin`.

    It is the one that `gh repo set-default` chose, else `upstream`, else `origin`.
    """
    chosen = ask_git(root, "config", "--get-regexp", r"^remote\..*\.gh-resolved$") or ""
    names = (*re.findall(r"(?m)^remote\.(.*)\.gh-resolved base$", chosen), "upstream", "origin")
    return next(filter(None, (find_remote(root, name) for name in names)), None)
