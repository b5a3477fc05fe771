"""The repositories of a GitHub organisation."""

import os
import re

from harness.errors import HarnessError
from harness.github.client import GitHub, GitHubError, token
from harness.github.remote import Remote


def home_server() -> str:
    """The one server that the token is for."""
    host = os.environ.get("GH_HOST") or "github.com"
    return (os.environ.get("GITHUB_SERVER_URL") or f"https://{host}").rstrip("/")


def repository_urls(name: str, *, archived: bool = False, forks: bool = False) -> list[str]:
    """Those that the token can see. It costs one request for each 100."""
    server = home_server()
    login = name.strip().removeprefix(f"{server}/").strip("@/")
    if not re.fullmatch(r"\w[\w-]*", login, re.ASCII):
        raise HarnessError(f"'{name}' is not the name of an organisation on {server}.")
    # Oldest first, so that a repository which is made or renamed meanwhile shifts no page.
    listing = GitHub(Remote(server, login), "orgs").each("repos", sort="created", direction="asc")
    try:
        return [
            f"{server}/{each['full_name']}.git"
            for each in listing
            if (archived or not each.get("archived")) and (forks or not each.get("fork"))
        ]
    except GitHubError as error:
        hint = " Is it an organisation, and not a user?" * (error.status == 404)
        hint += " Set GITHUB_TOKEN." * (error.rate_limited and not token())
        reason = str(error).rstrip(".")
        raise HarnessError(f"Could not list {login}'s repositories. {reason}.{hint}") from None
