"""Whether a model can be called, which one, and where runs are kept. Cheap to import."""

import json
import os
from pathlib import Path

from harness.errors import HarnessError
from harness.records.settings import Settings

DEFAULT_MODEL = "claude-sonnet-5-6"
DEFAULT_SMALL_MODEL = "claude-haiku-5-5"


def variable(name: str) -> str:
    """Actions passes a secret that is not set as an empty string."""
    return os.environ.get(name, "").strip()


def no_key() -> str | None:
    """Why no model can be called, or None when there are credentials and the means to use them."""
    if fault := faulty_setup():
        return fault
    if stored_key() or (variable("ANTHROPIC_FEDERATION_RULE_ID") and _has_identity()):
        return None
    if kind := run_without_secrets():
        return f"{kind} pull requests get no secrets, so there is no ANTHROPIC_API_KEY"
    return f"ANTHROPIC_API_KEY is {'empty' if 'ANTHROPIC_API_KEY' in os.environ else 'not set'}"


def faulty_setup() -> str | None:
    """Why no model can be called, although somebody has set one up for this run."""
    if not stored_key():
        if not variable("ANTHROPIC_FEDERATION_RULE_ID"):
            return None
        if not _has_identity():
            lacking = "the job has no identity token (it needs the permission `id-token: write`)"
            return (
                None if run_without_secrets() else f"identity federation is set up, but {lacking}"
            )
        if not variable("ANTHROPIC_ORGANIZATION_ID"):
            return "identity federation needs ANTHROPIC_ORGANIZATION_ID, which is not set"
    from importlib.util import find_spec

    if not (find_spec("anthropic") and find_spec("pydantic")):
        return "the model's SDK is not installed beside harness (run `pip install anthropic` there)"
    return None


def stored_key() -> str | None:
    """The name of the variable that holds one. It wins over identity federation."""
    return next(filter(variable, ("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN")), None)


def given_identity() -> str:
    """The file that holds an identity token that the workflow fetched itself, or that token."""
    return variable("ANTHROPIC_IDENTITY_TOKEN_FILE") or variable("ANTHROPIC_IDENTITY_TOKEN")


def runner_offers_identity() -> bool:
    return all(map(variable, ("ACTIONS_ID_TOKEN_REQUEST_URL", "ACTIONS_ID_TOKEN_REQUEST_TOKEN")))


def _has_identity() -> bool:
    return runner_offers_identity() or bool(given_identity())


def run_without_secrets() -> str | None:
    """Which kind of pull request this is, when it is one that GitHub keeps secrets from."""
    try:
        pull = json.loads(Path(variable("GITHUB_EVENT_PATH")).read_bytes())["pull_request"]
        # The head repository is null once a fork is deleted.
        if (pull["head"]["repo"] or {}).get("full_name") != pull["base"]["repo"]["full_name"]:
            return "fork"
        people = (variable("GITHUB_ACTOR"), (pull.get("user") or {}).get("login"))
    except (AttributeError, KeyError, TypeError, OSError, ValueError):
        return None
    return "Dependabot" if "dependabot[bot]" in people else None


def model_name(settings: Settings, *, small: bool = False) -> str:
    main = variable("HARNESS_MODEL") or settings.model.strip() or DEFAULT_MODEL
    if not small:
        return main
    # Another endpoint may not know our small model.
    usual = main if variable("ANTHROPIC_BASE_URL") else DEFAULT_SMALL_MODEL
    return settings.small_model.strip() or usual


def store(path: Path, data: object) -> bool:
    """Write JSON whole or not at all. A full or read-only disk must not fail a review."""
    from harness.repo.write import replace_file

    try:
        replace_file(path.parent, path.name, json.dumps(data))
    except HarnessError:
        return False
    return True
