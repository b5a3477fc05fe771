"""New constraints and promotions: each at the strongest level that is shown to work."""

import re
from collections.abc import Sequence

from harness.errors import Place
from harness.propose.context import ProposalContext, in_own_file
from harness.propose.examples.edits import (
    Example,
    both_sides,
    example_of,
    examples_in,
    without_secrets,
)
from harness.propose.lessons.guides import says
from harness.propose.lessons.lesson import WORDLESS, Lesson
from harness.propose.lessons.passages import headline
from harness.propose.lessons.patterns import Tally
from harness.propose.proposal import (
    AlreadyEnforced,
    NotProposed,
    Proposal,
    mid_sentence,
    proposal_id,
)
from harness.propose.rules.judging import rightly_judged
from harness.propose.rules.strongest import Strongest, bare, require_harness, strongest
from harness.propose.rules.together import together_check
from harness.records.constraints import Constraint
from harness.records.reflection_writer import paths_of
from harness.records.reflections import Reflection
from harness.repo.tree import Tree
from harness.setup.constrain import id_for
from harness.text.ids import slug
from harness.text.secrets import redact
from harness.text.words import phrases, share, specific, terms

MAX_WHY_CHARS = 200
MAX_TITLE_CHARS = 100
CITED = 0.4  # of a lesson's terms, in the rule that its reflections name
KEPT_EXAMPLES = 5  # of each kind, in the constraint's file; the backtest takes them all
KEPT_SOURCES = 5
SHOWN_EXAMPLES = 12

_AN_ID = re.compile(r"`?[a-z0-9]+(?:-[a-z0-9]+){1,7}`?")
_A_REASON = re.compile(r"\b(because|since|so|otherwise|or|will|would|breaks?|skips?)\b|, it ", re.I)


def constraint_about(lesson: Lesson, constraints: Sequence[Constraint]) -> Constraint | None:
    """The declared constraint that says what a lesson says."""
    wordings = [each for each in (specific(lesson.core), specific(terms(lesson.wording))) if each]
    said = f"-{slug(' '.join(source.text for source in lesson.sources[-SHOWN_EXAMPLES:]))}-"
    shared = set.intersection(*({*phrases(s.text)} for s in lesson.sources[-SHOWN_EXAMPLES:]))
    for constraint in constraints:
        stated = terms(constraint.rule)
        if any(entry.place.file in constraint.learned_from for entry in lesson.entries):
            return constraint
        if lesson.pairing or constraint.learned_from:
            continue  # a check decides these, and its sentence may fit another one's files too
        if any(says([*stated, *terms(constraint.id)], each) for each in wordings):
            return constraint
        if len(own := specific(stated)) > 1 and says(terms(lesson.wording), own):
            return constraint
        # People cite a rule by its name, or by two words of it that all of them use.
        name = slug(constraint.id).split("-")
        is_cited = len(name) > 2 and f"-{'-'.join(name[:-1] if name[3:] else name)}-" in said
        is_cited = is_cited or not shared.isdisjoint(phrases(constraint.id))
        if is_cited and share(specific(lesson.core), [*stated, *terms(constraint.id)]) >= CITED:
            return constraint
    return None


def require_uncovered(context: ProposalContext, examples: Sequence[Example]) -> None:
    """A check that is declared may stop the mistake already, whatever its sentence says."""
    bad = [example for example in examples if example.bad][-SHOWN_EXAMPLES:]
    for each in context.constraints if bad else ():
        scans = not each.check.keys().isdisjoint({"regex", "ast", "imports"})
        is_run = scans and each.enforcement == "deterministic"
        if is_run and len(rightly_judged(context, each, bad)) * 2 > len(bad):
            raise AlreadyEnforced(f"the constraint {each.id} stops it already.")


def promotion(context: ProposalContext, tally: Tally) -> Proposal:
    old = tally.constraint
    entries = [breach.entry for breach in tally.breaches if breach.entry]
    about = {*terms(f"{old.id} {old.rule} {old.why}"), *_shared_terms(tally)}
    new, changes, backtest, lack = strengthened(context, in_own_file(old), about, entries)
    if new.enforcement == old.enforcement:
        untested = "no check separates its examples" if new.bad else ""
        lack = lack.rstrip(".") or untested or "it has no bad example to test a check on"
        if old.enforcement == "unverified":
            lack += ", and no pull request workflow is known to have the model's credentials"
        raise NotProposed(f"{lack}.")
    means = backtest.rule if backtest else "the agent"
    return Proposal(
        proposal_id(f"promote-{old.enforcement}", old.id),
        "promotion",
        f"Enforce {old.id} with {mid_sentence(means)}",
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
    name = max(given, key=given.count) if given else id_for(headline(rule))
    why, paths = _why(entries), _paths(context.tree, entries)
    draft = Constraint("", rule, "unverified", Place(""), why * (why != rule), paths=paths)
    return context.named(draft, name)


def _why(entries: Sequence[Reflection]) -> str:
    told = [entry.surprise for entry in entries if 0 < len(entry.surprise) < MAX_WHY_CHARS]
    return redact(" ".join("".join(told[-1:]).split()))


def _quoted_reason(lesson: Lesson) -> str:
    """The comment that best says why, as a quotation."""
    said = [s.text for s in lesson.sources if s.text != WORDLESS and len(s.text) < MAX_WHY_CHARS]
    best = max(said, key=lambda text: (bool(_A_REASON.search(text)), len(text)), default="")
    return f'From a review: "{best}"' if len(best.split()) > 3 else ""


def strengthened(
    context: ProposalContext, draft: Constraint, about: set[str], entries: Sequence[Reflection]
) -> Strongest:
    """At its strongest, with all the changes that declare it. `about` has the lesson's terms."""
    examples = _examples(draft, entries)
    return _declared(context, draft, strongest(context, draft, about, examples), examples)


def _declared(
    context: ProposalContext, draft: Constraint, found: Strongest, examples: Sequence[Example]
) -> Strongest:
    new = found.constraint
    if not found.backtest:
        bad, good = both_sides(examples)
        new = new._replace(bad=bad, good=good)
    # Examples that people wrote in the file stay as they are.
    bad, good = draft.bad or new.bad[:KEPT_EXAMPLES], draft.good or new.good[:KEPT_EXAMPLES]
    new = new._replace(bad=bad, good=good)
    return found._replace(constraint=new, changes={**context.declaring(new), **found.changes})


def new_constraint(context: ProposalContext, lesson: Lesson, name: str) -> Proposal:
    """Raises NotProposed unless it has a check, or its words are a general instruction."""
    draft = unverified(context, lesson.wording, lesson.entries)
    taught = tuple(dict.fromkeys(entry.place.file for entry in lesson.entries))[:KEPT_SOURCES]
    own = draft._replace(why=draft.why or _quoted_reason(lesson), paths=(), learned_from=taught)
    examples = _examples(draft, [*lesson.entries, *lesson.aside])
    if lesson.pairing:
        require_harness(context, draft)
        found, examples = Strongest(*together_check(context, bare(own), lesson.pairing)), []
    else:
        require_uncovered(context, examples)
        about = {*lesson.core, *terms(lesson.wording if lesson.section else "")}
        found = strongest(context, own, about, examples, reworded=True)
    if not found.backtest:
        lack = found.lack or "no check for it passed a backtest."
        if not (lesson.is_general or lesson.section):
            raise NotProposed(f"{lack[:-1]}, and its comments agree on no general instruction.")
        level = found.constraint.enforcement
        found = Strongest(draft._replace(enforcement=level, learned_from=taught), {})
    new, changes, backtest, _ = _declared(context, draft, found, examples)
    if backtest:
        effect = "This adds a constraint with a check that has passed its backtest."
    elif new.enforcement == "agent":
        effect = "This adds a constraint that the agent enforces."
    else:
        effect = "No check for it passed a backtest, so this declares it as unverified."
    return Proposal(
        name,
        "constraint",
        f"Add a constraint: {headline(new.rule, MAX_TITLE_CHARS)}",
        new.rule,
        f"It went wrong in {lesson.works} separate pieces of work. {effect}",
        lesson.sources,
        changes,
        backtest=backtest,
    )


def _examples(draft: Constraint, entries: Sequence[Reflection]) -> list[Example]:
    recorded = [without_secrets(example) for entry in entries for example in examples_in(entry)]
    own = [*(example_of(bad, "") for bad in draft.bad), *(example_of("", g) for g in draft.good)]
    return [*recorded, *own]


def _shared_terms(tally: Tally) -> set[str]:
    texts = [set(terms(source.text)) for source in tally.sources]
    return {term for term in set().union(*texts) if sum(term in t for t in texts) * 2 > len(texts)}


def _paths(tree: Tree, entries: Sequence[Reflection]) -> tuple[str, ...]:
    """The top folder in which it always happened, where every reflection says."""
    if not all(map(paths_of, entries)):
        return ()
    tops = {p.removeprefix("./").partition("/")[0] for entry in entries for p in paths_of(entry)}
    return (f"{min(tops)}/**",) if len(tops) == 1 and min(tops) and tree.is_dir(min(tops)) else ()
