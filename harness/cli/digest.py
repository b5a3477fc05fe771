"""Digest what is new in reflections/ and in your notes, then let the agents audit their own record.

  harness digest                     reflections/, and notes/ if there is one
  harness digest --notes ~/journal   notes from anywhere else

It writes .harness/digests/<date>.md, and perhaps .harness/self_model.json and
.harness/pending_review.md. Notes are never changed. With no key, the digest is extractive.
"""

import argparse
from pathlib import Path

from harness.cli.options import add_flag, add_format
from harness.cli.output import show, tell, warn
from harness.errors import HarnessError
from harness.improve.digest.run import earlier_digests, make_digest
from harness.improve.run import finish, open_run
from harness.improve.selfmodel.run import learn
from harness.report.digest import run_json, run_markdown, run_text
from harness.text.escape import counted


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--notes", metavar="DIR", type=Path, help="a folder of Markdown notes (default: notes/)"
    )
    add_flag(parser, "--publish", "write to the data branch or one pull request, not to disk")
    add_format(parser)


def run(args: argparse.Namespace) -> int:
    with open_run("digest", args.root, args.publish, warn) as (workspace, record, bot):
        digested = make_digest(workspace, args.notes and args.directory / args.notes)
        learned, fault = None, None
        try:
            learned = learn(workspace, record, earlier_digests(workspace))
        except HarnessError as error:
            fault = error  # the digest still stands
        digest = digested.digest
        show(
            args.format,
            text=lambda: run_text(digest, learned),
            json=lambda: run_json(digest, learned, digested.waiting),
            markdown=lambda: run_markdown(digest, learned),
        )
        if digested.waiting:
            held = digested.held_file
            how = f"see {held}" if held else "run this in your own clone"
            tell(f"to review {counted(digested.waiting, 'held passage')}, {how}")
        contradicts = bool(digest and digest.contradicts)
        summary = run_markdown(digest, learned)
        tell(*finish("digest", workspace, bot, summary, contradicts=contradicts))
        if not bot and digested.unjudged:
            tell("with no model, a remark about a person can slip in. Read it before you commit.")
    if fault:
        raise HarnessError(f"{fault}\nThe self-audit stopped, and that file was left as it is.")
    return 0
