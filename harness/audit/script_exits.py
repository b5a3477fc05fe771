"""Whether a script that is not shell shows any way to exit with an error."""

import re

from harness.text.regex import lazy

_CAN_EXIT = lazy(
    r"\b(raise(?! SystemExit\(0?\))|assert|throw|die|abort|fail|exitCode|check_\w+|unittest"
    r"|setFailed)\b|check=True|\b(exit|quit|Exit)\s*\((?!\s*0?\s*\))|\bexit [1-9$\w]"
)
_COMMENT = lazy(r"(?m)^[ \t]*(#|//).*")


def can_exit(path: str, text: str) -> bool:
    return bool(_CAN_EXIT.search(_python(text) if path.endswith(".py") else _COMMENT.sub("", text)))


def _python(text: str) -> str:
    """Without comments and docstrings, and with 0 for `exit(main())` where that is all it gives."""
    import ast
    import warnings

    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(text)
        for node in ast.walk(module):
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                node.value = ast.Constant(None)
        code = ast.unparse(module)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return text
    for function in module.body:
        if isinstance(function, ast.FunctionDef) and not function.decorator_list:
            given = (node.value for node in ast.walk(function) if isinstance(node, ast.Return))
            if all(not each or ast.unparse(each) in ("0", "None") for each in given):
                code = re.sub(rf"(?<=xit\(){function.name}\([^()]*\)(?=\))", "0", code)
    return code
