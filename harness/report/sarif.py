"""SARIF 2.1.0, as GitHub code scanning reads it."""

import os
from collections.abc import Iterable
from typing import Any, NamedTuple
from urllib.parse import quote

from harness import __version__
from harness.errors import Place

MAX_RESULTS = 25_000  # GitHub refuses a run with more
_LEVELS = {"failure": "error", "notice": "note"}


class SarifResult(NamedTuple):
    rule: str
    level: str  # error (or failure), warning, note (or notice)
    message: str
    place: Place
    help: str = ""  # about the rule, not this one result


def sarif(results: Iterable[SarifResult], problems: Iterable[str] = ()) -> dict[str, Any]:
    """`problems` are reasons why the results may not be complete."""
    everything, notes = list(results), list(problems)
    kept = everything[:MAX_RESULTS]
    if len(kept) < len(everything):
        notes.append(f"Only the first {MAX_RESULTS:,} of {len(everything):,} results are listed.")
    helps: dict[str, str] = {}
    for result in kept:
        helps[result.rule] = helps.get(result.rule) or result.help
    rules = [_rule(name, text) for name, text in helps.items()]
    run: dict[str, Any] = {
        "tool": {"driver": {"name": "harness", "version": __version__, "rules": rules}},
        "results": [_result(result) for result in kept],
    }
    if notes:
        told = [{"level": "warning", "message": _message(note)} for note in notes]
        run["invocations"] = [{"executionSuccessful": True, "toolExecutionNotifications": told}]
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return {"$schema": schema, "version": "2.1.0", "runs": [run]}


def _rule(name: str, text: str) -> dict[str, Any]:
    rule = {"id": name, "shortDescription": {"text": name}}
    return {**rule, "help": {"text": text}} if text else rule


def _result(result: SarifResult) -> dict[str, Any]:
    location = {
        "artifactLocation": {"uri": quote(os.fsencode(result.place.file))},
        "region": {"startLine": max(result.place.line, 1)},
    }
    return {
        "ruleId": result.rule,
        "level": _LEVELS.get(result.level, result.level),
        "message": _message(result.message),
        "locations": [{"physicalLocation": location}],
    }


def _message(text: str) -> dict[str, str]:
    """In a SARIF message `[text](target)` is a link, unless its brackets are escaped."""
    return {"text": text.replace("[", "\\[").replace("]", "\\]") if "](" in text else text}
