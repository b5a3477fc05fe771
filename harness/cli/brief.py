"""Tell a coding agent the constraints, and what matters in the 20 newest reflections.

  harness brief              everything, with what bears on uncommitted changes first
  harness brief src/billing  only what bears on these paths

`init` offers it as a SessionStart hook for Claude Code.
"""

import argparse
import os
from pathlib import Path

from harness.cli import output
from harness.cli.options import add_format
from harness.errors import HarnessError
from harness.reflect.brief import MAX_CHARS, MIN_CHARS, make_brief
from harness.repo.tree import WorkTree, join


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help="files or folders, old or new")
    add_format(parser)
    parser.add_argument(
        "--max-chars", type=int, default=MAX_CHARS, metavar="N", help=f"default: {MAX_CHARS}"
    )


def run(args: argparse.Namespace) -> int:
    if args.max_chars < MIN_CHARS:
        raise HarnessError(f"--max-chars must be at least {MIN_CHARS}.")
    paths = [_in_repository(args.root, Path(args.directory), path) for path in args.paths]
    brief = make_brief(WorkTree(args.root), paths, args.max_chars, output.warn)
    output.write(brief.to_json() if args.format == "json" else brief.markdown)
    return 0


def _in_repository(root: Path, here: Path, typed: str) -> str:
    path = join("", Path(os.path.relpath((here / typed).resolve(), root)).as_posix())
    if path is None:
        raise HarnessError(f"{typed} is outside the repository.")
    return path
