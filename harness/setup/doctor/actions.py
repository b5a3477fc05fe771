"""The settings without which a workflow does not start."""

import re
from fnmatch import fnmatchcase
from typing import Any

from harness.github.client import GitHubError
from harness.github.remote import Remote
from harness.setup.doctor.model import Finding, fine, gravest, missing, unknown
from harness.setup.doctor.repository import Repository

_GITHUBS = ("actions/", "github/")
_NESTED = "actions/*"  # harness's own action uses several of these
_UNSEEN = "This token cannot see `{}`. It is private, or it does not exist."
_PAGE = "Settings > Actions > General"


def allowed_actions(repository: Repository) -> Finding:
    policy = repository.github.get("actions/permissions")
    if not policy["enabled"]:
        command = repository.gh_api("PUT", "actions/permissions", {"enabled": True})
        return missing("GitHub Actions is turned off.", command)
    used = repository.installed.actions
    loose = [each for each in used if not re.search("@[0-9a-f]{40}$", each)]
    if policy.get("sha_pinning_required") and loose:
        return missing(f"Each action must be pinned to a full commit, unlike {_listed(loose)}.")
    outside = [each for each in used if not each.lower().startswith(f"{repository.owner.lower()}/")]
    outside += [_NESTED] * any(not each.startswith(_GITHUBS) for each in used)
    if policy["allowed_actions"] == "all" or not outside:
        return fine("Actions is on, and allows the actions that the workflows use.")
    if policy["allowed_actions"] == "local_only":
        return missing(f"Only your own actions may run. Under {_PAGE}, allow {_listed(outside)}.")
    return _selected(repository, outside)


def _selected(repository: Repository, used: list[str]) -> Finding:
    path = "actions/permissions/selected-actions"
    allowed = repository.github.get(path)
    patterns = allowed.get("patterns_allowed") or []

    def matches(action: str, sign: str) -> bool:
        own = (p.removeprefix(sign).lower() for p in patterns if p.startswith("!") == bool(sign))
        return any(fnmatchcase(action.lower(), pattern) for pattern in own)

    if blocked := [each for each in used if matches(each, "!")]:
        return missing(f"The list under {_PAGE} blocks {_listed(blocked)}.")
    free = _GITHUBS if allowed.get("github_owned_allowed") else ()
    if not (rest := [e for e in used if not e.startswith(free) and not matches(e, "")]):
        return fine("Actions is on, and its list allows the actions that the workflows use.")
    one_by_one = any(pattern.startswith("actions/") for pattern in patterns)
    if rest == [_NESTED] and one_by_one:
        return unknown(
            "GitHub's actions are allowed one by one. Compare with harness's action.yml."
        )
    if allowed.get("verified_allowed") and not any(each.startswith(_GITHUBS) for each in rest):
        return unknown(f"Verified creators are allowed, and {_listed(rest)} may not be from one.")
    added = dict.fromkeys(re.sub("@.*", "@*", each) for each in rest)
    kept = {name: value for name, value in allowed.items() if name.endswith("_allowed")}
    return missing(
        f"The list of allowed actions lacks {_listed(rest)}. This keeps it, and adds them:",
        repository.gh_api("PUT", path, {**kept, "patterns_allowed": [*patterns, *added]}),
    )


def _listed(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def action_repositories(used: list[str]) -> list[str]:
    """Those that may be private."""
    names = (
        "/".join(e.partition("@")[0].split("/")[:2]) for e in used if not e.startswith(_GITHUBS)
    )
    return list(dict.fromkeys(names))


def action_access(repository: Repository) -> Finding:
    names = action_repositories(repository.installed.actions)
    found = [_access(repository, name) for name in names]
    return gravest([*found, *(_for_pip(repository, each) for each in repository.installed.sources)])


def _for_pip(repository: Repository, source: Remote) -> Finding:
    if source.server != repository.remote.server:
        return unknown(f"pip installs harness from {source.url}, which is on another server.")
    if not (about := _about(repository, source.name)):
        return unknown(_UNSEEN.format(source.name))
    if not about["private"]:
        return fine(f"`{source.name}` is public, so pip can install it.")
    return missing(
        f"`{source.name}` is private, and the job's token reads only this repository. Use it as an "
        "action, or give pip a token that can read it."
    )


def _about(repository: Repository, name: str) -> dict[str, Any] | None:
    try:
        return dict(repository.github.beside(name).get(""))
    except GitHubError as error:
        if error.status != 404:
            raise
        return None


def _access(repository: Repository, name: str) -> Finding:
    if not (about := _about(repository, name)):
        return unknown(_UNSEEN.format(name))
    if not about["private"] or name.lower() == repository.remote.name.lower():
        return fine(f"`{name}` can be read by this repository's workflows.")
    if not repository.about["private"]:
        return missing(f"`{name}` is not public, so no public repository can use it as an action.")
    level = repository.github.beside(name).get("actions/permissions/access")["access_level"]
    same_owner = about["owner"]["login"].lower() == repository.owner.lower()
    if same_owner and level != "none":
        return fine(f"`{name}` is private, and shared with its owner's private repositories.")
    if level == "enterprise":
        return unknown(f"`{name}` is shared in its enterprise, which may not be this repository's.")
    if not same_owner:
        return missing(f"`{name}` is private and has another owner. Copy it to {repository.owner}.")
    shared = {"access_level": "organization" if repository.in_organisation else "user"}
    return missing(
        f"`{name}` is private and not shared. This lets its owner's private repositories use it:",
        repository.gh_api("PUT", "actions/permissions/access", shared, name),
    )


def workflows(repository: Repository) -> Finding:
    listing = repository.github.each("actions/workflows", "workflows")
    states = {each["path"]: each["state"] for each in listing}
    faults, commands = [], []
    for path in repository.installed.workflows:
        state, file = states.get(path, "deleted"), path.rpartition("/")[2]
        if state == "deleted":
            faults.append(f"{file} is not on GitHub yet. Merge it into `{repository.branch}`.")
        elif state != "active":
            idle = " after 60 days with no activity" * (state == "disabled_inactivity")
            faults.append(f"{file} was disabled{idle}.")
            commands.append(repository.gh("workflow", "enable", file))
    return missing(" ".join(faults), *commands) if faults else fine("Each of them is enabled.")
