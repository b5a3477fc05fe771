"""Which checks must pass before a pull request can be merged."""

from urllib.parse import quote

from harness.github.client import GitHub, GitHubError


def required_checks(github: GitHub | None, branch: str) -> frozenset[str] | None:
    """From rulesets and classic protection. None when either cannot be read."""
    if not github:
        return None
    try:
        ruled = _from_rulesets(github, quote(branch))
        classic = None if ruled is None else _from_protection(github, quote(branch))
    except (GitHubError, KeyError, TypeError):
        return None
    return None if ruled is None or classic is None else frozenset(ruled | classic)


def _from_rulesets(github: GitHub, branch: str) -> set[str] | None:
    try:
        rules = list(github.each(f"rules/branches/{branch}"))
    except GitHubError as error:
        if error.status == 403 and error.reason.startswith("Upgrade to GitHub"):
            return set()  # this plan has no rulesets
        raise
    if any(rule["type"] == "workflows" for rule in rules):
        return None  # a whole workflow is required, and the rule does not name its jobs
    return {
        check["context"]
        for rule in rules
        if rule["type"] == "required_status_checks"
        for check in rule["parameters"]["required_status_checks"]
    }


def _from_protection(github: GitHub, branch: str) -> set[str]:
    # branches/{branch}/protection needs a permission that a workflow's token cannot have.
    about = github.get(f"branches/{branch}")
    if not about["protected"] or about["protection"].get("enabled") is False:
        return set()
    checks = about["protection"]["required_status_checks"]
    if checks.get("enforcement_level") == "off":
        return set()
    return {*checks["contexts"], *(check["context"] for check in checks.get("checks", ()))}
