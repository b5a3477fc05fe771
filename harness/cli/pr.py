"""Judge a pull request: `audit --base` and `check --base` in one report.

  harness pr                     the work tree against the default branch
  harness pr --base release/2.x

In a workflow, the base and the label `harness: weaken` come from the event.
Exit 0: fine. Exit 1: a weakening or a violation. Exit 2: could not run.
"""

import argparse
import json
import sys

from harness.errors import HarnessError
from harness.text.escape import Paint, printable
from harness.text.secrets import redact


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--base", metavar="REF", help="default: the event's base, or else the default branch"
    )
    parser.add_argument(
        "--publish", action="store_true", help="write the comment, annotations and job summary"
    )
    parser.add_argument("--format", choices=("text", "json", "markdown"), default="text")


def run(args: argparse.Namespace) -> int:
    # This module is also loaded for `check --scope pr`, which must not pay for these.
    from harness.gc.pulls import made_stale
    from harness.github.client import connect
    from harness.github.event import pull_event
    from harness.publish import pull_outputs
    from harness.publish.pull_run import judge_pull
    from harness.report.annotations import fault_annotations, pull_annotations, workflow_commands
    from harness.report.pull_text import pull_text

    event, github = pull_event(), connect(args.root)
    if args.publish and not event:
        raise HarnessError(
            "--publish needs a workflow's pull_request or merge_group event. "
            "Leave it out to see the report here."
        )
    if event and event.pull and event.pull.closed:
        # A label or an edit still starts a run, which checks out the base branch.
        _warn("this pull request is closed, so there is nothing to judge.")
        return 0
    # The runner reads commands from both streams, so data can have stdout to itself.
    commands = sys.stdout if args.format == "text" else sys.stderr
    try:
        report = judge_pull(args.root, github, event, args.base, made_stale)
    except HarnessError as error:
        if args.publish and event:
            commands.write(workflow_commands(fault_annotations(error)))
            pull_outputs.publish_failure(github, event, str(error), _warn)
        raise
    if args.format == "json":
        sys.stdout.write(json.dumps(report.to_json(), indent=2) + "\n")
    elif args.format == "markdown":
        link = pull_outputs.place_link(args.root, report.base)
        sys.stdout.write(pull_outputs.summary_markdown(report, link))
    else:
        sys.stdout.write(pull_text(report, Paint(sys.stdout)))
    for warning in (*report.audit.problems, *report.opinions.warnings):
        _warn(warning)
    if args.publish and event:
        commands.write(workflow_commands(pull_annotations(report)))
        pull_outputs.publish_report(args.root, github, event, report, _warn)
    elif event and report.noteworthy:
        _warn(f"with --publish, this would be the comment on pull request {event.number}.")
    return report.exit_code


def _warn(message: str) -> None:
    sys.stderr.write(f"harness: {printable(redact(message))}\n")
