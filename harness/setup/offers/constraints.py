"""One constraint for each check that the audit finds, for secrets, and for drafted rules."""

import os
import re
from collections.abc import Iterator
from itertools import filterfalse

from harness.audit.declare import constraint_for, is_enforced
from harness.audit.inventory import scripts_found, tools_found
from harness.audit.model import FoundCheck
from harness.audit.run import assessor_for, audit
from harness.audit.wants import declared
from harness.check.scanning import Scan
from harness.check.secrets import SecretScanner, fingerprint
from harness.errors import HarnessError, Place
from harness.records.constraint_files import load_constraints, parse_constraint
from harness.records.constraint_writer import constraint_path, render_constraint
from harness.records.constraints import SCOPES, Constraint
from harness.records.harness_md import overlooked_entries
from harness.repo.overlay import Overlay
from harness.repo.tree import Tree
from harness.setup.offers.base import Ask, Offer, Setup
from harness.setup.plan import own_workflows
from harness.text.escape import counted
from harness.tools.spec_registry import specs

MAX_NAMED = 10
# While a file with this line is otherwise as `init` wrote it, a later run offers its promotion.
_UNVERIFIED = "# Unverified: no workflow could be shown to fail on this.\n"
_SECRETS = Constraint(
    "no-secrets",
    "No key, token or password is committed.",
    "deterministic",
    Place(constraint_path("no-secrets")),
    scope=SCOPES,
    check={"secrets": True},
)


def found_checks(setup: Setup) -> Iterator[Offer]:
    # The constraints' own files are YAML that the repository's tools may read, or skip.
    tree = Overlay(setup.tree, {constraint_path("new"): b""})
    existing = load_constraints(setup.tree)
    trace = assessor_for(tree).trace
    named = {want.name for each in existing if each.tool for want in declared(each, trace).wants}
    specs(tree).valid()
    scripts = list(scripts_found(trace, set()))
    problems = [*overlooked_entries(tree), *trace.problems]
    setup.notes += [f"The audit could not read {problem}" for problem in problems]
    for found in [*tools_found(trace, set()), *scripts]:
        fallback = constraint_for(tree, found._replace(status="unknown"))
        assert fallback
        if found.tool.split()[0].removeprefix("./") not in named or _untouched(tree, fallback):
            constraint = constraint_for(tree, found) or fallback
            yield from _new(setup, tree, constraint, fallback, _evidence(found))


def _evidence(found: FoundCheck) -> tuple[str, ...]:
    hops = [f"{hop.place}  {hop.text}" for hop in found.evidence]
    return (f"The audit finds it {found.status}. {found.why}".strip(), *hops)


def secrets(setup: Setup) -> Iterator[Offer]:
    tree, fallback = setup.tree, _SECRETS._replace(enforcement="unverified")
    if _untouched(tree, fallback) or not any("secrets" in c.check for c in load_constraints(tree)):
        enforced = is_enforced(own_workflows(tree), _SECRETS) or is_enforced(tree, _SECRETS)
        constraint = _with_known(setup) if enforced else fallback
        yield from _new(setup, tree, constraint, fallback, ("`harness check` looks for them.",))


def _with_known(setup: Setup) -> Constraint:
    """Leaving their files out would let new secrets into just those files."""
    scan = Scan(_SECRETS, SecretScanner(_SECRETS.place.file, (), set()))
    # To read through the plan costs twice as much as to read the files themselves.
    original, planned = setup.plan.original, setup.plan.changed()
    unchanged = filterfalse(set(planned).__contains__, original.files)
    every = [*scan.search(original, unchanged)[0], *scan.search(setup.tree, planned)[0]]
    found = sorted((each for each in every if not each.waived), key=lambda each: each.file)
    if not found:
        return _SECRETS
    places = ", ".join(str(Place(each.file, each.hit.line)) for each in found[:MAX_NAMED])
    setup.notes.append(
        f"Found {counted(len(found), 'secret')} already committed "
        f"({places}{', ...' * (len(found) > MAX_NAMED)}). Revoke any that is real. "
        "The constraint lists them as `known`, so that only new ones fail."
    )
    known = sorted({fingerprint(each.hit) for each in found})
    return _SECRETS._replace(check={"secrets": True, "known": known})


def waiting_secrets(setup: Setup) -> Iterator[Offer]:
    """Secret detection that was set up before the workflow which enforces it."""
    waiting = _untouched(setup.tree, _SECRETS._replace(enforcement="unverified"))
    if waiting and "constraints" not in setup.features:
        yield from secrets(setup)


def drafted_rules(setup: Setup) -> Iterator[Offer]:
    for name, rule, paths, source in setup.draft.candidates if setup.draft else ():
        if all(name != each.id.lower() for each in load_constraints(setup.tree)):
            place, why = Place(constraint_path(name)), f"Stated in {source.file}."
            constraint = Constraint(name, rule, "unverified", place, why, paths=paths)
            details = (f"A model drafted this from {source}.",)
            yield _offer(setup.tree, _under_free_id(setup.tree, constraint), details)


def _new(
    setup: Setup, tree: Tree, constraint: Constraint, fallback: Constraint, details: tuple[str, ...]
) -> Iterator[Offer]:
    if not _untouched(tree, fallback):
        yield _offer(tree, _under_free_id(setup.tree, constraint), details)
    elif constraint != fallback:
        yield _offer(tree, constraint, details)


def _untouched(tree: Tree, unverified: Constraint) -> bool:
    return tree.read(unverified.place.file) == _text(unverified)


def _text(constraint: Constraint) -> str:
    idle = constraint.enforcement == "unverified" and bool(constraint.tool or constraint.check)
    return _UNVERIFIED * idle + render_constraint(constraint)


def _under_free_id(tree: Tree, constraint: Constraint) -> Constraint:
    """A file with a taken id would silently replace that entry of HARNESS.md."""
    taken = {each.id.lower() for each in load_constraints(tree)}
    name, number = constraint.id, 1
    while name in taken or os.path.lexists(tree.root / constraint_path(name)):
        number += 1
        name = f"{constraint.id}-{number}"
    return constraint._replace(id=name, place=Place(constraint_path(name)))


def _offer(tree: Tree, constraint: Constraint, details: tuple[str, ...]) -> Offer:
    def refine(ask: Ask) -> Offer:
        new = constraint._replace(rule=ask("Rule", constraint.rule))
        new = new._replace(paths=_words(ask("Paths, or - for all", " ".join(new.paths) or "-")))
        if new.tool:
            answer = ask("The tool's rule codes, or - for any", " ".join(new.rules) or "-")
            new = new._replace(rules=_words(answer))
        new = parse_constraint(new.place.file, _text(new))
        verdict = audit(tree, [new]).verdicts[0]
        if verdict.status not in ("enforced", "unverified"):
            raise HarnessError(f"That would be {verdict.status}. {verdict.why}")
        return _offer(tree, new, ())

    paths = f" in {' '.join(constraint.paths)}" if constraint.paths else ""
    rules = f", rules {' '.join(constraint.rules)}" if constraint.rules else ""
    summary = f"Declare {constraint.id} as {constraint.enforcement}{paths}{rules}"
    files = {constraint.place.file: _text(constraint).encode(errors="surrogateescape")}
    return Offer(summary, files, (f"Rule: {constraint.rule}", *details), refine)


def _words(answer: str) -> tuple[str, ...]:
    """Split at spaces and commas, but not inside a glob's braces."""
    return () if answer == "-" else tuple(re.findall(r"(?:\{[^}]*\}|[^\s,])+", answer))
