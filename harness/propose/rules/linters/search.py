"""Find the rules that fire on the bad examples and not on the good, and turn them on."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from harness.errors import Place, Unreadable
from harness.propose.context import ProposalContext, judge
from harness.propose.examples.edits import Example
from harness.propose.examples.grammars import GRAMMARS, family_of
from harness.propose.examples.samples import Sample
from harness.propose.lessons.instructions import sentences
from harness.propose.proposal import AlreadyEnforced, Changes, NotProposed
from harness.propose.rules.backtest import MAX_LEFT_OUT, Tested, area_glob, globs_around, without
from harness.propose.rules.judging import enough, require_exceptional, set_aside
from harness.propose.rules.linters.base import BROKEN, About, Finding, Linter
from harness.propose.rules.linters.clippy import Clippy
from harness.propose.rules.linters.eslint import Eslint
from harness.propose.rules.linters.fit import Wanted, fit
from harness.propose.rules.linters.golangci import Golangci
from harness.propose.rules.linters.ruff import Ruff
from harness.propose.rules.past import by_what_stands
from harness.propose.rules.scope import Scope, scope_of
from harness.records.constraints import Constraint
from harness.repo.overlay import Overlay
from harness.text.ids import slug

LINTERS: tuple[type[Linter], ...] = (Ruff, Eslint, Golangci, Clippy)
MAX_SAMPLES = 12
MAX_CANDIDATES = 25
MAX_RULES = 3


class _Tried(NamedTuple):
    sample: Sample
    caught: dict[str, str]  # the rules that only the bad file breaks, each with its message
    stopped: set[str]  # those that the good example breaks

    def right(self, rules: Sequence[str]) -> bool:
        is_caught = not self.sample.example.bad or not self.caught.keys().isdisjoint(rules)
        return is_caught and self.stopped.isdisjoint(rules)


def linter_rule(
    context: ProposalContext,
    draft: Constraint,
    examples: Sequence[Example],
    wanted: Wanted,
    *,
    reworded: bool,
) -> Tested | None:
    """None when no linter of the repository's has one. Raises NotProposed."""
    for kind in LINTERS:
        own = [e for e in examples if e.language and GRAMMARS[e.language].family == kind.family]
        linted = draft._replace(tool=kind.tool)
        near = (path for path in context.tree.files if _is_for(kind, path) and draft.covers(path))
        beside = next((e.path for e in own if e.path), None) or next(near, "")
        if len(own) * 2 <= len(examples) or not beside:
            continue
        if judge(context.tree, linted).status not in ("enforced", "partial"):
            continue
        linter, own = kind(context, beside), own[-MAX_SAMPLES:]
        for samples in linter.samples(own, beside):
            safe = [sample for sample in samples if not linter.runs_file(sample.path)]
            tried = list(_try(linter, safe, wanted))
            if len(tried) >= min(2, len(own)) and (rules := _choose(linter, tried, wanted)):
                new = linted._replace(rules=tuple(rules))
                new = _worded(linter, new) if reworded else new
                return _turned_on(linter, new, own, tried, is_new=reworded)
    return None


def _is_for(kind: type[Linter], path: str) -> bool:
    return family_of(path) == kind.family


def _lint(
    linter: Linter, files: dict[str, str], changes: Changes | None = None
) -> dict[str, list[Finding]]:
    """Each file's findings: of every rule, or else under the config that `changes` leave."""
    with linter.context.scratch.applied({**(changes or {}), **files}) as root:
        edited = [path for path in files if files[path] != linter.tree.text(path)]
        if edited:
            linter.prepare(root, edited)
        found = linter.findings(root, list(files), every_rule=changes is None)
    return {path: [each for each in found if each.file == path] for path in files}


def _try(linter: Linter, samples: Sequence[Sample], wanted: Wanted) -> Iterator[_Tried]:
    """Of those that compile. One that does not can hide the findings of the others."""
    left = list(samples)
    while left:
        batch = list({sample.path: sample for sample in left}.values())
        left = [sample for sample in left if sample not in batch]
        bad = _lint(linter, {sample.path: sample.bad for sample in batch})
        sound = [s for s in batch if all(finding.rule != BROKEN for finding in bad[s.path])]
        if len(sound) < len(batch):
            left += sound
            continue
        found = [finding for each in bad.values() for finding in each]
        if wanted.only_bans and not any(_fit(linter, f.rule, f.message, wanted) for f in found):
            return  # which spares a run
        good = _lint(linter, {sample.path: sample.good for sample in batch})
        for sample in batch:
            before, after = (Counter(f.rule for f in each[sample.path]) for each in (bad, good))
            caught = {f.rule: f.message for f in bad[sample.path] if f.rule in before - after}
            if sample.alone:
                caught = {r: m for r, m in caught.items() if not re.match(linter.of_fragments, r)}
            yield _Tried(
                sample, caught, {f.rule for f in good[sample.path] if f.line in sample.lines}
            )


def _fit(linter: Linter, rule: str, messages: str, wanted: Wanted) -> float:
    incidental = bool(re.match(linter.incidental, rule))
    return fit(linter.described(rule), messages, wanted, incidental=incidental)


def _choose(linter: Linter, tried: Sequence[_Tried], wanted: Wanted) -> list[str]:
    counts = Counter(rule for each in tried for rule in sorted(each.caught.keys() - each.stopped))
    fits = {
        rule: _fit(linter, rule, " ".join(each.caught.get(rule, "") for each in tried), wanted)
        for rule, _ in counts.most_common(MAX_CANDIDATES)
    }
    usual = [rule for rule in fits if fits[rule] and not re.match(linter.incidental, rule)]
    examples = [each.sample.example for each in tried]
    for candidates in (usual, [rule for rule in fits if fits[rule]]):
        # One mistake can take two rules, as utcnow() and a naive now() do.
        chosen: list[str] = []
        for rule in sorted(candidates, key=lambda rule: (-counts[rule], -fits[rule])):
            adds = any(each.right([*chosen, rule]) and not each.right(chosen) for each in tried)
            chosen += [rule] * (adds and len(chosen) < MAX_RULES)
            if enough(examples, [each.sample.example for each in tried if each.right(chosen)]):
                return chosen
    return []


def _label(linter: Linter, rules: Sequence[str]) -> str:
    names = ((rule, linter.described(rule).name) for rule in rules)
    shown = (rule if name in rule else f"{rule} ({name})" for rule, name in names)
    return f"{linter.name} {' and '.join(shown)}".replace("clippy clippy::", "clippy::")


def _worded(linter: Linter, draft: Constraint) -> Constraint:
    abouts = [linter.described(rule) for rule in draft.rules]
    said = [_as_instruction(about) for about in abouts]
    rule = " ".join(said) if all(said) else f"The code passes {_label(linter, draft.rules)}."
    name = slug(abouts[0].name)
    name = f"no-{name}" if linter.names_the_fault and not name.startswith("no-") else name
    return linter.context.named(draft._replace(rule=rule), name)


def _as_instruction(about: About) -> str:
    first = sentences(" ".join(re.sub(r"\[([^\]]*)\](\([^)]*\))?", r"\1", about.what).split()))[0]
    first = re.sub(r"^(Checks for|Disallow) ((the )?(usages?|uses?) of )?", "Avoid ", first)
    first = re.sub(r"^Checks that ", "Make sure that ", first)
    fits = (
        first.startswith(("Make sure ", "Avoid ", "Require ", "Enforce ", "Prefer "))
        and len(first) < 160
    )
    return f"{first.rstrip('.:')}." if fits else ""


def _turned_on(
    linter: Linter, draft: Constraint, own: Sequence[Example], tried: Sequence[_Tried], is_new: bool
) -> Tested:
    context, label = linter.context, _label(linter, draft.rules)
    right = [each.sample for each in tried if each.right(draft.rules)]
    scope = scope_of(linter.tree, [sample.example for sample in right])
    limited = scope.named or any(re.match(linter.not_for_tests, rule) for rule in draft.rules)
    within = scope if limited and scope.paths and not draft.paths else None
    top = scope.folder.partition("/")[0]
    paths = within.paths if within else draft.paths or ((f"{top}/**",) if top else ())
    draft = draft._replace(paths=paths)
    if is_new and judge(linter.tree, draft).status == "enforced":
        raise AlreadyEnforced(f"{label} stops it already.")
    new, changes = _enabled(linter, draft, within, label)
    after = _today(linter, changes)
    before = _today(linter, {}) if any(f.rule not in new.rules for f in after) else []
    if more := Counter(f.rule for f in after if f.rule not in new.rules) - Counter(
        f.rule for f in before
    ):
        raise NotProposed(
            f"turning {label} on would also bring findings of {min(more) or 'syntax'}."
        )
    found = linter.guarded(new, changes, [f for f in after if f.rule in new.rules])
    places = (Place(f.file, f.line) for f in found if new.covers(f.file))
    require_exceptional(label, [sample.example for sample in right], [f.file for f in found])
    settled = linter.settle(new, changes, found, label)
    backtest = by_what_stands(context, places, settled.backtest)
    still = [f for f in _today(linter, settled.changes) if f.rule in new.rules] if found else []
    if left := [finding for finding in still if finding.file in {f.file for f in found}]:
        raise NotProposed(f"{label} would still fail on {left[0].file} with suppressions added.")
    # The last word is the linter's own, under the config that is proposed.
    planted = {s.path: s.bad for s in right if s.example.bad and settled.constraint.covers(s.path)}
    for path, findings in _lint(linter, planted, settled.changes).items() if planted else ():
        if not any(finding.rule in new.rules for finding in findings):
            raise NotProposed(f"{label} would not fire in {path} under this repository's config.")
    judged = [each.sample.example for each in tried]
    notes = (
        *set_aside(
            [e for e in judged if e not in [s.example for s in right]], "its edit is another one"
        ),
        *set_aside([e for e in own if e not in judged], "it could not be put back in its file"),
    )
    bad, good = (sum(bool(sample.example[side]) for sample in right) for side in (0, 1))
    alone = [sample for sample in right if sample.alone]
    kept = settled.constraint._replace(
        bad=tuple(dict.fromkeys(s.bad.rstrip() for s in alone if s.example.bad)),
        good=tuple(dict.fromkeys(s.good.rstrip() for s in alone if s.example.good)),
    )
    return Tested(kept, settled.changes, backtest._replace(bad=bad, good=good, notes=notes))


def _today(linter: Linter, changes: Changes) -> list[Finding]:
    with linter.context.scratch.applied(changes) as root:
        return linter.findings(root, [], every_rule=False)


def _enabled(
    linter: Linter, draft: Constraint, scope: Scope | None, label: str
) -> tuple[Constraint, Changes]:
    """The edit after which the audit calls it enforced. It claims only the files that CI checks."""
    best: tuple[Constraint, Changes] | None = None
    try:
        for changes in [{}, *linter.enablings(draft, scope)]:
            edited = Overlay(linter.tree, changes)
            verdict = judge(edited, draft)
            if verdict.status == "enforced":
                return draft, changes
            if verdict.status == "partial" and verdict.coverage and changes:
                new = _narrowed(linter, edited, draft, set(verdict.coverage.missed))
                few = len(new.paths) <= len(draft.paths) + MAX_LEFT_OUT
                best = (new, changes) if few and judge(edited, new).status == "enforced" else best
    except Unreadable as error:
        raise NotProposed(f"{label} could not be turned on: {error}.") from None
    if not best:
        raise NotProposed(f"{label} fits, but no edit to its config was shown to turn it on.")
    return best


def _narrowed(linter: Linter, tree: Overlay, draft: Constraint, missed: set[str]) -> Constraint:
    own = (path for path in tree.files if _is_for(type(linter), path) and draft.covers(path))
    kept = [path for path in own if path not in missed]
    tops = {area_glob(tree, path.partition("/")[0]) for path in kept}
    base = draft._replace(
        paths=draft.paths or tuple(sorted(f"/{t}" if "/" not in t else t for t in tops))
    )
    return without(base, globs_around(tree, filter(base.covers, missed), kept))
