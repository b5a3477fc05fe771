"""What an earlier `init` wrote, so that it does not bring back what a person took out.

HARNESS.md has a comment with the names, since a file that was dropped before the first commit
leaves no trace in git. An installation without that comment is looked up in git's history.
"""

import re
from collections.abc import Collection

from harness.repo.command import ask_git
from harness.repo.history import literal
from harness.repo.tree import Tree
from harness.repo.write import line_end
from harness.report.harness_md import is_rendered, read_harness
from harness.setup.offers.base import Offer

_RECORD = re.compile(r"(?m)^<!-- harness init wrote: (.*) -->(?=\r?$)")


def offer_name(tree: Tree, offer: Offer) -> str:
    """Its file, and for a part of a file its sign. Empty for one that only changes a file."""
    path = next(iter(offer.files))
    name = f"{path}#{offer.sign}" if offer.sign else path * (path not in tree)
    return re.sub(r"[^\w./#@-]|-(?=-)", "", name)


def was_removed(tree: Tree, offer: Offer) -> bool:
    if not (name := offer_name(tree, offer)):
        return False
    if name in _recorded(read_harness(tree)[1].text):
        return True
    search = [f"-S{offer.sign}"] * bool(offer.sign)
    path = literal(next(iter(offer.files)))
    return is_rendered(tree) and bool(
        ask_git(tree.root, "log", "-1", "--format=%h", *search, "--", path)
    )


def with_record(text: str, names: Collection[str]) -> str:
    known = _recorded(text)
    if known.issuperset(names):
        return text
    line = f"<!-- harness init wrote: {' '.join(sorted(known.union(names)))} -->"
    if known:
        return _RECORD.sub(lambda _: line, text, count=1)
    end = line_end(text)
    return text + end * (2 - text.endswith(end) - text.endswith(end * 2)) + line + end


def _recorded(text: str) -> set[str]:
    return {name for names in _RECORD.findall(text) for name in names.split()}
