"""Audit a small project whose CI is green, although most of its checks are dead."""

import subprocess
import sys
import tempfile
from pathlib import Path

from harness.cli import main

PROJECT = {
    ".github/workflows/ci.yml": """\
on: pull_request
jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: make lint
      - run: mypy src | tee mypy.log
      - run: pytest
""",
    "Makefile": "lint:\n\truff check src\n",
    "ruff.toml": '[lint]\nselect = ["T201"]\nper-file-ignores = {"src/billing/*" = ["T201"]}\n',
    "src/cart.py": "ITEMS: list[str] = []\n",
    "src/orders.py": "ORDERS: list[str] = []\n",
    "src/billing/invoice.py": "print('charged')\n",
    "tests/test_cart.py": "def test_empty():\n    assert not []\n",
    "constraints/no-print.yaml": """\
rule: Library code must not call print().
enforcement: deterministic
paths: [src/]
tool: ruff-check
rules: [T201]
""",
    "constraints/types.yaml": """\
rule: The source type-checks.
enforcement: deterministic
tool: mypy
""",
}


def demo() -> int:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["git", "init", "--quiet", folder], check=True)
        for name, text in PROJECT.items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        # The audit exits 1 on drift, which is what the demo is there to show.
        return int(main(["audit", "-C", folder]) != 1)


if __name__ == "__main__":
    sys.exit(demo())
