"""The workflow that audits a fleet on the Actions matrix: plan, one job a shard, merge."""

import shlex
from collections.abc import Sequence
from pathlib import Path

from harness.errors import HarnessError
from harness.fleet.targets import without_credentials
from harness.setup.install_source import Source
from harness.setup.workflows import fill_template, yaml_string

_TEMPLATE = Path(__file__).with_name("templates") / "harness-fleet.yml"
_PINS = {
    "upload": "actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1",
    "download": "actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1",
    "cache": "55cc8345863c7cc4c66a329aec7e433d2d1c52a9 # v6.1.0",
}


def fleet_workflow(source: Source, repositories: Sequence[str], options: Sequence[str]) -> str:
    """`repositories` and `options` are arguments of `harness fleet`: for the plan, and a shard."""
    for word in (*repositories, *options):
        if "${{" in word or not word.isprintable() or word != without_credentials(word):
            shown = without_credentials(word)
            raise HarnessError(f"'{shown}' has a credential, an expression or a control character.")
    values = {
        "requirement": yaml_string(source.requirement),
        "repositories": shlex.join(repositories),
        "options": shlex.join([*options, "--format", "json"]),
    }
    # Never through the action, which cannot send its output to a file.
    return fill_template(_TEMPLATE, "pip", _PINS | values) + "\n"
