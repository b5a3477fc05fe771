"""Proposals for a GC rule: entropy that reflections keep mentioning, and that no rule looks for."""

import re
from collections.abc import Sequence
from dataclasses import replace

from harness.gc.model import Gap
from harness.propose.context import ProposalContext
from harness.propose.lessons.evidence import works
from harness.propose.lessons.guides import says
from harness.propose.lessons.lesson import Lesson
from harness.propose.lessons.passages import headline
from harness.propose.proposal import NotProposed, Proposal, Source, digest, proposal_id
from harness.records.gc_rules import (
    GcRule,
    builtin_rules,
    gc_rule_path,
    load_gc_rules,
    render_gc_rule,
)
from harness.records.reflections import Reflection
from harness.setup.constrain import id_for
from harness.setup.offers.gc import keeping_builtins
from harness.text.words import telling, terms

_SWEEP = re.compile(
    r"\bGC\b|garbage.collect|\bsweep|\b(?:scan|check|look|search|audit)\w*\b.{0,80}\b(?:"
    r"weekly|monthly|regularly|periodically|(?:each|every) (?:week|month))\b"
    r"|\b(?:weekly|monthly|regular|periodic|scheduled)\w* (?:\S+ )?(?:scan|check|search|audit)",
    re.I,
)


def ask_for_a_sweep(entries: Sequence[Reflection], *, or_nothing: bool = False) -> bool:
    """Whether most of them want a regular search, rather than advice that people could follow."""
    asking = sum(
        bool(_SWEEP.search(f"{e.proposal} {e.improvement}") or (or_nothing and not e.proposal))
        for e in entries
    )
    return asking * 2 > len(entries)


def gap_proposal(context: ProposalContext, gap: Gap, sources: tuple[Source, ...]) -> Proposal:
    name, title = proposal_id("gc", gap.rule.id), f"Look regularly for {gap.title}"
    return replace(_proposal(context, name, title, gap.rule, sources), subject=gap.rule.id)


def sweep_proposal(context: ProposalContext, lesson: Lesson, name: str) -> Proposal:
    """For entropy of the project's own kind, in its people's words."""
    rule = GcRule(id_for(lesson.wording) or digest(lesson.wording), lesson.wording)
    for known in load_gc_rules(context.tree) or builtin_rules():
        stated = terms(f"{known.id} {known.checks} {known.prompt}")
        if known.id == rule.id or says(stated, telling(lesson.core)):
            raise NotProposed(f"the GC rule {known.id} covers it.")
    rule = rule._replace(enforcement="agent", prompt=lesson.wording)
    return _proposal(context, name, f"Add a GC rule: {headline(rule.checks)}", rule, lesson.sources)


def _proposal(
    context: ProposalContext, name: str, title: str, rule: GcRule, sources: tuple[Source, ...]
) -> Proposal:
    reason = f"It came up in {works(sources)} separate pieces of work, and no rule looks for it."
    if rule.enforcement == "agent" and not context.session:
        rule = rule._replace(enforcement="unverified")
        reason += " It is unverified: with a model's key, set its enforcement to `agent`."
    changes = {gc_rule_path(rule.id): render_gc_rule(rule)}
    if setting := keeping_builtins(context.tree):
        changes |= {path: data.decode(errors="surrogateescape") for path, data in setting.items()}
        reason += " `builtin_gc_rules` keeps the built-in rules running beside it."
    return Proposal(name, "gc-rule", title, rule.checks, reason, sources, changes)
