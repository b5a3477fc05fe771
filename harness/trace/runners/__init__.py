"""The registry of task runners. A module is imported only when a repository calls its program.

Each module has `run(context, argv) -> int`, where `argv[0]` is the program's base name.
It may raise Unreadable, which makes the call opaque.
"""

RUNNERS: dict[str, str] = {
    "lefthook": "lefthook",
    "lint-staged": "lint_staged",
    "nano-staged": "lint_staged",
    "pre-commit": "pre_commit",
    "pre_commit": "pre_commit",
    "prek": "pre_commit",
}
