"""Render the constraints and the badges into HARNESS.md, between markers.

  harness sync
  harness sync --check   only say whether it is stale

Everything outside the markers stays as it is.
"""

import argparse

from harness.cli import output
from harness.cli.options import add_flag
from harness.repo.tree import WorkTree
from harness.report.harness_md import sync


def configure(parser: argparse.ArgumentParser) -> None:
    add_flag(parser, "--check", "write nothing; exit 1 if it is stale")


def run(args: argparse.Namespace) -> int:
    path, stale = sync(WorkTree(args.root), write=not args.check)
    if stale and args.check:
        output.say(f"{path} is stale. Run 'harness sync'.")
        return 1
    output.say(f"Wrote {path}." if stale else f"{path} is up to date.")
    return 0
