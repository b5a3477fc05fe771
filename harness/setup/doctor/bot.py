"""What the bot may open, and the credentials that it can do without."""

import shlex

from harness.setup.doctor.model import Finding, fine, missing
from harness.setup.doctor.repository import Repository

KEY = "ANTHROPIC_API_KEY"
APP_ID, APP_KEY = "HARNESS_APP_CLIENT_ID", "HARNESS_APP_PRIVATE_KEY"


def pull_requests(repository: Repository) -> Finding:
    if repository.about.get("has_pull_requests") is False:
        return missing("Pull requests are turned off, under Settings > General > Features.")
    path = "actions/permissions/workflow"
    now = repository.github.get(path)
    if now["can_approve_pull_request_reviews"]:
        return fine("GitHub Actions may open pull requests.")
    if repository.installed.mentions(APP_ID) and app(repository).status == "fine":
        return fine("The bot's App opens them.")
    shared = " An organisation has the same setting, which must be on first."
    kept = {"default_workflow_permissions": now["default_workflow_permissions"]}
    return missing(
        "GitHub Actions may not open pull requests, so the bot offers patches in an issue. "
        f"The one setting also lets a workflow approve them.{shared * repository.in_organisation}",
        repository.gh_api("PUT", path, {**kept, "can_approve_pull_request_reviews": True}),
    )


def issues(repository: Repository) -> Finding:
    if repository.about["has_issues"]:
        return fine("Issues are turned on.")
    return missing(
        "Issues are turned off, so what needs a decision is only in the job summary.",
        shlex.join(["gh", "repo", "edit", repository.gh_name, "--enable-issues"]),
    )


def key(repository: Repository) -> Finding:
    if KEY in repository.secrets:
        return fine(f"The secret {KEY} is set. Whether the key works cannot be seen from here.")
    why = f"The secret {KEY} is not set, so agent steps are skipped."
    return missing(why, repository.gh("secret", "set", KEY))


def app(repository: Repository) -> Finding:
    has_id, has_key = bool(repository.variables.get(APP_ID)), APP_KEY in repository.secrets
    if has_id and has_key:
        return fine(f"The variable {APP_ID} and the secret {APP_KEY} are set.")
    set_key = f"{repository.gh('secret', 'set', APP_KEY)} < private-key.pem"
    if has_id:
        why = f"{APP_ID} is set but the secret {APP_KEY} is not, so the bot's runs fail."
        return missing(why, set_key)._replace(breaks=True)
    return missing(
        "There is no GitHub App, so a person must start the checks of each bot pull request.",
        repository.gh("variable", "set", APP_ID),
        *[set_key] * (not has_key),
    )
