"""Read each setting that matters. Nothing is changed."""

from typing import NamedTuple

from harness.errors import HarnessError
from harness.github.client import GitHubError, connect_person, locate, trusted
from harness.repo.tree import Tree
from harness.setup.doctor.installed import Installed
from harness.setup.doctor.model import Finding, Setting, unknown
from harness.setup.doctor.repository import NoToken, Repository
from harness.setup.doctor.settings import SETTINGS


class Examined(NamedTuple):
    setting: Setting
    finding: Finding

    @property
    def required(self) -> bool:
        return not self.setting.optional or self.finding.breaks


class Diagnosis(NamedTuple):
    repository: str
    settings: list[Examined]
    hint: str  # how to learn what is unknown

    @property
    def exit_code(self) -> int:
        found = {each.finding.status for each in self.settings if each.required}
        return 1 if "missing" in found else 2 if "unknown" in found else 0


def diagnose(tree: Tree) -> Diagnosis:
    if not (installed := Installed(tree)):
        raise HarnessError(
            "No workflow here runs harness, so no setting matters. Run `harness init`."
        )
    if not (remote := locate(tree.root)):
        raise HarnessError("This clone has no origin on GitHub, so there are no settings to read.")
    github = connect_person(tree.root)
    try:
        repository = Repository(remote, github, installed)
    except GitHubError as error:
        raise HarnessError(f"Could not read {remote.name} with this token. {error}") from None
    host = "" if trusted(remote) else f"Set GH_HOST={remote.server.partition('://')[2]}. "
    hint = "" if github else f"{host}Run `gh auth login`, or set GH_TOKEN, and run this again."
    needed = (setting for setting in SETTINGS if setting.needed(installed))
    return Diagnosis(remote.name, [Examined(s, _examine(s, repository)) for s in needed], hint)


def _examine(setting: Setting, repository: Repository) -> Finding:
    try:
        return setting.examine(repository)
    except NoToken:
        return unknown("There is no token.")
    except GitHubError as error:
        denied = error.refused and error.status in (403, 404)
        return unknown(f"{str(error).rstrip('.')}.{' It takes the token of an admin.' * denied}")
    except (KeyError, TypeError, AttributeError) as error:
        return unknown(f"GitHub's answer was not understood ({type(error).__name__}: {error}).")
