"""The workflows that `init` writes.

A template names a step as `<<name>>` or `<<name argument>>`. That is `templates/steps/name.yml`,
or the file of that name for the way harness is installed (`steps/action`, `steps/pip`).
"""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from harness.setup.install_source import Source

GUARD, MERGED, WEEKLY = (f".github/workflows/harness{end}.yml" for end in ("", "-main", "-weekly"))
REQUIRED_CHECK = "harness"
HEADER = "Written by `harness init`"

_TEMPLATES = Path(__file__).with_name("templates")
# zizmor asks for the newer `$/`, which actionlint and act cannot read yet.
_OWN_ACTION = "./ # zizmor: ignore[self-repository]"
_SLOT = re.compile(r"<<(\w+) ?([^>]*)>>")
_PINS = (
    "actions/cache@55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0",
    "actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1",
    "actions/create-github-app-token@bcd2ba49218906704ab6c1aa796996da409d3eb1 # v3.2.0",
    "actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1",
    "actions/setup-go@b7ad1dad31e06c5925ef5d2fc7ad053ef454303e # v7.0.0",
    "actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0",
    "actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0",
    "actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1",
    "astral-sh/setup-uv@20cfd1bf945f4377ade1205e4dbc17946fc9a30d # v10.0.1",
)


class Tools(NamedTuple):
    """How a workflow installs the repository's own tools."""

    commands: Sequence[str] = ()
    actions: Sequence[tuple[str, str]] = ()  # that run first, each with one input or none


def render_workflow(
    path: str, source: Source, branch: str, tools: Tools | None = None, options: str = ""
) -> str:
    """`path` is GUARD, MERGED or WEEKLY. `options` are for `harness bot`."""
    values = {
        "branch": yaml_string(re.sub(r"[+!]", r"\\\g<0>", branch)),  # a filter is a pattern
        "tools": _tool_steps(tools) if tools else "",
        "options": f" {options}".rstrip(),
    }
    return fill_template(_TEMPLATES / Path(path).name, source, values) + "\n"


def _tool_steps(tools: Tools) -> str:
    lines = []
    for action, setting in tools.actions:
        lines += [f"- uses: {_pinned(action)}", *["  with:", f"    {setting}"] * bool(setting)]
    if tools.commands:
        lines += ["- name: Install this repository's tools", "  run: |"]
        lines += (f"    {line}" for line in "\n".join(tools.commands).split("\n"))
    return "\n".join(lines)


def _pinned(action: str) -> str:
    """`actions/cache/save` has the pin of its repository."""
    [ref] = (
        pin.partition("@")[2]
        for pin in _PINS
        if f"{action}/".startswith(pin.partition("@")[0] + "/")
    )
    return f"{action}@{ref}"


def yaml_string(text: str) -> str:
    return text if re.fullmatch("main|master", text) else json.dumps(text, ensure_ascii=False)


def fill_template(template: Path, source: Source, values: Mapping[str, str]) -> str:
    def slot(found: re.Match[str]) -> str:
        name, argument = found.groups()
        if name == "pin":
            return _pinned(argument)
        if name in known:
            return known[name]
        own = _TEMPLATES / "steps" / ("action" if source.action else "pip") / f"{name}.yml"
        step = own if own.exists() else _TEMPLATES / "steps" / f"{name}.yml"
        return fill_template(step, source, {**values, "argument": argument})

    known = {
        "source": _OWN_ACTION if source.action == "./" else source.action,
        "requirement": yaml_string(source.requirement),
        **values,
    }
    lines: list[str] = []
    for line in template.read_text(encoding="utf-8").splitlines():
        filled = _SLOT.sub(slot, line.lstrip())
        if filled or not line:
            indent = line[: len(line) - len(line.lstrip())]
            lines += ((indent + part).rstrip() for part in filled.split("\n"))
    return "\n".join(lines)
