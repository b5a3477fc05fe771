"""Whose words count: people with write access, and the bots that the settings list."""

from collections.abc import Iterable
from urllib.parse import quote

from harness.github.client import GitHub, GitHubError
from harness.github.pulls import Person


class Trust:
    def __init__(self, github: GitHub, bots: Iterable[str] = ()) -> None:
        self._github = github
        self._bots = set(map(_bot_name, bots))
        self._writers = {"ghost": False}  # GitHub's stand-in for any deleted account

    def __call__(self, person: Person) -> bool:
        if person.is_bot:
            return _bot_name(person.login) in self._bots
        if person.login not in self._writers:
            self._writers[person.login] = self._permission(person.login) in ("admin", "write")
        return self._writers[person.login]

    def _permission(self, login: str) -> str:
        # A comment's `author_association` will not do: a member may have read access only.
        try:
            return str(self._github.get(f"collaborators/{quote(login)}/permission")["permission"])
        except GitHubError as error:
            if error.status != 404:
                raise
            return "none"


def _bot_name(login: str) -> str:
    return login.strip().lower().removeprefix("@").removesuffix("[bot]")
