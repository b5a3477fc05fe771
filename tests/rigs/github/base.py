"""What each area of the fake GitHub is made from."""

from typing import Any, NamedTuple

BOT = "github-actions[bot]"
MAX_BODY = 65_536


class Token(NamedTuple):
    login: str
    permissions: dict  # as under `permissions:` in a workflow

    def allows(self, need):
        """`need` is like 'contents:write'; any one of several, split by spaces, will do."""
        wanted = [each.split(":") for each in need.split()]
        return not wanted or any(self.permissions.get(s) in (level, "write") for s, level in wanted)


class Call(NamedTuple):
    token: Token
    path: dict
    query: dict
    body: Any


class Page(NamedTuple):
    """A listing for the server to paginate. With `key`, it is wrapped beside a total count."""

    items: list
    key: str = ""


class Redirect(NamedTuple):
    location: str


class Refusal(Exception):
    def __init__(self, status, message, detail=None, headers=None):
        self.status = status
        self.headers = headers or {}
        self.body = {"message": message, "status": str(status)}
        if detail:
            self.body["errors"] = [{"code": "custom", "message": detail}]


class Area:
    """Methods marked `serves` answer the API. The others are what a person does on the site."""

    def __init__(self, hub):
        self.hub = hub


def serves(operation, need="", status=200):
    def mark(method):
        method.operation, method.need, method.status = operation, need, status
        return method

    return mark


def find(table, key):
    try:
        return table[int(key) if str(key).isdigit() else key]
    except KeyError:
        raise Refusal(404, "Not Found") from None


def sized(body):
    if len(body or "") > MAX_BODY:
        raise Refusal(422, "Validation Failed", "Body is too long (maximum is 65536 characters)")
    return body


def ordered(items, query, direction):
    """Apply `since`, `sort` and `direction`, given the listing's default direction."""
    field = "updated_at" if query.get("sort") == "updated" else "created_at"
    kept = [item for item in items if item["updated_at"] >= query.get("since", "")]
    newest_first = query.get("direction", direction) == "desc"
    return sorted(kept, key=lambda item: (item[field], item["id"]), reverse=newest_first)
