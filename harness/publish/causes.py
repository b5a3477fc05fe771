"""Tell from GitHub's answer which setting refused a write, and what a person can change."""

import re
from pathlib import Path

from harness.github.client import GitHub, GitHubError
from harness.github.transport import remote_git
from harness.publish.refusals import Refused
from harness.repo.command import GitError
from harness.report.badge_links import DATA_BRANCH
from harness.text.escape import code

BRANCH_PREFIX = "harness/"
# In a ruleset, `**` crosses a slash only when another slash follows it.
BOT_PATTERNS = (DATA_BRANCH, f"{BRANCH_PREFIX}**/*")
EXCLUDE = "exclude `{}` and `{}` from it, or let the bot's App bypass it".format(*BOT_PATTERNS)

RULESET = f"A ruleset covers the bot's branches. Under **Settings > Rules**, {EXCLUDE}."
UNSIGNED = (
    "A rule requires signed commits, and GitHub did not sign this one. It signs for the default "
    f"token and for an App's: use one of those, or else edit the ruleset and {EXCLUDE}."
)
CLASSIC = (
    "A branch protection rule covers the bot's branches. Under **Settings > Branches**, narrow its "
    f"pattern so that it matches neither `{DATA_BRANCH}` nor a branch under `{BRANCH_PREFIX}`."
)
SECRET = (
    "Push protection found a secret in the bot's commit. Remove it from the text that the bot "
    "quotes, or allow it under **Security > Secret scanning**."
)
PUSH_RULE = (
    "A push ruleset or a hook on the server refuses the bot's commit. Relax it, or let the bot's "
    "GitHub App bypass it."
)
WORKFLOWS = (
    "This token may not edit workflows. Apply the patch, or give the workflow the token of an App "
    "that has the permission **Workflows: write**."
)
NO_PULLS = (
    "GitHub Actions may not open pull requests. Turn on **Settings > Actions > General > Allow "
    "GitHub Actions to create and approve pull requests**, or give the workflow an App's token."
)
PULLS_OFF = "Pull requests are turned off. Turn them on under **Settings > General > Features**."
NO_ISSUES = "Issues are turned off. Turn them on under **Settings > General > Features**."

_PUSHES = (  # the first that matches
    (r"refusing to allow .*workflow", WORKFLOWS),
    (r"PUSH PROTECTION|cannot contain secrets", SECRET),
    (r"(?i)- file (path|size|extension)", PUSH_RULE),
    (r"GH013|rule violations", RULESET),
    (r"GH006|protected branch", CLASSIC),
    (r"hook declined", PUSH_RULE),
)


def _needs(permission: str) -> str:
    return f"The token may not write this. Give the job the permission `{permission}: write`."


def push_refusal(root: Path, branch: str, error: GitError) -> Refused | None:
    """None for a fault that may pass, such as a race or a server error."""
    said = str(error)
    if "returned error: 403" in said:
        return Refused(_needs("contents"))
    if "[remote rejected]" not in said:
        return None
    rules = re.findall(r"(?m)remote: (?:- |error: (?=Commits must))(.*?)\s*$", said)
    if rules and all("verified signatures" in rule for rule in rules):
        return Refused(UNSIGNED)
    if setting := next((each for sign, each in _PUSHES if re.search(sign, said)), None):
        own_words = re.findall(r"(?m)remote: +(\S.*?)\s*$", said) if setting == PUSH_RULE else ()
        return Refused(setting, " ".join(rules or own_words)[:300])
    heads = remote_git(root, "ls-remote", "--heads", "origin").decode(errors="replace")
    for other in re.findall(r"\trefs/heads/(.+)", heads):
        if clashes(other, branch):
            return Refused(
                f"Git cannot keep the bot's branches beside a branch named {code(other)}. "
                "Rename that branch."
            )
    return None


def clashes(one: str, other: str) -> bool:
    """Git keeps a branch as a file, so its name cannot be a folder of other branches too."""
    return one.startswith(f"{other}/") or other.startswith(f"{one}/")


def api_refusal(github: GitHub, kind: str, error: GitHubError) -> Refused | None:
    """For a write to "pulls" or "issues"."""
    if error.status == 410 and kind == "issues" and "disabled" in error.reason:
        return Refused(NO_ISSUES)
    if error.status == 404 and kind == "pulls" and github.pulls_turned_off:
        return Refused(PULLS_OFF)
    if error.status != 403 or not error.refused:
        return None
    if "not permitted to create" in error.reason:
        return Refused(NO_PULLS)
    return Refused(_needs("pull-requests" if kind == "pulls" else kind), error.reason)
