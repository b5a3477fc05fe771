"""Make the badges and the report from a fresh audit.

  harness badges --out site
  harness badges --publish

With neither --out nor --publish, it only shows what the badges would say.
Drift turns a badge red; it does not fail this command.
"""

import argparse
import json
import sys
from pathlib import Path

from harness.publish.status import measure, publish_status, require_default_branch, write_status
from harness.repo.tree import CommitTree, WorkTree
from harness.report.badge_links import DATA_BRANCH, REPORT
from harness.text.escape import printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", metavar="DIR", type=Path, help="write them to this folder")
    parser.add_argument(
        "--publish", action="store_true", help=f"push them to the {DATA_BRANCH} branch of origin"
    )
    parser.add_argument("--format", choices=("text", "json", "markdown"), default="text")


def run(args: argparse.Namespace) -> int:
    if args.publish:
        require_default_branch(args.root)
    status = measure(CommitTree(args.root, "HEAD") if args.publish else WorkTree(args.root))
    if args.format == "json":
        badges = {
            name: {"label": b.label, "message": b.message, "color": b.colour}
            for name, b in status.badges.items()
        }
        sys.stdout.write(json.dumps({"format": 1, "badges": badges}, indent=2) + "\n")
    elif args.format == "markdown":
        sys.stdout.write(status.files([])[REPORT])
    else:
        sys.stdout.writelines(f"{b.label}: {b.message}\n" for b in status.badges.values())
    if args.out:
        write_status(status, args.directory / args.out)
        _tell(f"wrote the badges and the report to {args.out}.")
    if args.publish:
        pushed = publish_status(status)
        _tell(
            f"pushed {pushed[:7]} to {DATA_BRANCH}." if pushed else f"{DATA_BRANCH} is up to date."
        )
    if not args.out and not args.publish:
        _tell(f"nothing was written; --publish pushes to {DATA_BRANCH}, and --out writes a folder.")
    return 0


def _tell(message: str) -> None:
    sys.stderr.write(f"harness: {printable(message)}\n")
