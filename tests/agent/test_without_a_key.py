"""The action installs the model's SDK only where there is a key, and the guard no pydantic."""

import subprocess
import sys

SCRIPT = """
import sys
from importlib import import_module
from harness.cli import COMMANDS, main

def run(*commands):
    codes = [main(command.split()) for command in commands]
    print("loaded", codes, sorted({"anthropic", "pydantic"} & sys.modules.keys()))

run("pr", "check", "audit --agent", "audit --base main")
for name in COMMANDS:
    import_module(f"harness.cli.{name}")
run("badges", "gc", "rules", "propose", "digest", "tune", "init --yes", "fix anything")
"""


def test_no_command_imports_what_only_the_agents_need(repo):
    kind = "rule: Errors say what to do next.\nenforcement: agent\n"
    repo.commit({"constraints/kind.yaml": kind, "AGENTS.md": "- Be kind to the reader.\n"})
    repo.write({"app.py": "raise ValueError('bad')\n"})
    done = subprocess.run([sys.executable, "-c", SCRIPT], cwd=repo.root, capture_output=True)
    assert [line for line in done.stdout.decode().splitlines() if line.startswith("loaded")] == [
        "loaded [0, 0, 1, 0] []",
        "loaded [0, 0, 0, 0, 0, 0, 0, 2] ['pydantic']",
    ], done.stderr
