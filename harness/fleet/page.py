"""A fleet's result as one HTML page that needs no network."""

import base64
import hashlib
import json
import re
from pathlib import Path

from harness.fleet.results import Result
from harness.fleet.roles import by_role
from harness.fleet.tables import summary
from harness.tools.spec_registry import Specs

_PARTS = Path(__file__).with_name("templates")


def fleet_html(result: Result) -> str:
    """The data goes in as JSON, and the script puts it on the page only ever as text."""
    script, style, page = (
        (_PARTS / f"page.{ending}").read_text("utf-8") for ending in ("js", "css", "html")
    )
    built_in = Specs()
    rows = [row | {"roles": by_role(row, built_in)} for row in result["repositories"]]
    more = {"repositories": rows, "summary": summary(result)[0]}
    data = json.dumps(result | more, separators=(",", ":"))
    values = {
        "script": script,
        "style": style,
        "data": data.replace("<", "\\u003c"),
        "policy": f"default-src 'none'; script-src {_hash(script)}; style-src {_hash(style)}",
    }
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: values[slot[1]], page)


def _hash(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
