"""The workflow that audits a fleet on the Actions matrix: plan, one job a shard, merge."""

import shlex
from collections.abc import Sequence
from pathlib import Path

from harness.errors import HarnessError
from harness.fleet.targets import without_credentials
from harness.setup.install_source import Source
from harness.setup.workflows import fill_template

_TEMPLATE = Path(__file__).with_name("templates") / "harness-fleet.yml"


def fleet_workflow(source: Source, repositories: Sequence[str], options: Sequence[str]) -> str:
    """`repositories` and `options` are arguments of `harness fleet`: for the plan, and a shard."""
    for word in (*repositories, *options):
        if "${{" in word or not word.isprintable() or word != without_credentials(word):
            shown = without_credentials(word)
            raise HarnessError(f"'{shown}' has a credential, an expression or a control character.")
    values = {
        "repositories": shlex.join(repositories),
        "options": shlex.join([*options, "--format", "json"]),
    }
    return fill_template(_TEMPLATE, source, values) + "\n"
