"""The report that the badges link to."""

import re
from collections.abc import Sequence

from harness.audit.model import Audit
from harness.report.audit_markdown import Link, audit_markdown
from harness.report.badge_links import ALL_BADGES, badge_path
from harness.report.trend import CHART, Point
from harness.text.escape import code, markdown, prose
from harness.text.secrets import redact


def status_page(
    audit: Audit, point: Point, repository_url: str | None, link: Link, sections: Sequence[str] = ()
) -> str:
    """Its pictures have relative addresses, which work in a folder and a private repository."""
    badges = " ".join(f"![{title}]({badge_path(name)})" for name, title in ALL_BADGES.items())
    commit = code(point.commit[:7])
    if repository_url:
        commit = f"[{commit}]({repository_url}/commit/{point.commit})"
    rules = [
        f"- **{markdown(v.constraint.id)}**: {prose(v.constraint.rule)}" for v in audit.verdicts
    ]
    blocks = [
        "# Harness report",
        badges,
        "A constraint is a rule that this repository declares. It is **enforced** when breaking it "
        "would fail a pull request, and it has **drifted** when CI is meant to enforce it and "
        "does not, or does so only in part.",
        f"Audited {f'at {commit} ' if point.commit else ''}on {point.date}.",
        f"![Constraints declared, enforced and drifted at each audit]({CHART})",
        # A narrow column must not part a status from its mark.
        re.sub(r"(?<=\| [^\x00-\x7f]) ", "\u00a0", audit_markdown(audit, link).strip()),
        *(["### The rules", "\n".join(rules)] if rules else []),
        *sections,
        "<sub>`harness badges` writes this page, and overwrites any edit.</sub>",
    ]
    return redact("\n\n".join(blocks), guess=False) + "\n"
