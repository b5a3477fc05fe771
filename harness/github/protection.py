"""Which checks must pass before a pull request can be merged."""

from typing import Any
from urllib.parse import quote

from harness.github.client import GitHub, GitHubError


def required_checks(github: GitHub | None, branch: str) -> frozenset[str] | None:
    """From rulesets and classic protection. None when either cannot be read."""
    if not github:
        return None
    try:
        rules = _rules(github, quote(branch))
        if any(rule["type"] == "workflows" for rule in rules):
            return None  # a whole workflow is required, and the rule does not name its jobs
        ruled = frozenset(
            check["context"]
            for rule in rules
            if rule["type"] == "required_status_checks"
            for check in rule["parameters"]["required_status_checks"]
        )
        return ruled | _from_protection(github, quote(branch))
    except (GitHubError, KeyError, TypeError):
        return None


def _rules(github: GitHub, branch: str) -> list[dict[str, Any]]:
    try:
        return list(github.each(f"rules/branches/{branch}"))
    except GitHubError as error:
        if error.status == 403 and error.reason.startswith("Upgrade to GitHub"):
            return []  # this plan has no rulesets
        raise


def _from_protection(github: GitHub, branch: str) -> set[str]:
    # branches/{branch}/protection needs a permission that a workflow's token cannot have.
    about = github.get(f"branches/{branch}")
    if not about["protected"] or about["protection"].get("enabled") is False:
        return set()
    checks = about["protection"]["required_status_checks"]
    if checks.get("enforcement_level") == "off":
        return set()
    return {*checks["contexts"], *(check["context"] for check in checks.get("checks", ()))}
