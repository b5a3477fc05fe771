"""Rules that people struggle with: explain one where it is broken, or reconsider it."""

import re

from harness.errors import Place
from harness.gc.files import MAX_AGENTS_BYTES
from harness.propose.changes import exact_text
from harness.propose.context import ProposalContext
from harness.propose.lessons.guides import add_entry, area_guide, guides, standing
from harness.propose.lessons.patterns import Tally
from harness.propose.proposal import Changes, NotProposed, Proposal, proposal_id
from harness.propose.rules.backtest import area_glob, without
from harness.records.constraints import Constraint
from harness.records.reflections import FOLDER
from harness.repo.command import ask_git
from harness.repo.overlay import encoded
from harness.repo.tree import Tree, ancestors
from harness.text.words import terms


def explanation(context: ProposalContext, tally: Tally) -> Proposal:
    tree, constraint = context.tree, tally.constraint
    path = tree.resolve(area_guide(tree, tally.area))
    above = [area_guide(tree, folder) for folder in ancestors(tally.area)]
    if place := standing(tree, above[:-1], terms(constraint.rule)):
        raise NotProposed(f"it is explained at {place}.")
    wording = " ".join(filter(None, [constraint.rule, constraint.why, f"(`{constraint.id}`)"]))
    start = exact_text(tree, path) or f"# Working in {tally.area}\n"
    text = add_entry(start, "GOTCHAS", wording)
    # An agent reads the guide of every folder from the root down, within one limit.
    taken = sum(len(tree.read_bytes(guide) or b"") for guide in above[1:])
    if taken + len(encoded(text)) >= MAX_AGENTS_BYTES:
        raise NotProposed(f"the guides above {tally.area} leave no room under 32 KiB.")
    return Proposal(
        proposal_id("explain", constraint.id),
        "agents-entry",
        f"Explain {constraint.id} in {tally.area}",
        constraint.rule,
        f"Its violations, in {tally.works} separate pieces of work, cluster in {tally.area}. "
        f"This states the rule in {path}, which agents read when they work there.",
        tally.sources,
        {path: text},
        constraint.id,
    )


def documented(tree: Tree, constraint: Constraint) -> Place | None:
    return standing(tree, guides(tree), terms(constraint.rule))


def in_spite_of(tree: Tree, tally: Tally, place: Place) -> Tally:
    """The violations that came after the rule was written down, and that no check stopped."""
    span = f"{place.line},{place.line}"
    blame = ask_git(tree.root, "blame", "--porcelain", "-L", span, "--", place.file) or ""
    written = re.search(r"^committer-time (\d+)", blame, re.M)
    if not written or not blame[:40].strip("0"):
        return tally._replace(breaches=())
    listing = ask_git(tree.root, "ls-tree", "-r", "--name-only", f"{blame.split()[0]}^", FOLDER)
    earlier = set((listing or "").splitlines())
    caught = {breach.source.work for breach in tally.breaches if breach.fixed}
    day = int(written[1]) // 86_400 + 719_163  # as an ordinal
    later = [
        breach
        for breach in tally.breaches
        if breach.source.work not in caught
        and breach.source.file not in earlier
        and (breach.entry or not breach.source.date or breach.source.date.toordinal() > day)
    ]
    return tally._replace(breaches=tuple(later))


def reconsideration(context: ProposalContext, tally: Tally, what_happened: str) -> Proposal:
    """The smallest weakening that would have made the evidence go away."""
    old = tally.constraint
    changes: Changes
    if old.from_markdown:
        raise NotProposed(f"{what_happened} Reconsider its entry at {old.place} by hand.")
    if tally.area:
        changes = context.declaring(without(old, [area_glob(context.tree, tally.area)]))
        title = f"Exempt {tally.area} from {old.id}?"
        effect = f"takes {tally.area} out of its paths"
    elif old.enforcement == "unverified":
        changes = {old.place.file: None}
        title, effect = f"Drop {old.id}?", "removes the constraint"
    else:
        changes = context.declaring(old._replace(enforcement="unverified"))
        title, effect = f"Stop enforcing {old.id}?", "demotes it to unverified"
    tool = " Your tool's own config is left as it is." if old.tool else ""
    reason = f"{what_happened} This {effect}.{tool} If the rule is right, close this."
    name = proposal_id("reconsider", old.id)
    return Proposal(name, "reconsider", title, old.rule, reason, tally.sources, changes, old.id)
