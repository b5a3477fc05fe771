"""Instruction files in a tiny repository, and an agent's calls against the hook."""

import io
import json
import sys
from unittest import mock

from tests.rigs.linters import GUARD

SOURCES = {
    "src/shop/__init__.py": "",
    "src/shop/cart.py": "TOTAL = 0\n",
    "tests/test_cart.py": "def test_total(): ...\n",
}


def rules(repo, *words):
    """Each statement, by its place."""
    result = repo.harness("rules", "--format", "json", *words)
    assert result.code == 0, result.err
    return {f"{each['file']}:{each['line']}": each for each in result.json["rules"]}


def stated(repo, text, files=()):
    """What becomes of the last statement of an AGENTS.md."""
    repo.write(SOURCES | GUARD | dict(files)).commit({"AGENTS.md": text.encode()})
    return [each for each in rules(repo).values() if each["file"] == "AGENTS.md"][-1]


def hook(repo, text):
    with mock.patch.object(sys, "stdin", io.StringIO(text)):
        return repo.harness("check", "--hook")


def tool_call(repo, tool, folder="", **given):
    call = {"hook_event_name": "PreToolUse", "tool_name": tool, "tool_input": given}
    return hook(repo, json.dumps({**call, "cwd": str(repo.root / folder)}))


def blocks(repo, command, folder=""):
    result = tool_call(repo, "Bash", folder, command=command)
    assert result.code in (0, 2), result.err
    return result.code == 2
