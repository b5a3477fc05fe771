"""The settings that keep a pull request from getting round the guard."""

from typing import Any
from urllib.parse import quote

from harness.formats.globs import path_selector
from harness.github.client import GitHubError
from harness.github.protection import (
    branch_rules,
    classic_checks,
    classic_protection,
    is_beyond_plan,
    ruled_checks,
)
from harness.records.constraint_files import FOLDER
from harness.records.constraint_writer import constraint_path
from harness.records.settings import SETTINGS_FILE
from harness.repo.tree import Tree
from harness.report.pull_request import WEAKEN_LABEL
from harness.setup.doctor.installed import Installed
from harness.setup.doctor.model import Finding, fine, missing, unknown
from harness.setup.doctor.repository import Repository
from harness.setup.offers.ci import guard_calls
from harness.setup.workflows import GUARD
from harness.tools.base import COMPUTED

_OWNED = {  # each folder, with a file that stands for it
    ".github": GUARD,
    FOLDER: constraint_path("rule"),
    ".harness": SETTINGS_FILE,
}
_CODEOWNERS = (".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS")  # GitHub reads the first
_REVIEW = {
    "require_code_owner_review": True,
    "required_approving_review_count": 0,
    "dismiss_stale_reviews_on_push": True,  # or a push after the review could edit anything
    "require_last_push_approval": False,
    "required_review_thread_resolution": False,
}


def required_check(repository: Repository) -> Finding:
    github, branch, name = repository.github, repository.branch, repository.installed.check
    rules = branch_rules(github, branch)
    required = ruled_checks(rules) | classic_checks(github, branch)
    if any(route.required() for route in guard_calls(repository.installed.tree, required)):
        return fine(f"A pull request into `{branch}` cannot be merged while `{name}` fails.")
    if any(rule["type"] == "workflows" for rule in rules):
        return unknown("A ruleset requires a whole workflow, which may or may not be the guard.")
    why = f"A pull request into `{branch}` can be merged while `{name}` fails."
    if COMPUTED in name:
        return missing(f"{why} That job's name is computed, so require it in the settings.")
    parameters = {
        "required_status_checks": [{"context": name}],
        "strict_required_status_checks_policy": False,
    }
    rule = {"type": "required_status_checks", "parameters": parameters}
    return _add_rule(
        repository,
        f"{why} Require it only once its workflow is on that branch.",
        f"Require {name}",
        rule,
    )


def owner_review(repository: Repository) -> Finding:
    github, branch = repository.github, repository.branch
    rules = (rule.get("parameters") or {} for rule in branch_rules(github, branch))
    required = any(rule.get("require_code_owner_review") for rule in rules)
    if not required and classic_protection(github, branch):
        reviews = github.get(f"branches/{quote(branch)}/protection")
        required = reviews.get("required_pull_request_reviews", {}).get(
            "require_code_owner_reviews"
        )
    if required:
        return fine(f"`{branch}` requires a review from code owners.")
    why = "A pull request can edit the workflow that judges it with no code owner's review."
    rule = {"type": "pull_request", "parameters": _REVIEW}
    return _add_rule(repository, why, "Require code owners", rule)


def _add_rule(repository: Repository, why: str, name: str, rule: dict[str, Any]) -> Finding:
    """In a ruleset of its own. Rulesets add up, so it can take nothing away."""
    try:
        repository.github.get(f"rules/branches/{quote(repository.branch)}")
    except GitHubError as error:
        if not is_beyond_plan(error):
            raise
        return missing(f"{why} GitHub's free plan cannot protect a private repository's branches.")
    ruleset = {
        "name": name[:100],
        "target": "branch",
        "enforcement": "active",
        "conditions": {"ref_name": {"include": ["~DEFAULT_BRANCH"], "exclude": []}},
        "rules": [rule],
    }
    effect = "This adds a ruleset, under which the branch takes no direct push:"
    return missing(f"{why} {effect}", repository.gh_api("POST", "rulesets", ruleset))


def code_owners(repository: Repository) -> Finding:
    path, lines = _owner_lines(repository.installed.tree)
    if advice := _lines_to_add(repository.installed.tree):
        return missing(f"Some of harness's files have no owner. With your team's name, {advice}.")
    try:
        errors = repository.github.get("codeowners/errors")["errors"]
    except GitHubError as error:
        if error.status != 404:
            raise
        return missing(f"{path} is not on `{repository.branch}` yet.")
    for fault in errors:
        if (line := _rule_in(fault.get("source") or "")) in lines.values():
            return missing(f"GitHub rejects the line `{line}` of {path}: {fault['kind']}.")
    return fine(f"{path} names owners for {', '.join(f'`/{folder}/`' for folder in _OWNED)}.")


def owners_advice(installed: Installed) -> str:
    lines = _lines_to_add(installed.tree)
    return f"Require a review from code owners{lines and f', and {lines}'}."


def _lines_to_add(tree: Tree) -> str:
    path, lines = _owner_lines(tree)
    wanted = ", ".join(f"`/{folder}/ @OWNER`" for folder in _OWNED if folder not in lines)
    return wanted and f"add to {path}: {wanted}"


def _owner_lines(tree: Tree) -> tuple[str, dict[str, str]]:
    """The file, and the line that gives each folder its owners.

    The last line that matches decides, and one with no owner takes ownership away.
    """
    path = next((path for path in _CODEOWNERS if path in tree), _CODEOWNERS[0])
    lines = list(filter(None, map(_rule_in, tree.text(path).split("\n"))))
    rules = path_selector(line.split()[0] if " " in line else f"!{line}" for line in lines)
    found = {folder: rules.match(file) for folder, file in _OWNED.items()}
    return path, {folder: lines[index] for folder, index in found.items() if index is not None}


def _rule_in(line: str) -> str:
    return " ".join(line.partition("#")[0].split())


def label(repository: Repository) -> Finding:
    try:
        repository.github.get(f"labels/{quote(WEAKEN_LABEL)}")
    except GitHubError as error:
        if error.status != 404:
            raise
        about = ("--description", "Approves a change that weakens a constraint")
        return missing(
            f"There is no label `{WEAKEN_LABEL}` with which to approve a weakening.",
            repository.gh("label", "create", WEAKEN_LABEL, *about),
        )
    return fine(f"`{WEAKEN_LABEL}` exists.")
