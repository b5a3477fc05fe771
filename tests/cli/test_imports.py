import subprocess
import sys

from tests.support import workflow

AUDIT = """
import sys
from harness.cli import main
code = main(["audit"])
print(code, sorted({"anthropic", "github"} & sys.modules.keys()))
"""


def test_the_audit_imports_neither_sdk(repo):
    rule = "rule: It passes ruff.\nenforcement: deterministic\ntool: ruff-check\n"
    ci = workflow("ruff check .")
    repo.write({".github/workflows/ci.yml": ci, "a.py": "", "constraints/lint.yaml": rule})
    done = subprocess.run([sys.executable, "-c", AUDIT], cwd=repo.root, capture_output=True)
    assert done.stdout.endswith(b"1 of 1 constraint enforced.\n0 []\n"), done.stdout
