"""A rule against a call that was swept out of the code, and came back."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing

from harness.check.patterns import AstScanner, Matcher
from harness.errors import Place
from harness.formats.globs import path_selector
from harness.propose.context import ProposalContext
from harness.propose.examples.ast_rules import rule_for
from harness.propose.examples.edits import Edit
from harness.propose.examples.grammars import GRAMMARS
from harness.propose.examples.mistake import Mistake, shared_fix
from harness.propose.examples.shapes import segments
from harness.propose.lessons.passages import headline, shorten
from harness.propose.lessons.sweeps import Sweep, commit_of
from harness.propose.proposal import NotProposed, Proposal, Source, digest
from harness.propose.rules.promotion import KEPT_EXAMPLES, MAX_TITLE_CHARS, require_uncovered
from harness.propose.rules.scope import is_test, scope_of
from harness.propose.rules.strongest import strongest
from harness.records.constraints import Constraint
from harness.repo.command import ask_git
from harness.repo.history import History
from harness.repo.merged import changes_made, head_of
from harness.repo.tree import CommitTree

MAX_COMEBACKS = 30  # commits that are read
MOSTLY = 0.75
_RULES_OUT = (
    r"\b(replac\w+|instead of|rather than|stop using|avoid|away from|rid of|ban|remove|drop|"
    r"(not|n't|never|longer) use)( all| the| remaining| (uses?|usages?) of)*"
    r" \W?([\w:]+\.|\w+::)*{}\b"
)


def _main_part(sweep: Sweep) -> tuple[Edit, ...]:
    """Where nearly all of it was in tests, or outside them, the rule is about that side."""
    tests = tuple(edit for edit in sweep.edits if is_test(edit.example.path))
    return tests if len(tests) >= MOSTLY * len(sweep.edits) else sweep.edits


def comebacks(context: ProposalContext, sweep: Sweep) -> list[Source]:
    """The changes that brought it back, where the sweep had left none of it."""
    tree, edits, name = context.tree, _main_part(sweep), sweep.shape.subject
    scope, last = scope_of(tree, [edit.example for edit in edits]), commit_of(sweep.edits[0])
    language = edits[0].example.language or ""
    programs = GRAMMARS[language].programs
    is_about_programs = any(path_selector(programs)(edit.example.path) for edit in edits)
    others = () if is_about_programs else (f"!{glob}" for glob in programs)
    within = path_selector([*(scope.paths or ["**"]), *others])
    rule = rule_for([sweep.shape], language, wide=False, in_tests=scope.in_tests)
    with closing(Matcher(context.settings.scan_timeout)) as matcher:
        scanner = AstScanner(rule, language, matcher)

        def lines(path: str, text: str) -> list[int]:
            reads = name in text and within(path) and scanner.applies(tree, path)
            return [hit.line for hit in scanner.scan(tree, path, text)] if reads else []

        then = CommitTree(tree.root, last)
        if any(lines(path, then.text(path)) for path in History(tree).files_with(last, name, [])):
            return []
        search = ("--first-parent", "-m", "-s", "--format=%H", f"-S{name}(")
        commits = (
            ask_git(tree.root, "log", *search, f"{last}..{head_of(tree)}", "--") or ""
        ).split()
        found, mended = [], False
        for change in reversed(changes_made(tree, commits[-MAX_COMEBACKS:])):
            texts = {path: change.texts(path) for path in change.files if within(path)}
            was = sum(len(lines(path, old)) for path, (old, new) in texts.items() if new)
            now = [(path, line) for path, (_, new) in texts.items() for line in lines(path, new)]
            mended = mended or len(now) < was
            if len(now) > was:
                place = Place(*now[0])
                found.append(_source(place, change.commit, "brought it back", change.title))
    # A later use may be meant. It was not if someone removed it again, or a title ruled it out.
    last_part = re.escape(segments(name)[-1])
    ruled_out = (re.search(_RULES_OUT.format(last_part), e.example.said, re.I) for e in sweep.edits)
    return found if mended or any(ruled_out) else []


def _source(place: Place, commit: str, did: str, title: str) -> Source:
    said = shorten(f'{commit[:9]} {did}: "{title}"', 200)
    return Source(*place, said, digest(commit, did), commit[:9])


def _sweeping(sweep: Sweep) -> Iterator[Source]:
    for commit, edit in reversed({commit_of(edit): edit for edit in sweep.edits}.items()):
        entry = edit.example.entry
        assert entry
        yield _source(entry.place, commit, "swept it out", entry.task)


def comeback_proposal(
    context: ProposalContext, sweep: Sweep, back: Sequence[Source], name: str
) -> Proposal:
    edits = _main_part(sweep)
    examples, swept = [edit.example for edit in edits], list(_sweeping(sweep))
    why = f"It was taken out on purpose in {swept[-1].work}, and came back in {back[0].work}."
    taught = tuple(source.work for source in (*swept, back[0]))
    draft = Constraint(name, swept[-1].text, "unverified", Place(""), why, learned_from=taught)
    require_uncovered(context, examples)
    mistake = Mistake((sweep.shape,), edits, shared_fix(edits))
    tested = strongest(context, draft, (), examples, reworded=True, mistake=mistake)
    if not tested.backtest:
        raise NotProposed(tested.lack or "no check for it passed a backtest.")
    new = tested.constraint
    new = new._replace(bad=new.bad[:KEPT_EXAMPLES], good=new.good[:KEPT_EXAMPLES])
    times = "once" if len(back) == 1 else f"{len(back)} times"
    return Proposal(
        name,
        "constraint",
        f"Add a constraint: {headline(new.rule, MAX_TITLE_CHARS)}",
        new.rule,
        f"`{sweep.shape.subject}` was swept out of the code, and has come back {times} since. "
        "This adds a constraint that keeps it out.",
        (*swept, *back),
        {**context.declaring(new), **tested.changes},
        sweep.shape.subject,
        tested.backtest,
    )
