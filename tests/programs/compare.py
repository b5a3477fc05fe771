"""Run the tables' commands with the real programs: `python -m tests.programs.compare [ID ...]`.

The programs come from PATH, and those that are absent are listed. For npm's, set TMPDIR to the
folder that holds their node_modules. The exit status is 1 if a program differs from its table.
"""

import shutil
import subprocess
import sys
import tempfile
from itertools import groupby
from pathlib import Path

from harness.tools.spec_registry import built_in
from tests.programs.tables import rows
from tests.trace.tables import Case

COMMIT = """git init -qb main; git add -A
git -c user.name=a -c user.email=a@example.com commit -qm 'fix: a'"""


def run(row, files):
    """The exit status, whether the files of the violation changed, and what was printed."""
    with tempfile.TemporaryDirectory(prefix="project") as folder:
        root = Path(folder)
        Case("", "", {"on": "push", **files}).write(root)
        shutil.rmtree(root / "constraints")

        def texts():
            return [(root / name).read_text() for name in row.violation if name in files]

        def shell(script):
            options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
            argv = ["bash", "-ec", script]
            return subprocess.run(argv, cwd=root, stdin=subprocess.DEVNULL, timeout=120, **options)

        shell(f"{COMMIT}\n{row.setup}")
        before = texts()
        done = shell(row.step)
        return done.returncode, texts() != before, done.stdout


def difference(row):
    status, changed, output = run(row, {**row.project, **row.violation})
    seen = "fails" if status else "rewrites" if changed else "passes"
    if seen != row.outcome and (row.outcome != "idle" or status):
        return f"it {seen} (status {status})\n{output[-600:]}"
    if status:
        status, _, output = run(row, row.project)
    return f"it fails the clean project too\n{output[-600:]}" if status else ""


def main(wanted):
    absent, compared, differences = [], 0, 0
    chosen = (row for row in rows() if row.real and (not wanted or row.tool in wanted))
    for tool, its_rows in groupby(chosen, key=lambda row: row.tool):
        if not any(map(shutil.which, built_in(tool).programs)):
            absent.append(tool)
            continue
        for row in its_rows:
            compared += 1
            if found := difference(row):
                differences += 1
                sys.stderr.write(f"✗ {row.name}\n  the table says {row.outcome}, but {found}\n")
    missing = ", ".join(absent) or "none"
    sys.stderr.write(f"{compared} rows, {differences} differences. Absent: {missing}\n")
    return int(differences > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
