"""Find the check for a constraint, preferring what the team already runs."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from harness.check.trial import try_constraint
from harness.propose.context import ProposalContext, judge
from harness.propose.examples.edits import Edit, Example, both_sides, edit_of
from harness.propose.examples.mistake import BANS, Mistake, common_mistake
from harness.propose.examples.shapes import Shape
from harness.propose.proposal import AlreadyEnforced, Backtest, Changes, NotProposed
from harness.propose.rules.backtest import Tested, settle_check
from harness.propose.rules.derived import derived_check
from harness.propose.rules.judging import set_aside
from harness.propose.rules.linters.fit import Wanted
from harness.propose.rules.linters.search import linter_rule
from harness.propose.rules.past import on_history
from harness.propose.rules.scope import wrapper_of
from harness.records.constraints import Constraint
from harness.text.words import terms

MAX_EXAMPLES = 40  # the newest
# Words in the names of syntax that say nothing of a piece of code.
_ANY_CODE = frozenset(
    terms("""
    statement expression declaration declarator definition list block call argument parameter return
    literal string interpreted identifier member selector field attribute assignment operator binary
    variable lexical const let var short function export import object pair annotation keyword item
    formal predefined scoped body clause def pub fn func
    """)
)


class Strongest(NamedTuple):
    constraint: Constraint
    changes: Changes
    backtest: Backtest | None = None
    lack: str = ""  # why there is no check, where one came close


def bare(draft: Constraint) -> Constraint:
    """Deterministic, and as yet with no means."""
    return draft._replace(enforcement="deterministic", tool="", rules=(), check={}, prompt="")


def require_harness(context: ProposalContext, draft: Constraint) -> None:
    probe = bare(draft)._replace(check={"secrets": True}, paths=())
    if (verdict := judge(context.tree, probe)).status != "enforced":
        raise NotProposed(f"a built-in check would not be enforced here. {verdict.why}")


def strongest(
    context: ProposalContext,
    draft: Constraint,
    about: Collection[str],
    examples: Sequence[Example],
    *,
    reworded: bool = False,
    mistake: Mistake | None = None,
) -> Strongest:
    """`draft` itself, when nothing stronger would be enforced. `about` has the lesson's terms.

    With `reworded`, the check gives the rule its sentence and its id. Without `mistake`, it is
    told from the examples.
    """
    on_pulls = draft if "pr" in draft.scope else draft._replace(scope=(*draft.scope, "pr"))
    search = _Search(context, on_pulls, about, examples[-MAX_EXAMPLES:], reworded)
    search.mistake = mistake or search.mistake
    if any(example.bad for example in examples) and (tested := search.run()):
        return Strongest(*tested)
    if unsure := next((failure for failure in search.failures if failure.undecided), None):
        raise unsure
    lack = "".join(map(str, search.failures[:1]))
    judged = on_pulls._replace(enforcement="agent")
    if context.session and judge(context.tree, judged).status == "enforced":
        return Strongest(judged, {}, lack=lack)
    return Strongest(draft, {}, lack=lack)


class _Search:
    def __init__(
        self,
        context: ProposalContext,
        draft: Constraint,
        about: Collection[str],
        examples: Sequence[Example],
        reworded: bool,
    ) -> None:
        self.context, self.draft, self.about = context, draft, about
        self.examples, self.reworded = examples, reworded
        self.edits: list[Edit] = list(filter(None, map(edit_of, examples)))
        self.mistake: Mistake | None = common_mistake(self.edits) if self.edits else None
        self.failures: list[NotProposed] = []

    def run(self) -> Tested | None:
        ways: list[Callable[[], Tested | None]] = [
            self.own,
            self.linted,
            self.derived,
            self.drafted,
        ]
        for way in ways:
            try:
                tested = way()
            except AlreadyEnforced:
                raise
            except NotProposed as failure:
                self.failures.append(failure)
                continue
            if tested:
                unread = [e for e in self.examples if not e.language and way != self.drafted]
                notes = (*tested.backtest.notes, *set_aside(unread, "its code does not parse"))
                notes += tuple(f"Also tried: {failure}" for failure in self.failures)
                return tested._replace(backtest=tested.backtest._replace(notes=notes))
        return None

    def _with_examples(self, draft: Constraint) -> Constraint:
        bad, good = both_sides(self.examples)
        return draft._replace(bad=bad, good=good)

    def own(self) -> Tested | None:
        """One that it has already, and that has only been lying idle."""
        context = self.context
        checked = self._with_examples(self.draft._replace(enforcement="deterministic"))
        built_in = checked.check and "command" not in checked.check
        if not built_in or judge(context.tree, checked).status != "enforced":
            return None
        trial = try_constraint(context.tree, checked, context.settings)
        if not trial.sound or trial.untried:
            return None
        tested = settle_check(context.tree, checked, trial, "its own check")
        backtest = on_history(context, tested.constraint, tested.backtest, self.examples)
        return tested._replace(backtest=backtest)

    def linted(self) -> Tested | None:
        said = {example.said for example in self.examples if example.said.strip()}
        used = Counter(term for text in said for term in set(terms(text)))
        words = {*self.about, *(term for term, count in used.items() if count * 3 >= len(said))}
        marks: set[str] = set()
        if self.edits:
            words |= set.intersection(*(edit.names for edit in self.edits))
            setting = frozenset.intersection(*(edit.setting for edit in self.edits))
            words |= set(terms(" ".join(setting))) - _ANY_CODE
            changed = Counter(each for edit in self.edits for each in edit.syntax)
            marks = {each[1:] for each, count in changed.items() if count * 2 > len(self.edits)}
        bans: Sequence[Shape] = ()
        if mistake := self.mistake:
            words |= set(terms(" ".join(f"{s.subject} {s.detail}" for s in mistake.shapes)))
            if mistake.shapes[0].kind in BANS and wrapper_of(self.context.tree, mistake).files:
                bans = mistake.shapes
        draft, wanted = bare(self.draft), Wanted(words, marks, bans)
        return linter_rule(self.context, draft, self.examples, wanted, reworded=self.reworded)

    def derived(self) -> Tested | None:
        if not self.mistake:
            return None
        require_harness(self.context, self.draft)
        draft = bare(self.draft)
        return derived_check(
            self.context, draft, self.examples, self.mistake, reworded=self.reworded
        )

    def drafted(self) -> Tested | None:
        if not self.context.session:
            return None
        require_harness(self.context, self.draft)
        from harness.propose.agents import draft_check  # it loads the SDK

        return draft_check(self.context, self._with_examples(bare(self.draft)), self.examples)
