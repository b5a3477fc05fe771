"""New constraints and promotions: each at the strongest level that is shown to work."""

import re
from collections.abc import Iterable, Sequence

from harness.check.trial import try_constraint
from harness.errors import Place
from harness.propose.context import ProposalContext, in_own_file, judge
from harness.propose.lessons.guides import says
from harness.propose.lessons.lesson import Lesson
from harness.propose.lessons.passages import headline
from harness.propose.lessons.patterns import Tally
from harness.propose.proposal import Backtest, Changes, NotProposed, Proposal, digest, proposal_id
from harness.propose.repairs.search import find_repair
from harness.propose.rules.backtest import (
    MAX_LEFT_OUT,
    Tested,
    globs_around,
    settle_check,
    settle_ruff,
    without,
)
from harness.propose.rules.ruff_search import Ruff, as_python
from harness.records.constraint_writer import constraint_path
from harness.records.constraints import Constraint
from harness.records.reflection_writer import examples_of, paths_of
from harness.records.reflections import Reflection
from harness.repo.overlay import Overlay
from harness.repo.tree import Tree
from harness.setup.constrain import id_for
from harness.text.secrets import redact
from harness.text.words import specific, terms

MAX_WHY_CHARS = 200
KEPT_EXAMPLES = 5  # of each kind, in the constraint's file; the backtest takes them all

_AN_ID = re.compile(r"`?[a-z0-9]+(?:-[a-z0-9]+){1,7}`?")

Stronger = tuple[Constraint, Changes, Backtest | None]


def constraint_about(lesson: Lesson, constraints: Sequence[Constraint]) -> Constraint | None:
    """The declared constraint that says what a lesson says."""
    wordings = [each for each in (specific(lesson.core), specific(terms(lesson.wording))) if each]
    for constraint in constraints:
        stated = terms(constraint.rule)
        if any(says([*stated, *terms(constraint.id)], each) for each in wordings):
            return constraint
        if len(own := specific(stated)) > 1 and says(terms(lesson.wording), own):
            return constraint
    return None


def promotion(context: ProposalContext, tally: Tally) -> Proposal:
    old = tally.constraint
    entries = [breach.entry for breach in tally.breaches if breach.entry]
    about = {*terms(f"{old.id} {old.rule} {old.why}"), *_shared_terms(tally)}
    new, changes, backtest = strengthened(context, in_own_file(old), about, entries)
    if new.enforcement == old.enforcement:
        lack = "it has no bad example to test a check on"
        if new.bad:
            lack = "no check separates its examples"
        if old.enforcement == "unverified":
            lack += ", and no pull request workflow is known to have the model's credentials"
        raise NotProposed(f"{lack}.")
    means = backtest.rule if backtest else "the agent"
    return Proposal(
        proposal_id(f"promote-{old.enforcement}", old.id),
        "promotion",
        f"Enforce {old.id} with {means}",
        old.rule,
        f"It was violated in {tally.works} separate pieces of work. "
        f"This promotes it from {old.enforcement} to {new.enforcement}.",
        tally.sources,
        changes,
        old.id,
        backtest,
    )


def unverified(context: ProposalContext, rule: str, entries: Sequence[Reflection]) -> Constraint:
    """A new constraint for what went wrong in these reflections, with no means of enforcement."""
    given = [e.constraint.strip("`") for e in entries if _AN_ID.fullmatch(e.constraint)]
    name = max(given, key=given.count) if given else id_for(headline(rule)) or digest(rule)
    if any(constraint.id.lower() == name for constraint in context.constraints):
        name += f"-{digest(rule)[:4]}"
    told = [entry.surprise for entry in entries if 0 < len(entry.surprise) < MAX_WHY_CHARS]
    why = redact(" ".join("".join(told[-1:]).split()))
    place, paths = Place(constraint_path(name)), _paths(context.tree, entries)
    return Constraint(name, rule, "unverified", place, why * (why != rule), paths=paths)


def strengthened(
    context: ProposalContext, draft: Constraint, about: set[str], entries: Sequence[Reflection]
) -> Stronger:
    """At its strongest, with all the changes that declare it. `about` has the lesson's terms."""
    new, changes, backtest = _strongest(context, _with_examples(draft, entries), about, entries)
    # Examples that people wrote in the file stay as they are.
    bad, good = draft.bad or new.bad[:KEPT_EXAMPLES], draft.good or new.good[:KEPT_EXAMPLES]
    new = new._replace(bad=bad, good=good)
    return new, {**context.declaring(new), **changes}, backtest


def new_constraint(context: ProposalContext, lesson: Lesson, name: str) -> Proposal:
    draft = unverified(context, lesson.wording, lesson.entries)
    about = {*lesson.core, *terms(lesson.wording)}
    new, changes, backtest = strengthened(context, draft, about, lesson.entries)
    if backtest:
        effect = f"This adds a constraint that {backtest.rule} enforces."
    elif new.enforcement == "agent":
        effect = "This adds a constraint that the agent enforces."
    else:
        effect = "No check for it passed a backtest, so this declares it as unverified."
    return Proposal(
        name,
        "constraint",
        f"Add a constraint: {headline(lesson.wording)}",
        lesson.wording,
        f"It went wrong in {lesson.works} separate pieces of work. {effect}",
        lesson.sources,
        changes,
        backtest=backtest,
    )


def _strongest(
    context: ProposalContext, draft: Constraint, about: set[str], entries: Sequence[Reflection]
) -> Stronger:
    """`draft` itself, when nothing stronger would be enforced."""
    on_pulls = draft if "pr" in draft.scope else draft._replace(scope=(*draft.scope, "pr"))
    if draft.bad and (
        tested := _with_own_check(context, on_pulls)
        or _with_ruff(context, on_pulls, about, entries)
        or _with_drafted_check(context, on_pulls)
    ):
        return tested
    judged = on_pulls._replace(enforcement="agent")
    if context.session and judge(context.tree, judged).status == "enforced":
        return judged, {}, None
    return draft, {}, None


def _with_own_check(context: ProposalContext, draft: Constraint) -> Tested | None:
    """One that it has already, and that has only been lying idle."""
    checked = draft._replace(enforcement="deterministic")
    built_in = draft.check and "command" not in draft.check
    if not built_in or judge(context.tree, checked).status != "enforced":
        return None
    trial = try_constraint(context.tree, checked, context.settings)
    passed = trial.sound and not trial.untried
    return settle_check(context.tree, checked, trial, "its own check") if passed else None


def _with_ruff(
    context: ProposalContext, draft: Constraint, about: set[str], entries: Sequence[Reflection]
) -> Tested | None:
    linted = draft._replace(
        enforcement="deterministic", tool="ruff-check", rules=(), check={}, prompt=""
    )
    named = [path for entry in entries for path in paths_of(entry) if "." in path[-6:]]
    if (
        judge(context.tree, linted).status not in ("enforced", "partial")
        or (named and not any(path.endswith((".py", ".pyi")) for path in named))
        or not all(map(as_python, draft.bad))
    ):
        return None
    ruff = Ruff(context.tree.root)
    if not (found := ruff.search(draft.bad, draft.good, about)):
        return None
    linted = linted._replace(rules=tuple(found.rules), bad=found.bad, good=found.good)
    changes, _, verdict = find_repair(context.tree, linted, new_rule=True)
    if verdict.status == "partial" and verdict.coverage:
        # It claims only the files that CI really checks.
        edited, missed = Overlay(context.tree, changes), set(verdict.coverage.missed)
        kept = [
            p for p in edited.files if p.endswith(".py") and linted.covers(p) and p not in missed
        ]
        base = linted if linted.paths else linted._replace(paths=_checked_paths(edited, kept))
        linted = without(base, globs_around(edited, filter(base.covers, missed), kept))
        verdict = judge(edited, linted)
    if verdict.status != "enforced" or len(linted.paths) > len(draft.paths) + MAX_LEFT_OUT:
        return None
    label = " and ".join(f"{code} ({name})" for code, name in found.rules.items())
    return settle_ruff(context, ruff, linted, changes, f"ruff {label}")


def _checked_paths(tree: Tree, kept: Sequence[str]) -> tuple[str, ...]:
    tops = {path.partition("/")[0] for path in kept}
    return tuple(sorted(f"{top}/**" if tree.is_dir(top) else f"/{top}" for top in tops))


def _with_drafted_check(context: ProposalContext, draft: Constraint) -> Tested | None:
    checked = draft._replace(enforcement="deterministic", tool="", rules=(), prompt="")
    probe = checked._replace(check={"secrets": True})
    if not context.session or judge(context.tree, probe).status != "enforced":
        return None
    from harness.propose.agents import draft_check  # it loads the SDK

    return draft_check(context, checked)


def _with_examples(constraint: Constraint, entries: Sequence[Reflection]) -> Constraint:
    def gathered(kind: str, own: Iterable[str]) -> tuple[str, ...]:
        recorded = (redact(example) for entry in entries for example in examples_of(entry, kind))
        return tuple({example.strip(): example for example in (*recorded, *own)}.values())

    return constraint._replace(
        bad=gathered("bad", constraint.bad), good=gathered("good", constraint.good)
    )


def _shared_terms(tally: Tally) -> set[str]:
    texts = [set(terms(source.text)) for source in tally.sources]
    return {term for term in set().union(*texts) if sum(term in t for t in texts) * 2 > len(texts)}


def _paths(tree: Tree, entries: Sequence[Reflection]) -> tuple[str, ...]:
    """The top folder in which it always happened, where every reflection says."""
    if not all(map(paths_of, entries)):
        return ()
    tops = {p.removeprefix("./").partition("/")[0] for entry in entries for p in paths_of(entry)}
    return (f"{min(tops)}/**",) if len(tops) == 1 and min(tops) and tree.is_dir(min(tops)) else ()
