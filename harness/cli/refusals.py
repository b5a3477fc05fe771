"""Say once, when a command ends, which of its writes the repository's settings forbade."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from harness.cli import output
from harness.publish.refusals import Skipped, collecting

_TITLE = "harness could not publish everything"
MAX_CONTENT = 300_000  # bytes, since GitHub drops a step's whole summary above 1 MiB


@contextmanager
def reporting_refusals() -> Iterator[None]:
    with collecting() as skipped:
        try:
            yield
        finally:
            if skipped:
                _report(skipped)


def _report(skipped: Sequence[Skipped]) -> None:
    from harness.publish.pull_outputs import write_summary
    from harness.report.annotations import Annotation, workflow_commands
    from harness.text.escape import markdown

    parts, messages = [f"## {_TITLE}"], []
    for setting in dict.fromkeys(each.setting for each in skipped):
        own = [each for each in skipped if each.setting == setting]
        details = " ".join(dict.fromkeys(each.detail for each in own if each.detail))
        said = f" GitHub said: {details}" if details else ""
        messages.append(re.sub(r"\*\*(\w.*?)\*\*", r"\1", setting) + said)
        lines = "\n".join(dict.fromkeys(f"- {each.what}" for each in own))
        parts += [f"{setting} {markdown(said)}".strip(), f"This was not written:\n\n{lines}"]
    parts += [
        "`harness doctor` checks these settings. Once they allow it, the next run catches up."
    ]
    write_summary("\n\n".join([*parts, *_contents(skipped)]) + "\n\n", output.warn)
    if os.environ.get("GITHUB_STEP_SUMMARY"):
        warnings = (Annotation("warning", _TITLE, message) for message in messages)
        output.write_commands(workflow_commands(warnings), "json")  # stdout may hold data
    else:
        output.warn(*(f"not everything was published. {message}" for message in messages))


def _contents(skipped: Sequence[Skipped]) -> Iterator[str]:
    room = MAX_CONTENT
    for content in dict.fromkeys(each.content for each in skipped if each.content):
        room -= len(content.encode(errors="replace"))
        if room < 0:
            yield f"The rest is over this summary's limit of {MAX_CONTENT:,} bytes."
            return
        yield content
