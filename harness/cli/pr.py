"""Judge a pull request: `audit --base` and `check --base` in one report.

  harness pr                     the work tree against the default branch
  harness pr --base release/2.x

In a workflow, the base and the label `harness: weaken` come from the event.
Exit 0: fine. Exit 1: a weakening or a violation. Exit 2: could not run.
"""

import argparse
from pathlib import Path

from harness.cli import output
from harness.cli.options import add_fetch, add_flag, add_format
from harness.errors import HarnessError
from harness.gc.pulls import made_stale
from harness.github.client import connect
from harness.github.event import pull_event
from harness.publish.pull_run import judge_pull
from harness.report.pull_request import PullReport
from harness.report.pull_text import pull_text
from harness.text.secrets import redact
from harness.trace.workflow.remote import fetching


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--base", metavar="REF", help="default: the event's base, or else the default branch"
    )
    add_flag(parser, "--publish", "write the comment, annotations and job summary")
    add_fetch(parser)
    add_format(parser)


def run(args: argparse.Namespace) -> int:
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
    try:
        with fetching(args.root, args.fetch):
            report = judge_pull(args.root, github, event, args.base, made_stale)
    except HarnessError as error:
        if args.publish and event:
            from harness.publish.pull_outputs import publish_failure
            from harness.report.annotations import fault_annotations, workflow_commands

            output.write_commands(workflow_commands(fault_annotations(error)), args.format)
            publish_failure(github, event, str(error), _warn)
        raise
    output.show(
        args.format,
        text=lambda: pull_text(report, output.paint()),
        json=report.to_json,
        markdown=lambda: _markdown(args.root, report),
    )
    _warn(*report.check.warnings, *report.audit.problems, *report.opinions.warnings)
    if args.publish and event:
        from harness.publish.pull_outputs import publish_report
        from harness.report.annotations import pull_annotations, workflow_commands

        output.write_commands(workflow_commands(pull_annotations(report)), args.format)
        publish_report(args.root, github, event, report, _warn)
    elif event and report.noteworthy:
        _warn(f"with --publish, this would be the comment on pull request {event.number}.")
    return report.exit_code


def _markdown(root: Path, report: PullReport) -> str:
    from harness.publish.pull_outputs import place_link, summary_markdown

    return summary_markdown(report, place_link(root, report.base))


def _warn(*messages: str) -> None:
    output.tell(*map(redact, messages))
