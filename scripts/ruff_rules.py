"""Regenerate the table of ruff's rules from the installed ruff. Needs uv for older releases.

Run it from the repository's root after a ruff release, then update NEWEST in rules.py.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

TABLE = Path("harness/tools/models/ruff/rules.tsv")
NEWEST = [str(Path(sys.executable).with_name("ruff"))]
OLDER = [sys.executable, "-m", "uv", "tool", "run", "--quiet"]
# One letter for each default rule set; rules.py says which releases use which.
DEFAULTS = {
    "a": ([*OLDER, "ruff@0.15.0"], "--no-preview"),
    "b": ([*OLDER, "ruff@0.16.0"], "--no-preview"),
    "c": (NEWEST, "--no-preview"),
    "p": (NEWEST, "--preview"),
}


def run(*command: str, text: str = "") -> str:
    return subprocess.run(command, input=text, capture_output=True, text=True).stdout


def default_rules(ruff: list[str], preview: str) -> set[str]:
    with tempfile.NamedTemporaryFile(suffix=".py") as file:
        shown = run(*ruff, "check", "--isolated", preview, "--show-settings", file.name)
    listing = shown.split("linter.rules.enabled = [")[1].partition("]")[0]
    return set(re.findall(r"[\w-]+", listing))


def fix_kind(rule: dict[str, Any]) -> str:
    """What ruff offers for the rule's own example; its description decides when that is silent."""
    if rule["fix_availability"] == "None":
        return "none"
    text = rule["explanation"] or ""
    flags = ["--isolated", "--target-version=py313", "--output-format=json"]
    flags += [f"--select={rule['code'] or rule['name']}", *["--preview"] * rule["preview"]]
    if example := re.search(r"(?s)## Example.*?```(python|pyi)\n(.*?)```", text):
        name = "example.pyi" if example[1] == "pyi" else "example.py"
        # A comment in the example, or a string that would become a docstring, makes a fix unsafe.
        plain = "pass\n" + re.sub(r"  # .*", "", example[2])
        command = [*NEWEST, "check", *flags, f"--stdin-filename={name}"]
        outputs = [run(*command, text=code) for code in (example[2], plain)]
        fixes = [finding["fix"] for output in outputs for finding in json.loads(output or "[]")]
        kinds = {fix["applicability"] for fix in fixes if fix}
        if kinds:
            return "safe" if "safe" in kinds else "unsafe" if "unsafe" in kinds else "none"
    always = r"is (always )?(marked (as )?)?unsafe(,? (as|because|since)\b|\.)"
    return "unsafe" if re.search(always, " ".join(text.split())) else "safe"


def main() -> None:
    defaults = {letter: default_rules(*how) for letter, how in DEFAULTS.items()}
    rows = []
    for rule in json.loads(run(*NEWEST, "rule", "--all", "--output-format=json")):
        ((status, about),) = rule["status"].items()
        code = rule["code"] or rule["name"]
        letters = "".join(letter for letter, on in defaults.items() if code in on)
        since = about["since"].lstrip("v")
        row = (code, rule["name"], rule["category"], status.lower(), since, fix_kind(rule))
        rows.append("\t".join((*row, letters or "-")) + "\n")
    TABLE.write_text("".join(rows))


if __name__ == "__main__":
    main()
