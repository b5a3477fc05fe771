"""A scripted Messages API on loopback, which rejects what the real one rejects.

    with ModelServer() as model:            # or the `model` fixture below
        model.script(call("read", path="a.py"), answer(findings=[]))
        ...                                 # run the product with model.environment

A reply is a text, a block, a list of those, a Turn, a Fault, or a function from the Request to one
of them. `script` replies are used in order; then `otherwise` serves every request. The small model
is scripted apart, by `small`, and so is the test of the connection, by `probe`.

With `model.federation` in place of the key, it is also the runner that hands out identity tokens
and the endpoint that exchanges them, each only once.
"""

import hashlib
import itertools
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qs, quote

import pytest

KEY = "scripted-model-key-0001"
RULE, RUNNER_TOKEN = "fdrl_scripted", "scripted-runner-token-0001"
AUDIENCE = "https://api.anthropic.com"
_ALLOWED = {"model", "max_tokens", "messages", "system", "tools", "tool_choice", "cache_control"}
_ALLOWED |= {"output_config", "metadata", "stop_sequences"}


class Turn(NamedTuple):
    content: object
    stop_reason: str


class Fault(NamedTuple):
    status: int
    message: str = "scripted fault"
    retry_after: str = "0"
    body: bytes | None = None  # sent in place of an error object
    hang: bool = False  # no reply until the server stops


def call(name, /, **arguments):
    return {"type": "tool_use", "name": name, "input": arguments}


def answer(**fields):
    return call("answer", **fields)


def _blocks(message):
    content = message["content"]
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


class Request:
    def __init__(self, body):
        self.body = body
        self.messages = body["messages"]
        self.system = "".join(b["text"] for b in _blocks({"content": body.get("system", [])}))
        self.tools = [tool["name"] for tool in body.get("tools", [])]
        self.task = _blocks(self.messages[0])[0].get("text", "")
        last = _blocks(self.messages[-1])
        self.results = [block for block in last if block["type"] == "tool_result"]
        self.last = "\n".join(str(block.get("text") or block.get("content")) for block in last)

    @property
    def is_small(self):
        return "context is full" in self.system or self.task.startswith("<command>")


def _small(request):
    return answer(reads=[], writes=[]) if request.tools else "Notes on the work so far."


class ModelServer:
    def __init__(self):
        self.requests = []  # those that were accepted, less the small model's
        self.small_requests = []
        self.rejected = []  # why each bad request was refused
        self.otherwise = Fault(400, "the script has run out")
        self.small = _small
        self.probe, self.probes = Turn("Yes", "max_tokens"), 0
        self.identities = {}  # each identity token handed out, and whether it is still unused
        self.access_tokens = []  # one for each exchange
        self.token_seconds = 600
        self.runner_fault = self.exchange_fault = None
        self.window = None  # tokens; a longer prompt is refused
        self._script = []
        self._signed = {}
        self._paused = set()  # turns that may be sent back to be continued
        self._ids = itertools.count(1)
        self._lock = threading.Lock()
        self._stopping = threading.Event()

    def script(self, *replies):
        self._script += replies

    def __enter__(self):
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.model = self
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        self.url = f"http://127.0.0.1:{self._http.server_port}"
        self.environment = {"ANTHROPIC_BASE_URL": self.url, "ANTHROPIC_API_KEY": KEY}
        self.federation = {
            "ANTHROPIC_API_KEY": "",
            "ANTHROPIC_FEDERATION_RULE_ID": RULE,
            "ANTHROPIC_ORGANIZATION_ID": "00000000-0000-0000-0000-000000000001",
            "ACTIONS_ID_TOKEN_REQUEST_URL": f"{self.url}/identity?api-version=2.0",
            "ACTIONS_ID_TOKEN_REQUEST_TOKEN": RUNNER_TOKEN,
        }
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self._http.shutdown()
        self._http.server_close()

    def identity(self, audience=AUDIENCE):
        token = f"identity-{next(self._ids)}-for-{quote(audience, safe='')}"
        self.identities[token] = True
        return token

    def exchange(self, body):
        token = body["assertion"]
        with self._lock:
            unused, self.identities[token] = self.identities.get(token), False
        if self.exchange_fault:
            return self.exchange_fault
        if (
            not unused
            or body["federation_rule_id"] != RULE
            or quote(AUDIENCE, safe="") not in token
        ):
            return Fault(401, f"{token} was used before, or does not match the rule")
        self.access_tokens.append(f"access-token-{next(self._ids)}")
        return {"access_token": self.access_tokens[-1], "expires_in": self.token_seconds}

    def respond(self, body, credential):
        if credential not in (KEY, *self.access_tokens):
            return Fault(401, "invalid x-api-key")
        if problem := _shape_problem(body) or _pair_problem(body) or self._history_problem(body):
            self.rejected.append(problem)
            return Fault(400, problem)
        tokens = len(json.dumps(body)) // 4
        if self.window and tokens > self.window:
            return Fault(400, f"prompt is too long: {tokens} tokens > {self.window} maximum")
        request = Request(body)
        with self._lock:
            if "test of the connection" in request.system:
                self.probes, reply = self.probes + 1, self.probe
            elif request.is_small:
                self.small_requests.append(request)
                reply = self.small
            else:
                self.requests.append(request)
                reply = self._script.pop(0) if self._script else self.otherwise
        reply = reply(request) if callable(reply) else reply
        if isinstance(reply, Fault):
            if reply.hang:
                self._stopping.wait(30)
            return reply
        return self._message(body, reply, tokens)

    def _message(self, body, reply, tokens):
        content, stop_reason = reply if isinstance(reply, Turn) else (reply, None)
        signature = f"signature-{next(self._ids)}"
        blocks = [{"type": "thinking", "thinking": "", "signature": signature}]
        for part in content if isinstance(content, list) else [content]:
            text = isinstance(part, str)
            identity = {"id": f"toolu_{next(self._ids)}"}
            blocks.append({"type": "text", "text": part} if text else identity | part)
        self._signed[signature] = _history(body, len(body["messages"]))
        if stop_reason == "pause_turn":
            self._paused.add(signature)
        calls = any(block["type"] == "tool_use" for block in blocks)
        cached = tokens // 2 if "cache_control" in body and len(body["messages"]) > 1 else 0
        return {
            "id": f"msg_{next(self._ids)}",
            "type": "message",
            "role": "assistant",
            "model": body["model"],
            "content": blocks,
            "stop_reason": stop_reason or ("tool_use" if calls else "end_turn"),
            "usage": {
                "input_tokens": tokens - cached,
                "output_tokens": len(json.dumps(blocks)) // 4,
                "cache_read_input_tokens": cached,
                "cache_creation_input_tokens": None,
            },
        }

    def _history_problem(self, body):
        """As in the real API, a thinking block's signature binds all that came before it."""
        turns = [i for i, message in enumerate(body["messages"]) if message["role"] == "assistant"]
        last = body["messages"][-1]
        if last["role"] != "user" and _blocks(last)[0].get("signature") not in self._paused:
            return "messages: prefill is not supported for this model"
        for index in turns:
            signature = _blocks(body["messages"][index])[0].get("signature")
            if signature not in self._signed:
                return f"messages.{index}: the thinking block is missing or was changed"
            if index == turns[-1] and self._signed[signature] != _history(body, index):
                return f"messages.{index}: the history before this turn was edited"
        return None


def _history(body, count):
    parts = [body.get("system"), body.get("tools"), body["messages"][:count]]
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def _shape_problem(body):
    if extra := body.keys() - _ALLOWED:
        return f"{min(extra)}: not supported for this model"
    if not (body.get("model") and body.get("max_tokens") and body.get("messages")):
        return "model, max_tokens and messages are required"
    if body.get("tool_choice", {}).get("type") in ("any", "tool"):
        return "tool_choice: forced tool use is not supported for this model"
    names = [tool["name"] for tool in body.get("tools", [])]
    if len(set(names)) < len(names) or not all(re.fullmatch(r"[\w-]{1,64}", n) for n in names):
        return "tools: names must be valid and unique"
    if any(tool["input_schema"].get("type") != "object" for tool in body.get("tools", [])):
        return "tools: input_schema must be an object"
    if body["messages"][0]["role"] != "user":
        return "messages: the user must speak first"
    for index, message in enumerate(body["messages"]):
        blocks = _blocks(message)
        if not blocks or any(b["type"] == "text" and not b["text"].strip() for b in blocks):
            return f"messages.{index}: content must not be empty"
    return None


def _pair_problem(body):
    waiting = []
    for index, message in enumerate(body["messages"]):
        blocks = _blocks(message)
        results = [block["tool_use_id"] for block in blocks if block["type"] == "tool_result"]
        if sorted(results) != sorted(waiting):
            return f"messages.{index}: each tool_use needs one tool_result in the next message"
        if any(block["type"] != "tool_result" for block in blocks[: len(results)]):
            return f"messages.{index}: tool_result blocks must come first"
        waiting = [block["id"] for block in blocks if block["type"] == "tool_use"]
    return None


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        model = self.server.model
        if self.headers.get("Authorization") != f"Bearer {RUNNER_TOKEN}":
            self._reply(Fault(401, "not this job's token"))
        else:
            [audience] = parse_qs(self.path.partition("?")[2])["audience"]
            self._reply(model.runner_fault or {"value": model.identity(audience)})

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        bearer = self.headers.get("Authorization", "").removeprefix("Bearer ")
        if self.path.partition("?")[0] == "/v1/messages":
            reply = self.server.model.respond(body, bearer or self.headers.get("x-api-key"))
        elif self.path == "/v1/oauth/token":
            reply = self.server.model.exchange(body)
        else:
            reply = Fault(404, "not found")
        self._reply(reply)

    def _reply(self, reply):
        if not isinstance(reply, Fault):
            self._send(200, json.dumps(reply).encode())
        elif not reply.hang:
            error = {"type": "error", "error": {"type": "error", "message": reply.message}}
            self._send(reply.status, reply.body or json.dumps(error).encode(), reply.retry_after)

    def _send(self, status, data, retry_after=None):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        if retry_after:
            self.send_header("retry-after", retry_after)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


@pytest.fixture
def model(monkeypatch, tmp_path, no_outside_settings):
    """A running server that the product is pointed at. A request that it rejects fails the test."""
    with ModelServer() as server:
        server.state = tmp_path / "state"
        for name, value in {**server.environment, "HARNESS_CACHE_DIR": server.state}.items():
            monkeypatch.setenv(name, str(value))
        yield server
    assert server.rejected == []
