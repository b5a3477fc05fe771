"""HTTP: tokens, permissions, pagination, injected faults and the request log."""

import base64
import json
import re
import traceback
from http.server import BaseHTTPRequestHandler
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from tests.rigs.github import contract
from tests.rigs.github.base import Call, Page, Redirect, Refusal, Token

API = "/api/v3"
JSON = {"Content-Type": "application/json"}
DROP = 0  # as the status of a fault: close the connection with no answer


class Request(NamedTuple):
    method: str
    operation: str
    path: str
    body: Any


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def answer(self):
        self.hub = self.server.hub
        self.address = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        try:
            with self.hub.lock:
                self.hub.last_body = body
                status, headers, content = self.route(body)
        except Refusal as refusal:
            status, headers = refusal.status, JSON | refusal.headers
            content = json.dumps(refusal.body).encode()
        except Exception:
            self.hub.breaches.append(f"{self.command} {self.path}: {traceback.format_exc()}")
            status, headers, content = 500, {}, b""
        if status == DROP:
            return
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(content)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_PATCH = do_PUT = do_DELETE = answer

    def route(self, body):
        path = self.address.path
        if path.startswith("/archives/"):
            return 200, {}, self.hub.actions.archives[int(path.rpartition("/")[2])]
        if path == "/api/graphql":
            return self.graphql(json.loads(body))
        if path.startswith(API):
            return self.rest(path.removeprefix(API), json.loads(body) if body else None)
        return self.git(body)

    def token(self):
        scheme, _, secret = self.headers.get("Authorization", "").partition(" ")
        if scheme.lower() == "basic":
            secret = base64.b64decode(secret).decode().partition(":")[2]
        if not secret and not self.hub.repository.private:
            return Token("", {"contents": "read"})
        if secret not in self.hub.tokens:
            raise Refusal(401, "Bad credentials", headers={"WWW-Authenticate": "Basic"})
        return self.hub.tokens[secret]

    def git(self, body):
        prefix = "/".join(self.address.path.split("/")[:3])
        if prefix.removesuffix(".git") != f"/{self.hub.name}":
            raise Refusal(404, "Not Found")
        token, pushing = self.token(), "git-receive-pack" in self.path
        if not token.allows("contents:write" if pushing else "contents:read"):
            status = 403 if token.login else 401
            raise Refusal(status, "Permission denied", headers={"WWW-Authenticate": "Basic"})
        path = self.address.path.removeprefix(prefix)
        commands = body.partition(b"0000PACK")[0] if pushing else b""
        branches = map(bytes.decode, re.findall(rb"[0-9a-f]{40} refs/heads/([^\0\s]+)", commands))
        rules = {name: self.hub.repository.push_rules(name, token.login) for name in branches}
        request = (self.command, path, self.address.query, self.headers, body, token, rules)
        name = "git/push" if pushing and self.command == "POST" else "git/read"
        return self.hub.with_faults(name, lambda: self.hub.remote.serve(*request))

    def graphql(self, body):
        assert "".join(body["query"].split()).endswith("{viewer{login}}"), "an unknown query"
        self.hub.requests.append(Request("POST", "graphql/viewer", self.path, body))
        viewer = json.dumps({"data": {"viewer": {"login": self.token().login}}}).encode()
        return self.hub.with_faults("graphql/viewer", lambda: (200, JSON, viewer))

    def rest(self, path, body):
        operation, arguments = contract.match(self.command, path)
        assert operation, "the fake does not serve this; add it, then run cut_description.py"
        self.hub.requests.append(Request(self.command, operation.id, self.path, body))
        query = dict(parse_qsl(self.address.query))
        faults = operation.request_faults(query, body)
        assert not faults, f"the request breaks GitHub's description: {faults}"
        call = Call(self.token(), arguments, query, body)
        return self.hub.with_faults(operation.id, lambda: self.perform(operation, call))

    def perform(self, operation, call):
        handler, headers = self.hub.handlers[operation.id], dict(JSON)
        known = (self.hub.name, *self.hub.repository.others)
        if "repo" in call.path and f"{call.path['owner']}/{call.path['repo']}" not in known:
            raise Refusal(404, "Not Found")
        if operation.id.startswith("pulls/") and not self.hub.repository.has_pull_requests:
            raise Refusal(404, "Not Found")
        if not call.token.allows(handler.need):
            raise Refusal(403, "Resource not accessible by integration")
        value = handler(call)
        if isinstance(value, Redirect):
            return 302, {"Location": value.location}, b""
        if handler.status == 204:
            assert "204" in operation.details["responses"], "GitHub's answer has a body"
            return 204, {}, b""
        if isinstance(value, Page):
            value = self.paginate(value, call.query, headers)
        value, faults = operation.response(handler.status, value)
        assert not faults, f"the response breaks GitHub's description: {faults}"
        return handler.status, headers, json.dumps(value).encode()

    def paginate(self, listing, query, headers):
        size = min(int(query.get("per_page", 30)), self.hub.max_page)
        page, last = int(query.get("page", 1)), -(-len(listing.items) // size)
        if page < last:
            here = self.hub.url + self.address.path
            headers["Link"] = ", ".join(
                f'<{here}?{urlencode({**query, "page": n})}>; rel="{rel}"'
                for rel, n in (("next", page + 1), ("last", last))
            )
        items = listing.items[(page - 1) * size : page * size]
        return {"total_count": len(listing.items), listing.key: items} if listing.key else items
