"""Widen a learned rule when reviewers still have to make its comment."""

from collections.abc import Sequence

from harness.check.together import unchanged
from harness.check.trial import try_constraint
from harness.formats.globs import path_selector
from harness.propose.context import ProposalContext
from harness.propose.examples.edits import edit_of, examples_in, without_secrets
from harness.propose.lessons.by_files import anchored, sides
from harness.propose.lessons.evidence import source_of, works
from harness.propose.proposal import Backtest, NotProposed, Proposal
from harness.propose.rules.backtest import Tested, settle_check
from harness.propose.rules.derived import merged_checks
from harness.propose.rules.judging import rightly_judged
from harness.propose.rules.learned import Learned
from harness.propose.rules.past import on_history, together_on_history
from harness.propose.rules.strongest import bare, strongest
from harness.records.constraints import Constraint
from harness.records.reflections import Reflection
from harness.text.escape import counted
from harness.text.words import terms


def missed_by(context: ProposalContext, rule: Learned) -> list[Reflection]:
    """The repeated comments that its check would not have spared a reviewer."""
    old = rule.constraint
    if "also_change" in old.check:
        asking = (entry for entry in rule.repeats if not unchanged(old, sides(entry)[1]))
        causes = ((entry, sides(entry)[0]) for entry in asking)
        return [entry for entry, paths in causes if paths and not any(map(old.covers, paths))]
    shown = {entry.place: [e for e in examples_in(entry) if e.bad] for entry in rule.repeats}
    tried = [example for examples in shown.values() for example in examples]
    scans = old.check and "command" not in old.check
    caught = rightly_judged(context, old, tried) if scans else []
    return [entry for entry in rule.repeats if any(e not in caught for e in shown[entry.place])]


def widening(
    context: ProposalContext, rule: Learned, missed: Sequence[Reflection], name: str
) -> Proposal:
    old = rule.constraint
    if "also_change" in old.check:
        new, changes, backtest = _more_causes(context, old, missed)
    else:
        new, changes, backtest = _more_forms(context, rule, missed)
    taught = (*old.learned_from * (new.id == old.id), *(entry.place.file for entry in missed))
    new = new._replace(learned_from=tuple(dict.fromkeys(taught)))
    sources = tuple(map(source_of, missed))
    pieces = counted(works(sources), "more piece")
    effect = "This widens it." if new.id == old.id else f"This adds {new.id} beside it."
    return Proposal(
        name,
        "widen",
        f"Widen {old.id}, which reviewers still have to ask for",
        new.rule,
        f"Since it was merged, its check missed the mistake in {pieces} of work. {effect}",
        sources,
        {**context.declaring(new), **changes},
        old.id,
        backtest,
    )


def _more_causes(context: ProposalContext, old: Constraint, missed: Sequence[Reflection]) -> Tested:
    causes = dict.fromkeys(anchored(sides(entry)[0][0]) for entry in missed)
    also = " or ".join(f"`{cause.lstrip('/')}`" for cause in causes)
    new = old._replace(paths=(*old.paths, *causes), rule=f"{old.rule} The same goes for {also}.")
    return Tested(
        new, {}, together_on_history(context.tree, new, Backtest("The wider check", 0, 0, 0))
    )


def _more_forms(context: ProposalContext, rule: Learned, missed: Sequence[Reflection]) -> Tested:
    old, known = rule.constraint, rule.mistake
    examples = [without_secrets(example) for entry in missed for example in examples_in(entry)]
    draft = bare(old)._replace(enforcement="unverified", paths=(), bad=(), good=())
    edits = tuple(filter(None, map(edit_of, examples)))
    # The same mistake in another place needs no words to bear it out.
    is_same = known and edits and all(e.mistakes.intersection(known.shapes) for e in edits)
    mistake = known._replace(edits=edits) if known and is_same else None
    found = strongest(
        context, draft, set(terms(old.rule)), examples, reworded=True, mistake=mistake
    )
    if not found.backtest:
        raise NotProposed(found.lack or "no check for the new comments passed a backtest.")
    more, files = found.constraint, [example.path for example in examples]
    both = old._replace(paths=_both(old.paths, more.paths, files))
    if (more.rules, more.check) != (old.rules, old.check):
        both = both._replace(rule=f"{old.rule} {more.rule}")
    if old.tool and old.tool == more.tool:
        rules = tuple(dict.fromkeys(old.rules + more.rules))
        return Tested(both._replace(rules=rules), found.changes, found.backtest)
    if not (check := merged_checks(old, more)):
        return Tested(more, found.changes, found.backtest)
    both = both._replace(check=check)
    trial = try_constraint(context.tree, both._replace(bad=(), good=()), context.settings)
    new, changes, test = settle_check(context.tree, both, trial, "The wider check")
    test = test._replace(bad=found.backtest.bad, good=found.backtest.good)
    return Tested(new, changes, on_history(context, new, test, examples))


def _both(old: Sequence[str], new: Sequence[str], files: Sequence[str]) -> tuple[str, ...]:
    """What either takes in. An exception stays, unless the mistake was made in it."""
    paths = dict.fromkeys([*(old or ["**"]), *(new or ["**"])])
    kept = [path for path in paths if not path.startswith("!")]
    wide = [
        p
        for p in kept
        if not any(p != o and p.startswith(o.removesuffix("**")) and o.endswith("**") for o in kept)
    ]
    left_out = [p for p in paths if p[0] == "!" and not any(map(path_selector([p[1:]]), files))]
    return () if [*wide, *left_out] == ["**"] else (*wide, *left_out)
