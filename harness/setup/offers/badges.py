"""The badges in the README."""

import re
from collections.abc import Iterator
from functools import partial

from harness.formats.markdown import insert_block, read_lines, split_lines
from harness.report.badge_links import ALL_BADGES, BADGES, DATA_BRANCH, badge_markdown
from harness.setup.offers.base import Offer, Setup
from harness.setup.offers.ci import publishes_badges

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
    if not publishes_badges(tree):
        return
    if not (badges := badge_markdown(tree.root, ALL_BADGES if setup.written.has_some else BADGES)):
        setup.notes.append("No badge was added, because the remote `origin` is not on GitHub.")
        return
    path = next((path for name in _READMES for path in tree.files if name.fullmatch(path)), None)
    if not path:
        return
    if reason := setup.plan.obstacle(path):
        setup.notes.append(f"No badge was added to {path}, because {reason}")
    elif f"{DATA_BRANCH}/badges/" not in (tree.read(path) or "").replace("%2F", "/"):
        add = _in_rst if path.lower().endswith(".rst") else _in_markdown
        files = setup.edited(path, partial(add, badges))
        yield Offer(f"Add the badges to {path}", files, sign=f"{DATA_BRANCH}/badges")


def _in_markdown(badges: str, text: str) -> str:
    """With the other badges, else under the title, else above the first section."""
    body = re.match(r"---\r?\n.*?\n---\r?\n", text, re.S)
    start = len(split_lines(body[0])) if body else 0
    lines = [line for line in read_lines(text) if start < line.number <= TOP_LINES]
    # A line that lost a comment may be the start of one that goes on below.
    lines = [line for line in lines if line.text == line.raw and not line.fence]
    rows = {line.number for line in lines if _BADGE_LINE.fullmatch(line.text)}
    if rows:
        last = min(number for number in rows if number + 1 not in rows)
        return insert_block(text, last, badges, before=False, after=False)
    if first := next((line.heading for line in lines if line.heading), None):
        start = first.last if first.level == 1 else first.number - 1
    return insert_block(text, start, badges)


def _in_rst(badges: str, text: str) -> str:
    images = "\n\n".join(
        f".. image:: {image}\n   :target: {link}\n   :alt: {title}"
        for title, image, link in _BADGE.findall(badges)
    )
    lines = split_lines(text)[:TOP_LINES]
    under = (
        n for n in range(1, len(lines)) if lines[n - 1].strip() and _UNDERLINE.fullmatch(lines[n])
    )
    return insert_block(text, next(under, -1) + 1, images)
