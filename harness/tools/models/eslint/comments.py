"""Comments that change a rule for a whole file."""

import re

from harness.repo.scans import of_text
from harness.repo.tree import Tree, per_tree
from harness.text.regex import lazy
from harness.tools.comments import Comment
from harness.tools.models.eslint.blocks import OFF, RuleLevel, inline_settings
from harness.tools.paths import line_at

_DIRECTIVE = lazy(r"/\*\s*eslint(-disable|-enable)?(?=[\s*])(.*?)\*/", re.DOTALL)
_PREAMBLE = lazy(r"""(?:\s|#!.*|//.*|/\*(?s:.*?)\*/|["']use \w+["'];?|import\b.*)*+""")


@of_text
def _with_directive(text: str) -> str:
    """The text up to the end of its last directive."""
    ends = [match.end() for match in _DIRECTIVE.finditer(text)] if "eslint" in text else []
    return text[: ends[-1]] if ends else ""


@per_tree
def file_settings(tree: Tree, path: str) -> list[RuleLevel]:
    """A disabled stretch counts when it starts before the code and is never ended."""
    if not (text := _with_directive(tree, path)):
        return []
    preamble = match.end() if (match := _PREAMBLE.match(text)) else 0
    levels: list[RuleLevel] = []
    disabled: list[RuleLevel] = []
    for match in _DIRECTIVE.finditer(text):
        body = re.split(r"\s--+\s", match[2])[0]
        rules = re.findall(r"[\w@/-]+", body) or ["*"]
        place = line_at(path, text, match.start())
        if match[1] == "-enable":
            disabled = [s for s in disabled if rules != ["*"] and s.rule not in rules]
        elif match[1] and match.start() <= preamble:
            disabled += [
                RuleLevel(rule, OFF, lambda: None, "", Comment(match[0], place)) for rule in rules
            ]
        elif not match[1] and text.split("\n")[place.line - 1].lstrip().startswith("/*"):
            levels += inline_settings(body, place)
    return levels + disabled
