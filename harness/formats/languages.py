"""The languages that an `ast` check can name, and their files."""

from typing import Any

LANGUAGES = {
    "bash": (".sh", ".bash", ".bats"),
    "c": (".c", ".h"),
    "cpp": (".cpp", ".cc", ".cxx", ".hpp", ".hh", ".h"),
    "csharp": (".cs",),
    "css": (".css",),
    "elixir": (".ex", ".exs"),
    "go": (".go",),
    "haskell": (".hs",),
    "html": (".html", ".htm"),
    "java": (".java",),
    "javascript": (".js", ".jsx", ".mjs", ".cjs"),
    "json": (".json",),
    "kotlin": (".kt", ".kts"),
    "lua": (".lua",),
    "php": (".php",),
    "python": (".py", ".pyi"),
    "ruby": (".rb", ".rake", ".gemspec"),
    "rust": (".rs",),
    "scala": (".scala", ".sc"),
    "swift": (".swift",),
    "tsx": (".tsx",),
    "typescript": (".ts", ".mts", ".cts", ".tsx"),
    "yaml": (".yaml", ".yml"),
}
ALIASES = {
    "c#": "csharp",
    "c++": "cpp",
    "golang": "go",
    "js": "javascript",
    "jsx": "javascript",
    "py": "python",
    "rb": "ruby",
    "rs": "rust",
    "sh": "bash",
    "shell": "bash",
    "ts": "typescript",
    "yml": "yaml",
}


def ast_config(written: Any) -> Any:
    """ast-grep's form of a pattern, of a rule, or of a rule with `constraints` and `utils`."""
    if isinstance(written, str):
        return {"rule": {"pattern": written}}
    return written if "rule" in written else {"rule": written}


def alternatives(written: Any) -> list[Any]:
    """The rules of which an `ast` check needs any one to match."""
    rule = {"pattern": written} if isinstance(written, str) else written
    return list(rule["any"]) if rule.keys() == {"any"} else [rule]
