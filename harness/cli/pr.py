"""Judge a pull request: `audit --base` and `check --base` in one report.

In a workflow, the base and the label `harness: weaken` come from the event.
Exit 0: fine. Exit 1: a weakening or a violation. Exit 2: could not run.
"""

import argparse
import json
import sys

from harness.errors import HarnessError, InvalidInput, Unreadable
from harness.forge.client import connect
from harness.forge.event import pull_event
from harness.publish.pull_outputs import (
    place_link,
    publish_failure,
    publish_report,
    summary_markdown,
)
from harness.publish.pull_run import judge_pull
from harness.records.redact import redact
from harness.report.annotations import Annotation, pull_annotations, workflow_commands
from harness.report.comment import headline
from harness.report.findings import findings_text
from harness.report.pull_request import PullReport
from harness.report.text import Paint, printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--base", metavar="REF", help="default: the event's base, or else the default branch"
    )
    parser.add_argument(
        "--publish", action="store_true", help="write the comment, annotations and job summary"
    )
    parser.add_argument("--format", choices=("text", "json", "markdown"), default="text")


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
    # The runner reads commands from both streams, so data can have stdout to itself.
    commands = sys.stdout if args.format == "text" else sys.stderr
    try:
        report = judge_pull(args.root, github, event, args.base)
    except HarnessError as error:
        if args.publish and event:
            commands.write(workflow_commands(_faults(error)))
            publish_failure(github, event, str(error), _warn)
        raise
    sys.stdout.write(_render(report, args))
    if args.publish and event:
        commands.write(workflow_commands(pull_annotations(report)))
        publish_report(args.root, github, event, report, _warn)
    elif event and report.noteworthy:
        _warn(f"with --publish, this would be the comment on pull request {event.number}.")
    return report.exit_code


def _render(report: PullReport, args: argparse.Namespace) -> str:
    if args.format == "json":
        return json.dumps(report.to_json(), indent=2) + "\n"
    if args.format == "markdown":
        return summary_markdown(report, place_link(args.root, report.base))
    paint = Paint(sys.stdout)
    groups = (
        (paint("red", "weakened"), report.weakened),
        (paint("yellow", "approved"), report.approved),
        (paint("yellow", "warning"), report.changes("warning")),
        (paint("dim", "notice"), report.changes("notice")),
    )
    lines = [paint("bold", f"{headline(report)}.")]
    for label, changes in groups:
        for change in changes:
            lines.append(f"{label} {_safe(f'{change.place}: {change.id}: {change.message}')}")
            lines += [_safe(f"    If this is meant: {change.edit}")] if change.edit else []
    if report.weakened and report.approval.doubt:
        lines.append(_safe(report.approval.doubt))
    return "\n".join(lines) + "\n\n" + findings_text(report.check, paint)


def _faults(error: HarnessError) -> list[Annotation]:
    title = "harness could not run"
    return [
        Annotation("error", title, fault.cause, fault.place)
        if isinstance(fault, Unreadable)
        else Annotation("error", title, str(fault))
        for fault in (error.faults if isinstance(error, InvalidInput) else [error])
    ]


def _safe(text: str) -> str:
    return printable(redact(text))


def _warn(message: str) -> None:
    sys.stderr.write(f"harness: {_safe(message)}\n")
