"""The registry of tools: which programs they are, which files they check, where they are set up."""

from typing import NamedTuple

PYTHON = (".py", ".pyi")
TYPESCRIPT = (".ts", ".tsx", ".mts", ".cts")
SCRIPT = (".js", ".jsx", ".mjs", ".cjs", *TYPESCRIPT)


class Tool(NamedTuple):
    module: str  # in harness.tools
    programs: tuple[str, ...]
    endings: tuple[str, ...] = ()  # of the files it can check; none means every file
    # Signs that it is set up: a glob for a file at the root, or "file#key.key" for a section.
    configs: tuple[str, ...] = ()
    command: str = ""  # a call that can fail, for advice

    def handles(self, path: str) -> bool:
        return not self.endings or path.endswith(self.endings)


TOOLS: dict[str, Tool] = {
    "ruff-check": Tool(
        "ruff",
        ("ruff",),
        PYTHON,
        ("ruff.toml", ".ruff.toml", "pyproject.toml#tool.ruff"),
        "ruff check .",
    ),
    "ruff-format": Tool(
        "ruff", ("ruff",), PYTHON, ("pyproject.toml#tool.ruff.format",), "ruff format --check ."
    ),
}

PROGRAMS = {program: tool.module for tool in TOOLS.values() for program in tool.programs}
