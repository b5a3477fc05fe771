"""Digest what is new in reflections/ and in your notes, then let the agents audit their own record.

  harness digest                     reflections/, and notes/ if there is one
  harness digest --notes ~/journal   notes from anywhere else

It writes .harness/digests/<date>.md, and perhaps .harness/self_model.json and
.harness/pending_review.md. Notes are never changed. With no key, the digest is extractive.
"""

import argparse
import json
import sys
from pathlib import Path

from harness.cli.learning import finish, summarise, tell, working
from harness.errors import HarnessError
from harness.improve.digest.run import Digested, earlier_digests, make_digest
from harness.improve.selfmodel.run import learn
from harness.report.digest import run_json, run_markdown, run_text
from harness.text.escape import counted


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--notes", metavar="DIR", type=Path, help="a folder of Markdown notes (default: notes/)"
    )
    parser.add_argument(
        "--publish", action="store_true", help="write to one rolling pull request, not to disk"
    )
    parser.add_argument("--format", choices=("text", "json", "markdown"), default="text")


def run(args: argparse.Namespace) -> int:
    with working("digest", args) as (workspace, record, bot):
        digested = make_digest(workspace, args.notes and args.directory / args.notes)
        learned, fault = None, None
        try:
            learned = learn(workspace, record, earlier_digests(workspace))
        except HarnessError as error:
            fault = error  # the digest still stands
        digest = digested.digest
        if args.format == "json":
            data = run_json(digest, learned, digested.waiting)
            sys.stdout.write(json.dumps(data, indent=2) + "\n")
        else:
            sys.stdout.write((run_text if args.format == "text" else run_markdown)(digest, learned))
        _tell_held(digested)
        if bot:
            summarise(workspace, run_markdown(digest, learned))
        finish("digest", workspace, bot)
        if not bot and digested.unjudged:
            tell("with no model, a remark about a person can slip in. Read it before you commit.")
    if fault:
        raise HarnessError(f"{fault}\nThe self-audit stopped, and that file was left as it is.")
    return 0


def _tell_held(digested: Digested) -> None:
    if digested.waiting:
        how = f"see {digested.held_file}" if digested.held_file else "run this in your own clone"
        tell(f"to review {counted(digested.waiting, 'held passage')}, {how}")
