import ast
import graphlib
import subprocess
import sys
from pathlib import Path

import harness
from tests.support import workflow

AUDIT = """
import sys
from harness.cli import main
code = main(["audit"])
print(code, sorted({"anthropic", "github", "markdown_it", "ruamel.yaml"} & sys.modules.keys()))
"""


def test_the_audit_imports_no_heavy_library(repo):
    rule = "rule: It passes ruff.\nenforcement: deterministic\ntool: ruff-check\n"
    ci = workflow("ruff check .")
    repo.write({".github/workflows/ci.yml": ci, "a.py": "", "constraints/lint.yaml": rule})
    done = subprocess.run([sys.executable, "-c", AUDIT], cwd=repo.root, capture_output=True)
    assert b"1 of 1 constraint enforced." in done.stdout
    assert done.stdout.endswith(b"\n0 []\n"), done.stdout


def test_no_module_imports_itself_through_others():
    root = Path(harness.__file__).parent
    files = {}
    for path in root.rglob("*.py"):
        parts = path.relative_to(root.parent).with_suffix("").parts
        files[".".join(parts).removesuffix(".__init__")] = path
    imports = {name: set() for name in files}
    for name, path in files.items():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                named = (f"{node.module}.{alias.name}" for alias in node.names)
                imports[name] |= {each if each in files else node.module for each in named}
    order = list(graphlib.TopologicalSorter(imports).static_order())  # raises, naming the cycle
    assert order.index("harness.errors") < order.index("harness.cli")
