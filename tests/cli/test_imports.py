import ast
import graphlib
import re
import subprocess
import sys
from importlib.metadata import packages_distributions
from pathlib import Path

import harness
from tests.support import workflow

AUDIT = """
import sys
from harness.cli import main
code = main(["audit"])
print(code, sorted({"anthropic", "github", "markdown_it", "ruamel.yaml"} & sys.modules.keys()))
"""
NOT_IN_THE_GUARD = {
    # Only with a key.
    ("harness.audit.auditor", "harness.audit.auditor_agent"),
    ("harness.check.enforcer", "harness.agent.session"),
    ("harness.check.enforcer", "harness.check.enforcer.reviewer"),
    # Only to write a file.
    *(("harness.formats.remedy", f"harness.formats.edit.{n}") for n in ("commands", "values")),
    *(("harness.gc.dismissals", f"harness.formats.{n}") for n in ("house_style", "yaml_writer")),
    ("harness.records.gc_rules", "harness.formats.yaml_writer"),
}


def test_the_audit_imports_no_heavy_library(repo):
    rule = "rule: It passes ruff.\nenforcement: deterministic\ntool: ruff-check\n"
    ci = workflow("ruff check .")
    repo.write({".github/workflows/ci.yml": ci, "a.py": "", "constraints/lint.yaml": rule})
    done = subprocess.run([sys.executable, "-c", AUDIT], cwd=repo.root, capture_output=True)
    assert b"1 of 1 constraint enforced." in done.stdout
    assert done.stdout.endswith(b"\n0 []\n"), done.stdout


def import_graph(*, for_types=True):
    """What each module imports, at its top or in a function."""
    root = Path(harness.__file__).parent
    files = {}
    for path in root.rglob("*.py"):
        parts = path.relative_to(root.parent).with_suffix("").parts
        files[".".join(parts).removesuffix(".__init__")] = path
    imports = {name: set() for name in files}
    for name, path in files.items():
        tree = ast.parse(path.read_bytes())
        if not for_types:
            tree.body = [node for node in tree.body if not isinstance(node, ast.If)]
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                imports[name] |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                named = (f"{node.module}.{alias.name}" for alias in node.names)
                imports[name] |= {each if each in files else node.module for each in named}
    return imports


def test_no_module_imports_itself_through_others():
    order = list(graphlib.TopologicalSorter(import_graph()).static_order())  # or names the cycle
    assert order.index("harness.errors") < order.index("harness.cli")


def test_the_guard_s_lock_has_all_that_it_can_import_without_a_key():
    imports = import_graph(for_types=False)
    # These are loaded by their names.
    reached = [name for name in imports if name.startswith(("harness.trace", "harness.tools"))]
    reached += ["harness.__main__", "harness.cli.pr"]
    for name in reached:
        found = {*imports.get(name, ()), name.rpartition(".")[0]} - {*reached, ""}
        reached += (each for each in found if (name, each) not in NOT_IN_THE_GUARD)
    lock = Path(harness.__file__).parents[1] / "action/requirements-guard.txt"
    locked = set(re.findall(r"(?m)^([\w-]+)==", lock.read_text()))
    libraries = packages_distributions()
    needed = {
        re.sub("[._]", "-", library.lower())
        for name in reached
        if name != "harness"
        for library in libraries.get(name, ())
    }
    assert {"pyyaml", "pygithub"} <= needed <= locked, needed - locked
