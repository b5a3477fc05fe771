"""What a branch's rulesets and classic protection ask of a change."""

from typing import Any
from urllib.parse import quote

from harness.github.client import GitHub, GitHubError


def required_checks(github: GitHub | None, branch: str) -> frozenset[str] | None:
    """From rulesets and classic protection. None when either cannot be read."""
    if not github:
        return None
    try:
        rules = branch_rules(github, branch)
        if any(rule["type"] == "workflows" for rule in rules):
            return None  # a whole workflow is required, and the rule does not name its jobs
        return ruled_checks(rules) | classic_checks(github, branch)
    except (GitHubError, KeyError, TypeError):
        return None


def ruled_checks(rules: list[dict[str, Any]]) -> frozenset[str]:
    return frozenset(
        check["context"]
        for rule in rules
        if rule["type"] == "required_status_checks"
        for check in rule["parameters"]["required_status_checks"]
    )


def requires_signatures(github: GitHub, branch: str) -> bool | None:
    """None when it cannot be read, as under classic protection with a workflow's token."""
    try:
        if any(rule["type"] == "required_signatures" for rule in branch_rules(github, branch)):
            return True
        return None if classic_protection(github, branch) else False
    except (GitHubError, KeyError, TypeError):
        return None


def branch_rules(github: GitHub, branch: str) -> list[dict[str, Any]]:
    """From the active rulesets. The branch need not exist."""
    try:
        return list(github.each(f"rules/branches/{quote(branch)}"))
    except GitHubError as error:
        if is_beyond_plan(error):
            return []
        raise


def is_beyond_plan(error: GitHubError) -> bool:
    """A private repository on the free plan has no rulesets and no protection."""
    return error.status == 403 and error.reason.startswith("Upgrade to GitHub")


def classic_protection(github: GitHub, branch: str) -> dict[str, Any] | None:
    # branches/{branch}/protection tells more, with a permission that no workflow's token has.
    about = github.get(f"branches/{quote(branch)}")
    if not about["protected"] or about["protection"].get("enabled") is False:
        return None
    return dict(about["protection"])


def classic_checks(github: GitHub, branch: str) -> set[str]:
    if (protection := classic_protection(github, branch)) is None:
        return set()
    checks = protection["required_status_checks"]
    if checks.get("enforcement_level") == "off":
        return set()
    return {*checks["contexts"], *(check["context"] for check in checks.get("checks", ()))}
