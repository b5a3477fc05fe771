"""Find the ruff rule that fires on every bad example and on no good one, and fits the lesson."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
import textwrap
import warnings
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from harness.propose.proposal import NotProposed
from harness.repo.children import capture
from harness.repo.command import child_environment
from harness.repo.temporary import temporary_folder
from harness.text.words import SUBJECTS, share, specific, terms

SECONDS = 120
MAX_CANDIDATES = 25
MAX_RULES = 3
# These fire on a snippet because it is a snippet, or on nearly any code.
_INCIDENTAL = re.compile(r"F(401|70\d|82\d|841)|D\d|ANN|INP|CPY|I00|W29|B018|ARG|E30|PLR2004|Q0")
_USUAL_IMPORTS = {
    "datetime.now datetime.utcnow datetime.today": "from datetime import datetime",
    "np": "import numpy as np",
    "pd": "import pandas as pd",
}
_USUAL_MODULES = {"requests", "httpx", "yaml", "pytest", "jinja2", "numpy", "pandas", "flask"}
_FILLER = frozenset(terms("checks usage uses python instead rule statement example"))


class Found(NamedTuple):
    rules: dict[str, str]  # each code, with its name
    bad: tuple[str, ...]  # the examples, as whole files
    good: tuple[str, ...]


def find_program(root: Path, name: str) -> str | None:
    """The repository's own copy first, since its version is the one that CI runs."""
    own = [str(root / folder) for folder in (".venv/bin", "node_modules/.bin")]
    folders = [*own, os.environ.get("PATH", ""), os.path.dirname(sys.executable)]
    return shutil.which(name, path=os.pathsep.join(folders))


class Ruff:
    def __init__(self, root: Path) -> None:
        if not (program := find_program(root, "ruff")):
            raise NotProposed("not backtested: ruff is not installed.", undecided=True)
        self._program = program

    def run(self, folder: Path, *args: str) -> str:
        env = {k: v for k, v in child_environment().items() if not k.startswith("RUFF_")}
        try:
            done = capture([self._program, *args], seconds=SECONDS, cwd=folder, env=env)
        except (OSError, subprocess.TimeoutExpired) as error:
            raise NotProposed(f"not backtested: {error}", undecided=True) from None
        if done.returncode not in (0, 1):
            said = " ".join(done.stderr.decode(errors="replace").split())[:300]
            raise NotProposed(f"not backtested: ruff failed: {said}", undecided=True)
        return done.stdout.decode(errors="replace")

    def _json(self, folder: Path, *args: str) -> Any:
        try:
            return json.loads(self.run(folder, *args))
        except ValueError:
            raise NotProposed("not backtested: ruff printed no JSON.", undecided=True) from None

    def findings(self, folder: Path, select: str, *args: str) -> list[tuple[str, str]]:
        """Each finding's file and code. A syntax error is none."""
        options = ("--no-cache", "--no-fix", "--output-format", "json", "--select", select)
        return [
            (Path(os.path.relpath(each["filename"], folder)).as_posix(), each["code"])
            for each in self._json(folder, "check", *options, *args)
            if re.fullmatch(r"[A-Z]+\d+", each["code"] or "") and each["code"] != "E999"
        ]

    def fired(self, examples: Sequence[str], select: str = "ALL") -> list[set[str]]:
        """The rules that each example breaks."""
        with temporary_folder() as folder:
            for number, example in enumerate(examples):
                (folder / f"example_{number}.py").write_text(example + "\n", "utf-8", "replace")
            found = self.findings(folder, select, "--isolated", "--no-respect-gitignore", ".")
        names = (f"example_{number}.py" for number in range(len(examples)))
        return [{code for file, code in found if file == name} for name in names]

    def search(
        self, bad: Sequence[str], good: Sequence[str], about: Collection[str]
    ) -> Found | None:
        """`about` has the lesson's terms. A rule that merely separates them is no answer."""
        files = [as_python(example) for example in (*bad, *good)]
        if not bad or None in files:
            return None
        whole = [text for text in files if text is not None]
        fired = self.fired(whole)
        caught, stopped = fired[: len(bad)], set[str]().union(*fired[len(bad) :])
        counts = Counter(code for codes in caught for code in sorted(codes - stopped))
        rules = [
            self._json(Path(os.sep), "rule", code, "--output-format", "json")
            for code, _ in counts.most_common(MAX_CANDIDATES)
        ]
        fitting = [rule for rule in rules if _fit(rule, about)]
        fitting.sort(key=lambda rule: (-counts[rule["code"]], -_fit(rule, about)))
        # One mistake can take two rules, as utcnow() and a naive now() do.
        chosen: dict[str, str] = {}
        for rule in fitting:
            if any(rule["code"] in codes and codes.isdisjoint(chosen) for codes in caught):
                chosen[rule["code"]] = rule["name"]
        if len(chosen) > MAX_RULES or any(codes.isdisjoint(chosen) for codes in caught):
            return None
        return Found(chosen, tuple(whole[: len(bad)]), tuple(whole[len(bad) :]))


def _fit(rule: dict[str, Any], about: Collection[str]) -> float:
    """How well a rule's own description matches the lesson; 0 when it does not."""
    wanted = specific(about) - _FILLER
    sections = re.split(r"^## .*\n", rule.get("explanation") or "", flags=re.M)
    name = set(terms(rule["name"])) - _FILLER
    what = wanted & {*name, *terms(" ".join([rule.get("summary") or "", *sections[1:2]]))}
    why = wanted.intersection(terms(" ".join(sections[2:3]))) - what
    named = share(name, wanted)
    # Many lessons mention a request or a log. That alone makes no rule about one theirs.
    shown = len(what - SUBJECTS) + len(why) / 2 + len(what & SUBJECTS) / 4
    needed = 1.5 if _INCIDENTAL.match(rule["code"]) else 1
    return 4 * named + shown if named == 1 or shown >= needed else 0


def as_python(example: str) -> str | None:
    """A few lines from a review as a file that parses, with the imports that they leave out."""
    code = textwrap.dedent(example).strip("\n")
    margin = re.sub(r"\S.*", "", code.rpartition("\n")[2])
    opened = f"{code}\n{margin}    ..."
    for text in (code, opened, f"try:\n    ...\n{code}", f"try:\n    ...\n{opened}"):
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                module = ast.parse(text)
        except (SyntaxError, ValueError, RecursionError):
            continue
        imports = _missing_imports(module, text)
        return "\n".join([*imports, "", text]) if imports else text
    return None


def _missing_imports(module: ast.Module, text: str) -> list[str]:
    found = set()
    for node in ast.walk(module):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            name = node.value.id
            if re.search(rf"\b(import|as|for|def)\b.*\b{name}\b|\b{name}\s*=[^=]", text):
                continue
            used = {name, f"{name}.{node.attr}"}
            usual = [line for names, line in _USUAL_IMPORTS.items() if used & set(names.split())]
            known = name in sys.stdlib_module_names or name in _USUAL_MODULES
            found.update(usual or [f"import {name}"] * known)
    return sorted(found)
