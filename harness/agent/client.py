"""The Messages API. Only this module and `federation` import `anthropic`."""

import json
import re
import threading
import time
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from harness.agent.access import stored_key, variable
from harness.agent.budget import Meter
from harness.agent.outcome import TRANSIENT, Refused, Status, Stop, Usage
from harness.formats.documents import as_dict
from harness.text.secrets import redact

if TYPE_CHECKING:
    import anthropic

Json = dict[str, Any]

ATTEMPTS = 3
LONGEST_CALL = 300.0
LONGEST_WAIT = 60.0
_CACHED = {"type": "ephemeral"}
_TOO_LONG = re.compile(r"too long|context (size|length|window|limit)|ContextWindowExceeded", re.I)
# A spent account is mostly a 400, which only its words tell from a bad request.
_SPENT = {
    400: re.compile(r"credit|billing|usage limit|has been disabled|budget has been exceeded", re.I),
    429: re.compile(r"reached your .{0,40}usage limit", re.I),
}
_USAGE = ("input", "output", "cache_read_input", "cache_creation_input")
_BLOCK_FIELDS = {"text": ("text",), "tool_use": ("id", "name")}


class Reply(NamedTuple):
    blocks: list[Json]  # exactly as sent, so that thinking goes back unchanged
    stop_reason: str
    usage: Usage

    @property
    def calls(self) -> list[Json]:
        return [block for block in self.blocks if block["type"] == "tool_use"]

    @property
    def text(self) -> str:
        return "\n".join(block["text"] for block in self.blocks if block["type"] == "text")


class Client:
    def __init__(self) -> None:
        self._sdk: anthropic.Anthropic | None = None
        self._lock = threading.Lock()
        # A model that failed every attempt is not asked again for each later batch.
        self._down: dict[str, Stop] = {}

    @staticmethod
    def load() -> None:
        """The SDK takes seconds to import, which is no part of a run's latency."""
        import_module("anthropic")

    def close(self) -> None:
        if self._sdk:
            self._sdk.close()

    def send(self, request: Json, meter: Meter) -> Reply:
        """One reply. Any fault is raised as Stop.

        We retry, not the SDK, which waits for as long as `retry-after` says.
        """
        attempt = 0
        while not (down := self._down.get(request["model"])):
            attempt += 1
            meter.check_time()
            try:
                return _reply(self._post(request, min(LONGEST_CALL, meter.seconds_left)))
            except Stop:
                raise
            except Exception as error:  # the SDK also raises TypeError, ValueError and others
                stop, wait = _fault(error), _wait(error, attempt)
            patient = attempt < ATTEMPTS and wait < min(LONGEST_WAIT, meter.seconds_left)
            if stop.status in TRANSIENT and patient:
                time.sleep(wait)
                continue
            if stop.status in (*TRANSIENT, "unauthorized"):
                self._down[request["model"]] = stop
            raise stop
        raise Stop(down.status, down.reason)

    def _post(self, request: Json, seconds: float) -> bytes:
        # One breakpoint serves every run of this agent; the other moves with the conversation.
        system = [{"type": "text", "text": request["system"], "cache_control": _CACHED}]
        body: Json = {**request, "system": system, "cache_control": _CACHED}
        create = self._connect().messages.with_raw_response.create
        return create(**body, timeout=seconds).http_response.content

    def _connect(self) -> "anthropic.Anthropic":
        # The SDK would take an empty variable for an address.
        base_url = variable("ANTHROPIC_BASE_URL") or "https://api.anthropic.com"
        with self._lock:
            if not stored_key():
                from harness.agent.federation import shared_client

                return shared_client(base_url)
            if self._sdk is None:
                import anthropic

                key = variable("ANTHROPIC_API_KEY")
                self._sdk = anthropic.Anthropic(
                    api_key=key or None,
                    auth_token=None if key else variable("ANTHROPIC_AUTH_TOKEN") or None,
                    base_url=base_url,
                    max_retries=0,
                )
            return self._sdk


def _reply(body: bytes) -> Reply:
    try:
        data = as_dict(json.loads(body))
        # A lone surrogate is valid JSON, but could not be sent back.
        blocks = json.loads(
            json.dumps(data["content"], ensure_ascii=False).encode(errors="replace")
        )
    except (KeyError, ValueError, RecursionError):
        blocks = None
    if not isinstance(blocks, list) or not all(map(_well_formed, blocks)):
        raise Stop("malformed", "the endpoint's reply is not a Messages API message")
    counts = (as_dict(data.get("usage")).get(f"{name}_tokens") for name in _USAGE)
    usage = Usage(*(count if isinstance(count, int) and count > 0 else 0 for count in counts))
    # The API sends empty text blocks, and refuses to take them back.
    kept = [block for block in blocks if block["type"] != "text" or block["text"].strip()]
    return Reply(kept, str(data.get("stop_reason")), usage)


def _well_formed(block: object) -> bool:
    fields = as_dict(block)
    names = ("type", *_BLOCK_FIELDS.get(str(fields.get("type")), ()))
    return all(isinstance(fields.get(name), str) for name in names)


def _fault(error: Exception) -> Stop:
    import anthropic
    from anthropic.lib.credentials import WorkloadIdentityError

    if isinstance(error, WorkloadIdentityError):
        reason = f"identity federation failed ({redact(str(error))[:400]})"
        passing = error.status_code not in range(400, 500) or error.status_code in (408, 429)
        return Stop("unreachable", reason) if passing else Refused("unauthorized", reason)
    if isinstance(error, anthropic.APITimeoutError):
        return Stop("timeout", f"the call to the model timed out (at most {LONGEST_CALL:g} s)")
    if isinstance(error, anthropic.APIConnectionError):
        hint = "; check ANTHROPIC_BASE_URL" if variable("ANTHROPIC_BASE_URL") else ""
        return Stop("unreachable", f"the model's endpoint could not be reached{hint}")
    if not isinstance(error, anthropic.APIStatusError):
        return Stop("api-error", f"the call could not be made: {redact(str(error))[:200]}")
    code = error.status_code
    detail = as_dict(as_dict(error.body).get("error")).get("message") or error.message
    said = f"({code}: {redact(str(detail))[:200].rstrip('.')})"
    if code == 402 or (code in _SPENT and _SPENT[code].search(str(detail))):
        return Refused("unauthorized", f"the API account has no credit or allowance left {said}")
    if code in (401, 403):
        credential = stored_key() or "the job's federated identity"
        return Refused("unauthorized", f"the API refused {credential} {said}")
    if code == 404:
        return Refused("api-error", f"the API does not know the model, which may be retired {said}")
    status: Status
    if code == 429:
        status, cause = "rate-limited", "the API's rate limit was reached"
    elif code in (408, 504):
        status, cause = "timeout", "the call to the model timed out"
    elif code >= 500:
        status, cause = "overloaded", "the API is overloaded or down"
    elif code == 413 or _TOO_LONG.search(str(detail)):
        status, cause = "too-long", "the prompt is too long for the model; lower context_tokens"
    else:
        status, cause = "api-error", "the API refused the request"
    return Stop(status, f"{cause} {said}")


def _wait(error: Exception, attempt: int) -> float:
    headers = getattr(getattr(error, "response", None), "headers", {})
    try:
        return max(0.0, float(headers["retry-after"]))
    except (KeyError, ValueError):
        return 0.5 * attempt**2
