"""Write this repository's own harness workflows from the templates."""

from pathlib import Path

import yaml

from harness.setup.install_source import Source
from harness.setup.workflows import render_workflows

ROOT = Path(__file__).parents[1]

if __name__ == "__main__":
    guard = yaml.safe_load((ROOT / ".github/workflows/harness.yml").read_text())
    tools = guard["jobs"]["harness"]["steps"][1]["run"].splitlines()
    for path, text in render_workflows(Source(".", "./"), "main", tools).items():
        (ROOT / path).write_text(text)
