"""A few lines from a review, made into code that parses."""

import ast
import re
import sys
import textwrap
import warnings
from functools import lru_cache

from harness.formats.syntax import faults, parse
from harness.propose.examples.grammars import GRAMMARS

_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_NOT_CODE = re.compile(r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|(?://|# ).*""")
_GO_IMPORTS = re.compile(r'(?:\s*(?:[\w.]+ )?"[^"\s]+"\s*)+')
_USUAL_IMPORTS = {
    "datetime.now datetime.utcnow datetime.today": "from datetime import datetime",
    "np": "import numpy as np",
    "pd": "import pandas as pd",
}
_USUAL_MODULES = {"requests", "httpx", "yaml", "pytest", "jinja2", "numpy", "pandas", "flask"}


@lru_cache(maxsize=256)
def completed(fragment: str, language: str) -> str | None:
    """With its open brackets closed, and inside what it needs. None if nothing makes it parse."""
    code = textwrap.dedent(fragment).strip("\n")
    if not code.strip():
        return ""
    if language == "go" and _GO_IMPORTS.fullmatch(code):
        return f"import (\n{code}\n)"
    for before, after in GRAMMARS[language].surroundings:
        for text in _endings(before + code if not after else code, language):
            whole = f"{before}{text}{after}" if after else text
            if _parses(whole, language):
                return whole
    return None


def _endings(code: str, language: str) -> list[str]:
    opened: list[str] = []
    for mark in re.findall(r"[()\[\]{}]", _NOT_CODE.sub("", code)):
        if mark in _CLOSERS:
            opened.append(_CLOSERS[mark])
        elif opened:
            opened.pop()
    closed = code + "".join(f"\n{mark}" for mark in reversed(opened))
    if language == "python":
        margin = re.sub(r"\S.*", "", code.rpartition("\n")[2])
        return [closed, f"{closed}\n{margin}    ..."]
    element = re.search(r"<([\w.]+)(?:\s[^<]*)?(?<!/)>\s*$", code)
    return [closed, f"{closed};", *([f"{code}</{element[1]}>"] if element else [])]


def _parses(text: str, language: str) -> bool:
    if language == "python":
        return _python_tree(text) is not None
    return not faults(parse(text.encode(errors="replace").decode() + "\n", language))


def _python_tree(text: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def with_python_imports(text: str) -> str:
    """With the well-known modules that it uses and does not import."""
    found = set()
    for node in ast.walk(_python_tree(text) or ast.Module([], [])):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            name = node.value.id
            if re.search(rf"\b(import|as|for|def)\b.*\b{name}\b|\b{name}\s*=[^=]", text):
                continue
            used = {name, f"{name}.{node.attr}"}
            usual = [line for names, line in _USUAL_IMPORTS.items() if used & set(names.split())]
            known = name in sys.stdlib_module_names or name in _USUAL_MODULES
            found.update(usual or [f"import {name}"] * known)
    return "\n".join([*sorted(found), "", text]) if found else text
