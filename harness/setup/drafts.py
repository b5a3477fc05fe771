"""With a key, draft the Context section and candidate constraints from the documents."""

import re
from typing import NamedTuple

from harness.agent.access import no_key
from harness.agent.outcome import RunRecord
from harness.errors import InvalidInput, Place, Unreadable
from harness.repo.tree import Tree

MAX_DOCUMENTS = 40
_DOCUMENT = re.compile(
    r"(.*/)?(readme|contributing|agents|claude|architecture|develop\w*|hacking|style[\w-]*"
    r"|conventions|copilot-instructions)(\.(mdx?|rst|txt|adoc))?",
    re.I,
)


class Candidate(NamedTuple):
    """A rule that the documents state. A person decides whether it becomes a constraint."""

    id: str
    rule: str
    paths: tuple[str, ...]
    source: Place


class Draft(NamedTuple):
    context: str = ""  # a Markdown list, safe to put under the Context heading
    candidates: tuple[Candidate, ...] = ()
    not_evaluated: str = ""  # why there is no draft
    run: RunRecord | None = None


def draft_context(tree: Tree) -> Draft:
    """Writes nothing. With no key, or when the model fails, `not_evaluated` says why."""
    if reason := no_key():
        return Draft(not_evaluated=reason)
    documents = sorted(filter(_DOCUMENT.fullmatch, tree.files), key=lambda path: path.count("/"))
    if not documents:
        return Draft(not_evaluated="the repository has no README or other guide to draft from")
    from harness.setup.drafter import draft_from

    try:
        return draft_from(tree, documents[:MAX_DOCUMENTS])
    except (InvalidInput, Unreadable) as error:
        return Draft(not_evaluated=" ".join(str(error).splitlines()))
