"""Whether the bot can push to its branches."""

from itertools import count
from typing import Any
from urllib.parse import quote

from harness.github.client import GitHubError
from harness.github.protection import branch_rules, classic_protection
from harness.publish.bot.model import is_bot_branch
from harness.publish.causes import BOT_PATTERNS, BRANCH_PREFIX, clashes
from harness.report.badge_links import DATA_BRANCH
from harness.setup.doctor.bot import APP_ID
from harness.setup.doctor.installed import Installed
from harness.setup.doctor.model import Finding, fine, gravest, missing, unknown
from harness.setup.doctor.repository import Repository

_TOPICS = {  # the branches of each command that opens pull requests
    "reflect": "reflections/rolling",
    "propose": "propose/example",
    "gc": "gc/fixes",
    "digest": "agents/rolling",
    "tune": "tune/example",
}
_HARMLESS = {"required_signatures", "required_linear_history", "copilot_code_review"}
# The data branch only grows. A pull request's branch is replaced, and deleted in the end.
_GROWING = {"deletion", "non_fast_forward"}


def _branches(installed: Installed) -> list[str]:
    topics = (topic for command, topic in _TOPICS.items() if command in installed.commands)
    return [DATA_BRANCH, *(BRANCH_PREFIX + topic for topic in topics)]


def _existing(repository: Repository) -> list[str]:
    """The branches that start as the bot's do."""
    refs = repository.github.get(f"git/matching-refs/heads/{BRANCH_PREFIX.rstrip('/')}")
    return [each["ref"].removeprefix("refs/heads/") for each in refs]


def branch_names(repository: Repository) -> Finding:
    existing, ours = _existing(repository), _branches(repository.installed)
    if not (names := [name for name in existing if any(clashes(name, own) for own in ours)]):
        return fine("No other branch has a name that keeps the bot from making its own.")
    commands = []
    for name in names:
        stem = f"{name.replace('/', '-')}-old"
        free = next(new for n in count(1) if (new := f"{stem}{n if n > 1 else ''}") not in existing)
        commands.append(
            repository.gh_api("POST", f"branches/{quote(name)}/rename", {"new_name": free})
        )
    return missing(
        f"Git cannot keep the bot's branches beside {', '.join(f'`{name}`' for name in names)}. "
        "Renaming a branch closes an open pull request that comes from it.",
        *commands,
    )


def bot_branches(repository: Repository) -> Finding:
    found = [_ruleset(repository, key, types) for key, types in _covering(repository).items()]
    if all(each.status == "fine" for each in found):
        return _classic(repository) or fine("No rule refuses the bot's pushes.")
    return gravest(found)


def _covering(repository: Repository) -> dict[int, set[str]]:
    """The types of rule that could refuse the bot, by the id of their ruleset."""
    found: dict[int, set[str]] = {}
    for branch in _branches(repository.installed):
        harmless = _HARMLESS | _GROWING if branch == DATA_BRANCH else _HARMLESS
        for rule in branch_rules(repository.github, branch):
            if rule["type"] not in harmless:
                found.setdefault(rule["ruleset_id"], set()).add(rule["type"])
    return found


def _ruleset(repository: Repository, key: int, types: set[str]) -> Finding:
    ruleset = repository.github.get(f"rulesets/{key}")
    why = f"The ruleset `{ruleset['name']}` covers the bot's branches ({', '.join(sorted(types))})."
    bypasses = _app_bypasses(repository, ruleset)
    if bypasses:
        return fine(f"{why} The bot's App may bypass it.")
    if bypasses is None:
        return unknown(f"{why} This token cannot see whether the bot's App may bypass it.")
    if all(kind.endswith("_pattern") or "file" in kind for kind in types):
        return unknown(f"{why} Whether it refuses a push depends on what is pushed.")
    if ruleset.get("source_type") != "Repository":
        patterns = " and ".join(f"`{pattern}`" for pattern in BOT_PATTERNS)
        return missing(f"{why} It is {ruleset['source']}'s: ask an owner to exclude {patterns}.")
    names = ruleset["conditions"]["ref_name"]
    excluded = dict.fromkeys([*names["exclude"], *(f"refs/heads/{p}" for p in BOT_PATTERNS)])
    conditions = {**ruleset["conditions"], "ref_name": {**names, "exclude": list(excluded)}}
    return missing(
        f"{why} This excludes them, and changes nothing else in it:",
        repository.gh_api("PUT", f"rulesets/{key}", {"conditions": conditions}),
    )


def _app_bypasses(repository: Repository, ruleset: dict[str, Any]) -> bool | None:
    """The default token can bypass no ruleset. Only an admin is shown who can."""
    apps = {
        actor["actor_id"]
        for actor in ruleset.get("bypass_actors", ())
        if actor["actor_type"] == "Integration" and actor.get("bypass_mode") != "pull_request"
    }
    if ("bypass_actors" in ruleset and not apps) or not repository.installed.mentions(APP_ID):
        return False
    try:
        if not (client := repository.variables.get(APP_ID)):
            return False
        organisation = repository.github.beside(repository.owner, "orgs")
        for app in organisation.each("installations", "installations") if apps else ():
            if client in (app.get("client_id"), str(app["app_id"])):
                return app["app_id"] in apps
    except GitHubError as error:
        if not error.refused:
            raise
    return None


def _classic(repository: Repository) -> Finding | None:
    """A classic rule shows only on a branch that exists."""
    github, existing = repository.github, _existing(repository)
    pulls = [name for name in existing if is_bot_branch(name)]
    samples = [DATA_BRANCH] * (DATA_BRANCH in existing) + pulls[:1]
    for name in samples:
        if classic_protection(github, name) and _refuses(repository, name):
            return missing(
                f"A branch protection rule covers `{name}`. Narrow its pattern under "
                "Settings > Branches."
            )
    if DATA_BRANCH not in existing and classic_protection(github, repository.branch):
        return unknown(
            f"Whether a branch protection rule covers `{DATA_BRANCH}` shows only once that branch "
            "exists. Run this again after the next merge."
        )
    return None


def _refuses(repository: Repository, branch: str) -> bool:
    rule = repository.github.get(f"branches/{quote(branch)}/protection")
    enabled = {
        name for name, part in rule.items() if isinstance(part, dict) and part.get("enabled")
    }
    return bool(
        rule.get("required_pull_request_reviews")
        or rule.get("required_status_checks", {}).get("contexts")
        or rule.get("restrictions")
        or "lock_branch" in enabled
        or (branch != DATA_BRANCH and "allow_force_pushes" not in enabled)
    )
