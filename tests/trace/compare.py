"""Run cases with the real launchers: `python -m tests.trace.compare FILE.yaml WORD`.

Takes the cases of that table whose command holds the word, and whose tool is ruff or ESLint. The
programs come from PATH. The step must pass on the clean project, and fail with a violation just
when the table says `enforced`. For npm's programs, set TMPDIR to the folder with node_modules.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.programs.compare import COMMIT
from tests.trace.tables import cases

VIOLATIONS = {
    "ruff-check": {"src/app/core.py": "print(1)\n"},
    "eslint": {"apps/web/src/main.js": "console.log(1);\n"},
}


def run(case, violation):
    with tempfile.TemporaryDirectory(prefix="project") as folder:
        case.write(Path(folder))
        subprocess.run(["bash", "-ec", COMMIT], cwd=folder, check=True)
        for name, text in violation.items():
            Path(folder, name).write_text(text)
        argv = ["bash", "-ec", case.spec["run"]]
        return subprocess.run(argv, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)


def main(table, word):
    compared, differences, broken = 0, 0, []
    for case in cases():
        chosen = case.name.startswith(table) and word in str(case.spec.get("run"))
        if not chosen or case.verdict == "unknown" or case.spec["tool"] not in VIOLATIONS:
            continue
        if (clean := run(case, {})).returncode:
            broken.append(case.name)
            sys.stderr.write(f"? {case.name} ({case.verdict}): {clean.stderr[-200:]!r}\n")
            continue
        compared += 1
        fails = bool(run(case, VIOLATIONS[case.spec["tool"]]).returncode)
        if fails != (case.verdict in ("enforced", "assumed")):
            differences += 1
            sys.stderr.write(f"✗ {case.name}: the table says {case.verdict}\n")
    summary = f"{compared} cases, {differences} differences. {len(broken)} fail when clean."
    sys.stderr.write(f"{summary}\n")
    return int(differences > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
