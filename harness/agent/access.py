"""Whether a model can be called, which one, and where runs are kept. Cheap to import."""

import json
import os
from pathlib import Path

from harness.errors import HarnessError
from harness.records.settings import Settings
from harness.repo.write import replace_file

DEFAULT_MODEL = "claude-sonnet-5-6"
DEFAULT_SMALL_MODEL = "claude-haiku-5-5"


def variable(name: str) -> str:
    """Actions passes a secret that is not set as an empty string."""
    return os.environ.get(name, "").strip()


def no_key() -> str | None:
    """Why no model can be called, or None when there are credentials."""
    identity = variable("ANTHROPIC_IDENTITY_TOKEN") or variable("ANTHROPIC_IDENTITY_TOKEN_FILE")
    federated = identity and variable("ANTHROPIC_FEDERATION_RULE_ID")
    if variable("ANTHROPIC_API_KEY") or variable("ANTHROPIC_AUTH_TOKEN") or federated:
        return None
    if kind := run_without_secrets():
        return f"{kind} pull requests get no secrets, so there is no ANTHROPIC_API_KEY"
    return f"ANTHROPIC_API_KEY is {'empty' if 'ANTHROPIC_API_KEY' in os.environ else 'not set'}"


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
    try:
        replace_file(path.parent, path.name, json.dumps(data))
    except HarnessError:
        return False
    return True
