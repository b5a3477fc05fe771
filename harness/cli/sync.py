"""Render the constraints and the badges into HARNESS.md, between markers.

  harness sync
  harness sync --check   only say whether it is stale

Everything outside the markers stays as it is.
"""

import argparse
import sys

from harness.repo.tree import WorkTree
from harness.report.harness_md import sync


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--check", action="store_true", help="write nothing; exit 1 if it is stale")


def run(args: argparse.Namespace) -> int:
    path, stale = sync(WorkTree(args.root), write=not args.check)
    if stale and args.check:
        sys.stdout.write(f"{path} is stale. Run 'harness sync'.\n")
        return 1
    sys.stdout.write(f"Wrote {path}.\n" if stale else f"{path} is up to date.\n")
    return 0
