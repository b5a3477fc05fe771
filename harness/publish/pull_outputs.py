"""Deliver a pull request's report. No failure here changes the verdict."""

import json
import os
from pathlib import Path
from urllib.parse import quote

from harness.errors import Place, Warn
from harness.github.client import GitHub, GitHubError, locate
from harness.github.comments import dated, keep_one_comment, write_comment
from harness.github.event import PullEvent, run_url
from harness.repo.command import ask_git
from harness.repo.tree import CommitTree
from harness.report.audit_markdown import Link, audit_markdown, unlinked
from harness.report.comment import MARKER, comment, failure_comment, job_summary
from harness.report.pull_request import PullReport
from harness.report.unjudged import as_checked
from harness.text.escape import code
from harness.text.secrets import redact_credentials

FINDINGS_FILE = "harness-findings.json"  # in RUNNER_TEMP, from where the action uploads it


def place_link(root: Path, base: str) -> Link:
    """Links to the commit that was judged, or to the base for a file that it deletes."""
    remote, head = locate(root), ask_git(root, "rev-parse", "HEAD")
    if not remote or not head:
        return unlinked
    trees = CommitTree(root, head), CommitTree(root, base)

    def link(place: Place) -> str:
        commit = next((tree.commit for tree in trees if place.file in tree), None)
        if not commit:
            return unlinked(place)
        path = quote(os.fsencode(place.file))
        plain = "?plain=1" * place.file.endswith((".md", ".rst"))  # rendered, it has no lines
        return f"[{code(str(place))}]({remote.url}/blob/{commit}/{path}{plain}#L{place.line})"

    return link


def summary_markdown(report: PullReport, link: Link) -> str:
    audit = as_checked(report.audit, report.check)._replace(changes=None)
    return job_summary(report, link, audit_markdown(audit, link))


def publish_report(
    root: Path, github: GitHub | None, event: PullEvent, report: PullReport, warn: Warn
) -> None:
    link = place_link(root, report.base)
    write_summary(summary_markdown(report, link), warn)
    _write("RUNNER_TEMP", FINDINGS_FILE, json.dumps(report.to_json()) + "\n", warn)
    body = comment(report, link, run_url(github.remote.url) if github else None)
    if report.noteworthy:  # "Resolved" has no date, so that later runs need not edit it
        body = dated(body, event.as_of)
    _comment(github, event, body, warn, may_create=report.noteworthy)


def publish_failure(github: GitHub | None, event: PullEvent, error: str, warn: Warn) -> None:
    """An earlier comment must not go on saying "resolved", but a new one would be only noise."""
    body = failure_comment(error)
    write_summary(body.removeprefix(MARKER), warn)
    _comment(github, event, body, warn, may_create=False)


def write_summary(text: str, warn: Warn) -> None:
    """Add to the job's summary, where there is one."""
    _write("GITHUB_STEP_SUMMARY", "", text, warn)


def _write(variable: str, name: str, text: str, warn: Warn) -> None:
    """Append to the file that a variable names; with `name`, replace that file in its folder."""
    if not os.environ.get(variable):
        return
    try:
        with Path(os.environ[variable], name).open("w" if name else "a", encoding="utf-8") as file:
            file.write(redact_credentials(text))
    except OSError as error:
        warn(f"could not write {error.filename}: {error.strerror}.")


def _comment(
    github: GitHub | None, event: PullEvent, body: str, warn: Warn, *, may_create: bool
) -> None:
    if not event.pull:
        return  # the merge queue reports in its summary
    if not github:
        warn("no comment was written, since there is no GITHUB_TOKEN.")
        return
    try:
        if not _update_comment(github, event, redact_credentials(body), may_create):
            warn("the comment is left to a newer run, since the pull request has changed.")
    except GitHubError as error:
        hint = ""
        if error.status == 403 and error.refused:
            hint = " A fork's token is read-only; any other needs 'pull-requests: write'."
        warn(
            f"the comment may be missing or stale ({error}).{hint} The job summary has the report."
        )


def _update_comment(github: GitHub, event: PullEvent, body: str, may_create: bool) -> bool:
    """False when this run's news is old. Another run may be doing the same at this moment."""
    earlier = keep_one_comment(github, event.number, MARKER)
    if earlier.body.strip() == body.strip() if earlier else not may_create:
        return True
    if (earlier and earlier.as_of > event.as_of) or event.is_superseded(github):
        return False
    try:
        write_comment(github, event.number, body, earlier)
    except GitHubError as error:
        if not earlier or error.status != 404:
            raise
        # It was deleted meanwhile, by a person or as a duplicate.
        if earlier == keep_one_comment(github, event.number, MARKER):
            raise
        return _update_comment(github, event, body, may_create)
    if not earlier:
        keep_one_comment(github, event.number, MARKER)
    return True
