"""Sign in with no stored key: the job's identity token is exchanged for a short-lived one.

An identity token can be exchanged only once, so each exchange asks the runner for a new one.
"""

import json
from collections.abc import Callable
from functools import cache
from http.client import HTTPException
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

import anthropic
from anthropic.lib.credentials import AccessToken, WorkloadIdentityCredentials
from anthropic.lib.credentials import WorkloadIdentityError as ExchangeError

from harness.agent.access import given_identity, runner_offers_identity, variable
from harness.text.secrets import redact

AUDIENCE = "https://api.anthropic.com"
RUNNER_SECONDS = 30


@cache
def shared_client(base_url: str) -> anthropic.Anthropic:
    """One for the whole process. It keeps its token, and exchanges again when that expires."""
    return anthropic.Anthropic(
        credentials=lambda *, force_refresh=False: _sign_in(base_url),
        base_url=base_url,
        max_retries=0,
    )


def _sign_in(base_url: str) -> AccessToken:
    if runner_offers_identity():
        try:
            return _exchange(base_url, _from_runner)
        except ExchangeError:
            # The federation rule may be for the token that the workflow fetched itself.
            if not given_identity():
                raise
    return _exchange(base_url, _from_workflow)


def _exchange(base_url: str, source: Callable[[], str]) -> AccessToken:
    identity = source()
    with WorkloadIdentityCredentials(
        identity_token_provider=lambda: identity,
        federation_rule_id=variable("ANTHROPIC_FEDERATION_RULE_ID"),
        organization_id=variable("ANTHROPIC_ORGANIZATION_ID"),
        service_account_id=variable("ANTHROPIC_SERVICE_ACCOUNT_ID") or None,
        workspace_id=variable("ANTHROPIC_WORKSPACE_ID") or None,
    ) as credentials:
        credentials.bind_base_url(base_url)
        try:
            return credentials()
        except ExchangeError as error:
            # The answer may repeat the token, and the SDK logs a refresh that fails.
            text = redact(str(error), [identity], guess=False)
            raise ExchangeError(text, status_code=error.status_code) from None


def _from_runner() -> str:
    address = variable("ACTIONS_ID_TOKEN_REQUEST_URL")
    address += f"{'&' if '?' in address else '?'}audience={quote(AUDIENCE, safe='')}"
    try:
        request = Request(address)
        bearer = f"Bearer {variable('ACTIONS_ID_TOKEN_REQUEST_TOKEN')}"
        request.add_unredirected_header("Authorization", bearer)
        with urlopen(request, timeout=RUNNER_SECONDS) as answer:
            return str(json.load(answer)["value"])
    except (OSError, HTTPException, ValueError, KeyError, TypeError) as error:
        # Only its kind is shown: the text of a bad header's error would hold the token.
        status = error.code if isinstance(error, HTTPError) else None
        cause = f"the runner gave no identity token: {status or type(error).__name__}"
        raise ExchangeError(cause, status_code=status) from None


def _from_workflow() -> str:
    path = variable("ANTHROPIC_IDENTITY_TOKEN_FILE")
    try:
        return Path(path).read_text("utf-8", "replace").strip() if path else given_identity()
    except OSError as error:
        cause = f"ANTHROPIC_IDENTITY_TOKEN_FILE ({path}) cannot be read: {error.strerror}"
        raise ExchangeError(cause, status_code=400) from None
