"""What `init` cannot do from a clone: the repository's settings and secrets."""

from collections.abc import Iterator, Sequence

from harness.audit.assessment import Spot
from harness.audit.run import assessor_for
from harness.audit.wants import Want
from harness.formats.globs import path_selector
from harness.records.constraint_files import FOLDER, load_constraints
from harness.repo.tree import Tree
from harness.report.badge_links import DATA_BRANCH
from harness.report.pull_request import WEAKEN_LABEL
from harness.setup.offers.ci import is_guarded, published_commands
from harness.setup.workflows import REQUIRED_CHECK
from harness.tools.spec_registry import specs

_OWNED = (".github", FOLDER, ".harness")
_CODEOWNERS = (".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS")
_STYLE_TOOLS = ("prettier", "biome", "markdownlint", "yamllint")


def settings_needed(tree: Tree) -> Iterator[str]:
    guarded, commands = is_guarded(tree), published_commands(tree)
    if guarded:
        yield f"Make `{REQUIRED_CHECK}` a required status check of the default branch."
        path = next((path for path in _CODEOWNERS if path in tree), _CODEOWNERS[0])
        lines = ", ".join(
            f"`/{folder}/ @OWNER`" for folder in _OWNED if not _owned(tree, path, folder)
        )
        yield "Require a review from code owners" + (
            f", and add to {path}: {lines}." if lines else "."
        )
        yield f"Create the label `{WEAKEN_LABEL}`, which approves a weakening."
    if "badges" in commands:
        yield f"If a ruleset covers every branch, let GitHub Actions push to `{DATA_BRANCH}`."
    if commands - {"pr", "badges"}:
        yield (
            'Turn on "Allow GitHub Actions to create and approve pull requests", under '
            "Settings > Actions > General."
        )
    if guarded or commands:
        yield "Optional: add the secret ANTHROPIC_API_KEY. Without it, agent steps are skipped."
    if commands - {"pr", "badges"}:
        yield (
            "Optional: add a GitHub App's variable HARNESS_APP_CLIENT_ID and secret "
            "HARNESS_APP_PRIVATE_KEY. Without them, a person must start the checks of each bot "
            "pull request."
        )


def _owned(tree: Tree, codeowners: str, folder: str) -> bool:
    """The last line that matches decides, and one with no owner takes ownership away."""
    lines = [line.partition("#")[0].split() for line in tree.text(codeowners).split("\n")]
    rules = (words[0] if words[1:] else f"!{words[0]}" for words in lines if words)
    return path_selector(rules)(f"{folder}/{'workflows/' * (folder == '.github')}harness.yml")


def style_checks(tree: Tree, written: Sequence[str]) -> list[str]:
    """The repository's formatters that will judge these files, by settings we cannot follow."""
    assessor = assessor_for(tree)
    return [
        each.tool
        for each in load_constraints(tree)
        if each.tool in _STYLE_TOOLS
        and any(
            not assessor.cell(Spot(Want("tool", each.tool), None, path), each).seen
            for path in filter(specs(tree)[each.tool].handles, written)
        )
    ]
