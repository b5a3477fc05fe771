"""The badges in the README."""

import re
from collections.abc import Iterator
from functools import partial

from harness.records.harness_md import heading, live_lines, split_lines
from harness.repo.write import line_end
from harness.report.badge_links import DATA_BRANCH, badge_markdown
from harness.setup.offers.base import Offer, Setup
from harness.setup.offers.ci import published_commands

TOP_LINES = 40
# GitHub shows the first of these that it finds.
_READMES = [
    re.compile(rf"{at}readme\.(md|markdown|rst)", re.I) for at in (r"\.github/", "", "docs/")
]
_BADGE = re.compile(r"\[!\[(.*?)\]\((.*?)\)\]\((.*?)\)")
_BADGE_LINE = re.compile(r"(\s*\[!\[[^\]]*\](\([^)]*\)|\[[^\]]*\])\](\([^)]*\)|\[[^\]]*\]))+\s*")
_UNDERLINE = re.compile(r"([=#*~^-])\1{2,}\s*")


def readme_badges(setup: Setup) -> Iterator[Offer]:
    tree = setup.tree
    if "badges" not in published_commands(tree):
        return
    if not (badges := badge_markdown(tree.root)):
        setup.notes.append("No badge was added, because the remote `origin` is not on GitHub.")
        return
    path = next((path for name in _READMES for path in tree.files if name.fullmatch(path)), None)
    if not path:
        return
    if reason := setup.plan.obstacle(path):
        setup.notes.append(f"No badge was added to {path}, because {reason}")
    elif f"{DATA_BRANCH}/badges/" not in (tree.read(path) or "").replace("%2F", "/"):
        add = _in_rst if path.lower().endswith(".rst") else _in_markdown
        yield Offer(f"Add the badges to {path}", setup.edited(path, partial(add, badges)))


def _in_markdown(badges: str, text: str) -> str:
    """With the other badges, else under the title, else above the first section."""
    raw = split_lines(text)
    body = re.match(r"---\r?\n.*?\n---\r?\n", text, re.S)
    start = len(split_lines(body[0])) if body else 0
    lines = [
        line for line in live_lines(text) if start < line.number <= TOP_LINES and not line.fenced
    ]
    # A line that lost a comment may be the start of one that goes on below.
    lines = [line for line in lines if line.text == raw[line.number - 1]]
    rows = {line.number for line in lines if _BADGE_LINE.fullmatch(line.text)}
    if rows:
        last = min(number for number in rows if number + 1 not in rows)
        return _inserted(text, last, badges, apart=False)
    for line in lines:
        if found := heading(line):
            return _inserted(text, line.number - (found[0] > 1), badges)
        if line.text.startswith("===") and _UNDERLINE.fullmatch(line.text):
            return _inserted(text, line.number, badges)
    return _inserted(text, start, badges)


def _in_rst(badges: str, text: str) -> str:
    images = "\n\n".join(
        f".. image:: {image}\n   :target: {link}\n   :alt: {title}"
        for title, image, link in _BADGE.findall(badges)
    )
    lines = split_lines(text)[:TOP_LINES]
    under = (
        n for n in range(1, len(lines)) if lines[n - 1].strip() and _UNDERLINE.fullmatch(lines[n])
    )
    return _inserted(text, next(under, -1) + 1, images)


def _inserted(text: str, at: int, block: str, *, apart: bool = True) -> str:
    lines, end = split_lines(text), line_end(text)
    head, tail = "".join(lines[:at]), "".join(lines[at:])
    if head and not head.endswith(("\n", "\r")):
        head += end
    before = end if apart and at and lines[at - 1].strip() else ""
    after = end if apart and tail and lines[at].strip() else ""
    return head + before + block.replace("\n", end) + end + after + tail
