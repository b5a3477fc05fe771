"""Write this repository's own harness workflows from the templates."""

from pathlib import Path

from harness.setup.install_source import Source
from harness.setup.workflows import GUARD, MERGED, WEEKLY, render_workflow

ROOT = Path(__file__).parents[1]

if __name__ == "__main__":
    for path in (GUARD, MERGED, WEEKLY):
        (ROOT / path).write_text(render_workflow(path, Source(".", "./"), "main"))
