"""The workflows that `init` writes.

A template names a step as `<<name>>` or `<<name argument>>`. That is `templates/steps/name.yml`,
or the file of that name for the way harness is installed (`steps/action`, `steps/pip`).
A new workflow is a new template and an entry in WORKFLOWS. A new weekly command is one line,
`<<bot COMMAND>>`; it runs even when an earlier step has failed. After any edit here, run
`python scripts/own_workflows.py` to write this repository's copies.
"""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from harness.setup.install_source import Source

WORKFLOWS = ("harness.yml", "harness-main.yml", "harness-weekly.yml")
REQUIRED_CHECK = "harness"

_TEMPLATES = Path(__file__).with_name("templates")
# zizmor asks for the newer `$/`, which actionlint and act cannot read yet.
_OWN_ACTION = "./ # zizmor: ignore[self-repository]"
_SLOT = re.compile(r"<<(\w+) ?([^>]*)>>")


def render_workflows(source: Source, branch: str, tools: Sequence[str] = ()) -> dict[str, str]:
    """Each workflow's path and text. `tools` are the commands that install the repository's."""
    values = {
        "source": _OWN_ACTION if source.action == "./" else source.action,
        "requirement": yaml_string(source.requirement),
        "branch": yaml_string(re.sub(r"[+!]", r"\\\g<0>", branch)),  # a filter is a pattern
        "commands": "\n".join(tools) or 'echo "Nothing to install."',
    }
    way = "action" if source.action else "pip"
    return {
        f".github/workflows/{name}": fill_template(_TEMPLATES / name, way, values) + "\n"
        for name in WORKFLOWS
    }


def yaml_string(text: str) -> str:
    return text if re.fullmatch("main|master", text) else json.dumps(text, ensure_ascii=False)


def fill_template(template: Path, way: str, values: Mapping[str, str]) -> str:
    def slot(found: re.Match[str]) -> str:
        name, argument = found.groups()
        if name in values:
            return values[name]
        own = _TEMPLATES / "steps" / way / f"{name}.yml"
        step = own if own.exists() else _TEMPLATES / "steps" / f"{name}.yml"
        return fill_template(step, way, {**values, "argument": argument})

    lines: list[str] = []
    for line in template.read_text(encoding="utf-8").splitlines():
        filled = _SLOT.sub(slot, line.lstrip())
        if filled or not line:
            indent = line[: len(line) - len(line.lstrip())]
            lines += ((indent + part).rstrip() for part in filled.split("\n"))
    return "\n".join(lines)
