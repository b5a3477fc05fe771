"""A module, a package or a crate, as the way to find its imports."""

import re
import sys

from harness.propose.examples.ast_rules import Rule
from harness.propose.examples.shapes import Shape, segments
from harness.propose.written.code.model import Dialect, Form

_STATEMENTS = {
    "python": "import {}",
    "javascript": 'import x from "{}";',
    "go": 'import "{}"',
    "rust": "use {};",
}


def module_form(dialect: Dialect, text: str, *, exact: bool) -> Form | None:
    """It has no rule where the `imports` check can do the work."""
    family, own = dialect.family, dialect.own_glob(text)
    if ("/" if family == "rust" else "::") in text:
        return None
    is_sure = bool(own) or dialect.is_library(text) or "::" in text
    if family == "python":
        text = text.removesuffix(".py").replace("/", ".")
    example = _STATEMENTS[family].format(text.replace("-", "_") if family == "rust" else text)
    form = Form(f"`{text}`", text, example, re.escape(segments(text)[-1]), None, is_sure)
    if family == "rust":
        return form._replace(rule={"any": rust_uses(text)})
    if family == "python" and "." in text and segments(text)[0] in sys.stdlib_module_names:
        return form._replace(rule=_python_member(text))
    if family == "python" and (exact or not re.fullmatch(r"[\w.]+", text)):
        return None
    if family == "go" and not own and "." not in text:
        # `log/slog` is no part of `log`. And people write `ioutil` for `io/ioutil`.
        start = (
            "" if "/" in text or dialect.lists("standard", text) or text == "errors" else "(.*/)?"
        )
        source = {"field": "path", "regex": f"^.{start}{re.escape(text)}.$"}
        return form._replace(rule={"kind": "import_spec", "has": source})
    if exact:
        return form._replace(rule=dialect.rule(Shape("module", text)))
    # The `imports` check names the project's own code by its path, and resolves any import of it.
    path = own.removesuffix("/**").lstrip("/")
    return None if "*" in path else form._replace(key=path, example="") if own else form


def rust_uses(path: str) -> list[Rule]:
    """In a `use`, whose braces may part it, and written out."""
    parts = path.replace("-", "_").split("::")
    used = r"(?s)\buse\s+(::)?" + r"\b.*\b".join(parts) + r"\b"
    written = f"^{'::'.join(parts)}(::|$)"
    return [
        {"kind": "use_declaration", "regex": used},
        {"kind": "scoped_identifier, scoped_type_identifier", "regex": written},
    ]


def _python_member(name: str) -> Rule:
    """`import os` brings `os.path` too."""
    owner, _, member = name.rpartition(".")
    imports = rf"(?s)^(import|from) {re.escape(name)}\b|^from {owner} import.*\b{member}\b"
    statement = {"kind": "import_statement, import_from_statement", "regex": imports}
    return {"any": [{"kind": "attribute", "regex": f"^{re.escape(name)}$"}, statement]}
