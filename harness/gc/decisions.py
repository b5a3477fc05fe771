"""Which findings ask a person for a decision, and so are worth an issue."""

import re

from harness.gc.files import FOREIGN
from harness.records.gc_rules import GcRule
from harness.records.gc_runs import Reported
from harness.repo.tree import Tree

_SUPPORTING = re.compile(
    r"(?:^|/)_*(?:(?:\w+[-_.])?tests?|testing|specs?|e2e|mocks?|examples?|samples?|demos?"
    r"|playgrounds?|bench(?:es|marks?)?|docs?(?:[-_]src)?|documentation)_*/"
    r"|(?:^|/)(?:test_[^/]+|conftest\.py|[^/]+[._-](?:test|spec|bench|stories)\.\w+)$",
    re.I,
)
_MANUAL = re.compile(r"(?:^|/)(?:docs?|documentation)/.*\.(?:mdx?|rst|adoc|txt)$", re.I)
_CUT_SHORT = re.compile(r"\.\.\. and [\d,]+ more lines$")


def asks_for_decision(finding: Reported, rule: GcRule, tree: Tree) -> bool:
    """Not one in tests, examples or the like, unless the rule's `paths` were set to take it in."""
    if rule.paths:
        return True
    files = [finding.file]
    if finding.file == rule.place.file and not _CUT_SHORT.search(finding.message):
        # The command gave no `file:line`, but its output may still name files.
        words = re.findall(r"[\w@./-]+\w", finding.message.partition("\n")[2])
        files = [path for word in words if (path := word.removeprefix("./")) in tree] or files
    return not all(map(_only_supports, files))


def _only_supports(path: str) -> bool:
    """People read the manual's pages, so those are part of the product."""
    return bool(FOREIGN.search(path) or (_SUPPORTING.search(path) and not _MANUAL.search(path)))
