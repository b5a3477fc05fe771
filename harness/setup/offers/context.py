"""The Context section of HARNESS.md: one offer for each thing that the repository shows."""

import re
from collections.abc import Iterator

from harness.audit.run import assessor_for
from harness.repo.tree import Tree
from harness.report.harness_md import read_harness
from harness.report.sections import add_to_section
from harness.setup.offers.base import Ask, Offer, Setup
from harness.setup.stack import discover_stack
from harness.text.escape import code
from harness.trace.hooks import local_hooks

MAX_LISTED = 10
_CONVENTIONS = re.compile(
    r"(\.github/|\.claude/|docs?/)?(contributing|agents|claude|gemini|architecture|hacking"
    r"|develop(ing|ment)|style[_-]?guide|style|conventions|copilot-instructions)"
    r"(\.(mdx?|rst|txt|adoc))?|\.editorconfig|\.cursorrules|\.cursor/rules/[^/]+\.mdc",
    re.I,
)


def facts(setup: Setup) -> Iterator[Offer]:
    if setup.writes_context:
        for line in [*_stack(setup.plan.original), *_practice(setup)]:
            yield _line(setup, line)


def drafted_facts(setup: Setup) -> Iterator[Offer]:
    for line in setup.draft.context.splitlines() if setup.draft else ():
        yield _line(setup, line.removeprefix("- "), "A model drafted this from the documents.")


def _line(setup: Setup, line: str, *details: str) -> Offer:
    def refine(ask: Ask) -> Offer:
        return _line(setup, ask("Text", line))

    path = read_harness(setup.tree)[0]
    files = setup.edited(path, lambda text: add_to_section(text, "Context", [f"- {line}"]))
    return Offer(line.replace("**", ""), files, details, refine)


def _stack(tree: Tree) -> Iterator[str]:
    for part in discover_stack(tree):
        version = f" {code(part.version)}" if part.version else ""
        manager = f", with {code(part.manager)}" if part.manager else ""
        source = f" (see {code(part.source)})" if part.source else ""
        yield f"**Stack**: {part.language}{version}{manager}{source}"


def _practice(setup: Setup) -> Iterator[str]:
    tree = setup.plan.original
    routes = assessor_for(tree).trace.routes
    if workflows := [r.trigger.place.file for r in routes if r.trigger and not r.trigger.off]:
        yield f"**Workflows that run on pull requests**: {_listed(workflows)}"
    if hooks := [hook.place.file for hook in local_hooks(tree)]:
        yield f"**Local hooks**: {_listed(hooks)}"
    if documents := list(filter(_CONVENTIONS.fullmatch, setup.tree.files)):
        yield f"**Conventions**: {_listed(documents)}"


def _listed(paths: list[str]) -> str:
    names = list(dict.fromkeys(paths))
    return ", ".join(map(code, names[:MAX_LISTED])) + " and others" * (len(names) > MAX_LISTED)
