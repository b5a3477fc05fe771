"""Written rules as proposals, one at a time."""

from collections.abc import Sequence

from harness.propose.context import ProposalContext, judge
from harness.propose.lessons.passages import headline
from harness.propose.proposal import NotProposed, Proposal, Source, digest, proposal_id
from harness.propose.rules.promotion import MAX_TITLE_CHARS
from harness.propose.written.applying import declaring
from harness.propose.written.model import WrittenRule
from harness.records.constraints import TOOL_CALL
from harness.records.ledger import Outcome
from harness.repo.overlay import Overlay

KIND = "written-rule"


def rule_key(rule: WrittenRule) -> str:
    """It stays the same when the statement moves, or a model words its check anew."""
    return digest(*filter(str.isalnum, rule.text.lower()))


def in_turn(rules: Sequence[WrittenRule], outcomes: Sequence[Outcome]) -> list[WrittenRule]:
    """Those that nobody has answered: the one that is open, and then the most often broken."""
    own = [each for each in outcomes if each.kind == KIND]

    def states(rule: WrittenRule) -> set[str]:
        subject = rule.ready[0].constraint.id if rule.ready else ""
        return {o.state for o in own if rule_key(rule) in o.evidence or o.subject == subject}

    def rank(rule: WrittenRule) -> tuple[bool, bool, int]:
        broken = sum(each.backtest.failed for each in rule.ready if each.backtest)
        return "open" not in states(rule), rule.status != "checkable", -broken

    return sorted((r for r in rules if states(r).isdisjoint({"declined", "merged"})), key=rank)


def is_on_offer(rule: WrittenRule, outcomes: Sequence[Outcome]) -> bool:
    return any(
        o.kind == KIND and o.state == "open" and rule_key(rule) in o.evidence for o in outcomes
    )


def name_of(rule: WrittenRule, outcomes: Sequence[Outcome]) -> str:
    """The id under which it is open, if it is."""
    published = (o.id for o in outcomes if o.state == "open" and rule_key(rule) in o.evidence)
    return next(published, "") or proposal_id("enforce", rule.ready[0].constraint.id)


def written_proposal(context: ProposalContext, rule: WrittenRule, name: str) -> Proposal:
    new, test = rule.ready[0]
    uses_claude = any(map(context.tree.exists, (".claude", "CLAUDE.md")))
    if new.scope == (TOOL_CALL,) and not uses_claude:
        raise NotProposed(
            "it needs a Claude Code hook, and nothing here is set up for Claude Code."
        )
    changes = declaring(context.tree, rule.ready)
    if (verdict := judge(Overlay(context.tree, changes), new)).status != "enforced":
        raise NotProposed(f"it would not be enforced here. {verdict.why}")
    effect = "a check that fails a pull request which breaks it"
    if not test:
        effect = "a constraint that the agent judges on each pull request"
    elif new.scope == (TOOL_CALL,):
        effect = "a Claude Code hook that stops it. That guards against mistakes, and is no sandbox"
    return Proposal(
        name,
        "written-rule",
        f"Enforce a written rule: {headline(new.rule, MAX_TITLE_CHARS)}",
        " ".join(each.constraint.rule for each in rule.ready),
        f"`{rule.place.file}` states this rule, and nothing enforces it. This adds {effect}.",
        (Source(*rule.place, rule.text, rule_key(rule)),),
        changes,
        new.id,
        test,
    )
