"""Made-up repositories of a chosen size."""

import subprocess
from pathlib import Path

from measuring import git

WORKFLOW = """\
on: pull_request
jobs:
  check:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        python: ["3.11", "3.12", "3.13"]
    steps:
      - uses: actions/checkout@v7
      - run: pip install ruff mypy pytest
      - run: make lint AREA={area}
      - run: |
          set -o pipefail
          mypy src/{area} | tee mypy.log
      - run: pytest tests/{area}
"""
SETTINGS = """\
[tool.ruff.lint]
select = ["E", "F", "T20", "S"]
per-file-ignores = {"tests/**" = ["S101"]}

[tool.mypy]
strict = true
"""
CHECKS = ("tool: ruff-check\nrules: [T201]", "tool: ruff-check\nrules: [S113]", "tool: mypy")


def generate(root: Path, files: int, workflows: int) -> Path:
    """Each workflow checks one area, which has three constraints and its share of the files."""
    texts = {"pyproject.toml": SETTINGS, "Makefile": "lint:\n\truff check src/$(AREA)\n"}
    for n in range(workflows):
        area = f"area{n}"
        texts[f".github/workflows/{area}.yml"] = WORKFLOW.format(area=area)
        for k, check in enumerate(CHECKS):
            head = f"rule: Rule {k} holds.\nenforcement: deterministic\npaths: [src/{area}/]"
            texts[f"constraints/{area}-{k}.yaml"] = f"{head}\n{check}\n"
    for n in range(files):
        top, name = ("tests", f"test_{n}") if n % 7 == 0 else ("src", f"module_{n}")
        path = f"{top}/area{n % workflows}/part{n // workflows // 25}/{name}.py"
        texts[path] = f"import os\n\nVALUE_{n} = os.sep\n"
    return committed(root, texts)


def committed(root: Path, texts: dict[str, str]) -> Path:
    for path, text in texts.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text)
    subprocess.run(["git", "init", "--quiet", "--initial-branch=main", root], check=True)
    git(root, "add", "--all")
    git(root, "commit", "--quiet", "--message", "generated")
    return root
