"""A pattern or an import ban, generalised from a lesson's bad examples."""

import re
import sys
from collections.abc import Iterator, Sequence
from typing import Any

from harness.check import import_paths
from harness.check.imports import Layer
from harness.check.trial import Trial, try_constraint
from harness.formats.languages import alternatives
from harness.propose.context import ProposalContext
from harness.propose.examples.ast_rules import any_of, rule_for
from harness.propose.examples.edits import Example, both_sides, mention
from harness.propose.examples.grammars import GRAMMARS, family_of
from harness.propose.examples.mistake import BANS, Mistake
from harness.propose.examples.shapes import Shape, segments
from harness.propose.examples.wording import rule_id, rule_sentence
from harness.propose.proposal import LABELS, NotProposed
from harness.propose.rules.backtest import Tested, settle_check, without
from harness.propose.rules.judging import (
    enough,
    require_exceptional,
    rightly_judged,
    set_aside,
    whole,
)
from harness.propose.rules.past import on_history
from harness.propose.rules.scope import Scope, Wrapper, exemptions, is_test, scope_of, wrapper_of
from harness.records.constraints import Constraint
from harness.repo.tree import Tree, per_tree

USES_PER_EXAMPLE = 3

_IMPORTED = {
    "python": r"(?m)^\s*(?:import|from) ({0})\b",
    "javascript": r"""import (?:\* as )?{0}\b.*from ["']([^."'][^"']*)["']""",
    "go": r'"([\w-]+\.[\w./-]+/{0})(?:/v\d+)?"',
}
_IMPORTS = {
    "python": "import {module}",
    "javascript": 'import {name} from "{module}";',
    "go": 'import "{module}"',
}


def derived_check(
    context: ProposalContext,
    draft: Constraint,
    examples: Sequence[Example],
    mistake: Mistake,
    *,
    reworded: bool,
) -> Tested | None:
    """The widest form that the examples and today's code bear out. Raises NotProposed."""
    tree, erred = context.tree, [edit.example for edit in mistake.edits]
    language = _language(erred)
    scope, wrapper = scope_of(tree, erred), wrapper_of(tree, mistake)
    imports = mistake.fix and mistake.fix.kind == "import"
    instead = _module(tree, erred[0], wrapper.name) if imports else wrapper.name
    passed: list[tuple[Constraint, Trial, list[Example], list[Example]]] = []
    for shapes, check in _forms(tree, mistake, language, scope, wrapper):
        new = draft._replace(check=check, paths=draft.paths or scope.paths, bad=(), good=())
        tried = [_importing(e, shapes[0], check) for e in examples if e.language]
        if not enough(tried, right := rightly_judged(context, new, tried)):
            continue
        if reworded:
            where = (
                f"`{scope.folder}`" if scope.folder and (scope.named or "/" in scope.folder) else ""
            )
            where = "tests" if all(is_test(example.path) for example in erred) else where
            rule = rule_sentence(shapes, language, instead, where)
            new = context.named(new._replace(rule=rule), rule_id(shapes))
        found = try_constraint(tree, new, context.settings).today.findings
        new = without(new, exemptions(tree, scope, mistake, wrapper, {f.file for f in found}))
        trial = try_constraint(tree, new, context.settings)
        if trial.today.errors:
            raise NotProposed(f"not backtested: {trial.today.errors[0].reason}", undecided=True)
        passed.append((new, trial, right, [e for e in tried if e not in right]))
        if not trial.today.findings:
            break
    if not passed:
        return None
    new, trial, right, wrong = min(passed, key=lambda each: len(each[1].today.findings))
    label = LABELS["imports" if "imports" in new.check else "ast"]
    require_exceptional(label, right, [finding.file for finding in trial.today.findings])
    tested = settle_check(tree, new, trial, label)
    is_bare_ban = reworded and mistake.shapes[0].kind in BANS and not instead
    if is_bare_ban and tested.backtest.suppressed > USES_PER_EXAMPLE * len(right):
        uses = f"today's code does the same in {tested.backtest.today:,} places"
        raise NotProposed(f"{uses}, and the corrections agree on nothing to use in its place.")
    odd = set_aside(wrong, "its edit is another one")
    bad, good = (sum(bool(each[side]) for each in right) for side in (0, 1))
    backtest = on_history(context, tested.constraint, tested.backtest, examples)
    kept = _with_examples(context, tested.constraint, right)
    return Tested(kept, tested.changes, backtest._replace(bad=bad, good=good, notes=odd))


def _importing(example: Example, shape: Shape, check: dict[str, Any]) -> Example:
    """A call of a library implies its import, which a review leaves out."""
    if shape.kind != "root" or "imports" not in check or f"{shape.subject}." not in example.bad:
        return example
    line = _IMPORTS[GRAMMARS[example.language or ""].family]
    start = line.format(name=shape.subject, module=check["imports"]["forbid"][0])
    return example._replace(bad=f"{start}\n{whole(example, example.bad)}")


def _language(examples: Sequence[Example]) -> str:
    """`typescript` reads .tsx files too, but only `tsx` knows elements."""
    found = [example.language or "" for example in examples]
    return max(sorted(found), key=found.count)


def _with_examples(
    context: ProposalContext, new: Constraint, right: Sequence[Example]
) -> Constraint:
    """Those that hold anywhere in its paths: a relative import may not."""
    shortest = sorted(right, key=lambda example: (not example.good, len(example.bad)))
    bad, good = both_sides(e._replace(bad=whole(e, e.bad), good=whole(e, e.good)) for e in shortest)
    new = new._replace(bad=bad, good=good)
    trial = try_constraint(context.tree, new, context.settings) if "imports" in new.check else None
    wrong = {*trial.missed, *trial.flagged} if trial else set()
    return new._replace(
        bad=tuple(text for text in bad if text not in wrong),
        good=tuple(text for text in good if text not in wrong),
    )


def _forms(
    tree: Tree, mistake: Mistake, language: str, scope: Scope, wrapper: Wrapper
) -> Iterator[tuple[Sequence[Shape], dict[str, Any]]]:
    """Each way to check for the mistake, the widest first."""

    def pattern(shapes: Sequence[Shape], wide: bool) -> tuple[Sequence[Shape], dict[str, Any]]:
        is_jsx = any(shape.subject.startswith("<") for shape in shapes)
        named = "typescript" if language == "tsx" and not is_jsx else language
        named = "tsx" if is_jsx and named == "typescript" else named
        rule = rule_for(shapes, named, wide=wide, in_tests=scope.in_tests)
        return shapes, {"ast": rule, "language": named}

    def ban(modules: Sequence[str]) -> dict[str, Any]:
        return {"imports": {"from": scope.folder or ".", "forbid": list(dict.fromkeys(modules))}}

    shapes = mistake.shapes
    if imports := [shape for shape in shapes if shape.kind == "import"]:
        names = [_module(tree, mistake.edits[0].example, shape.subject) for shape in imports]
        if len(imports) == len(shapes):
            yield [Shape("import", name) for name in names], ban(names)
        shapes = tuple(shape for shape in shapes if shape.kind != "import")
    if root := _whole_library(mistake, wrapper):
        if module := _imported_as(tree, root, mistake.edits[0].family):
            yield [Shape("root", root)], ban([module])
        if module or root in GRAMMARS[language].globals:
            yield pattern([Shape("root", root)], True)
    if shapes:
        yield pattern(shapes, True)
        yield pattern(shapes, False)


def _whole_library(mistake: Mistake, wrapper: Wrapper) -> str:
    """Its name, when the project's own code is to be used for all that it does."""
    roots = {segments(shape.subject)[0] for shape in mistake.shapes if shape.kind == "name"}
    if len(roots) != 1 or not wrapper.files or any(s.kind != "name" for s in mistake.shapes):
        return ""
    root = Shape("root", min(roots))
    if any(root in edit.kept for edit in mistake.edits) or root.subject in ("document", "console"):
        return ""
    named = any(mention(edit, root) for edit in mistake.edits)
    return root.subject if len(mistake.shapes) > 1 or named else ""


@per_tree
def _imported_as(tree: Tree, name: str, family: str) -> str:
    """The outside library that goes by this name here. The standard one is never banned whole."""
    if family not in _IMPORTED or (family == "python" and name in sys.stdlib_module_names):
        return ""
    statement = re.compile(_IMPORTED[family].format(re.escape(name)))
    files = (path for path in tree.files if family_of(path) == family)
    found = next(filter(None, (statement.search(tree.text(path)) for path in files)), None)
    return found[1] if found and not found[1].startswith("node:") else ""


def _module(tree: Tree, example: Example, name: str) -> str:
    """As the `imports` check names it: the project's own code by its folder."""
    if example.language == "python":
        return name.replace("/", ".")
    resolve = import_paths.go_targets if example.language == "go" else import_paths.script_targets
    own = [target for target in resolve(tree, example.path, name) if target and tree.exists(target)]
    return max(own, key=len, default=name)


def merged_checks(old: Constraint, new: Constraint) -> dict[str, Any] | None:
    """One check that stops all that either does. None when there is no such check."""
    if "ast" in old.check and old.check["language"] == new.check.get("language"):
        rules = alternatives(old.check["ast"])
        rules += (rule for rule in alternatives(new.check["ast"]) if rule not in rules)
        return {**old.check, "ast": any_of(rules)}
    was, now = (each.check.get("imports", {}) for each in (old, new))
    if "forbid" not in was or "forbid" not in now:
        return None
    # The audit takes any other `from` for a weakening, even a wider one.
    if Layer(was["from"]).holds(Layer(now["from"]).spellings):
        return {"imports": {**was, "forbid": [*dict.fromkeys(was["forbid"] + now["forbid"])]}}
    return None
