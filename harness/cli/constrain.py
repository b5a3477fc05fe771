"""Add or change a constraint. It is tried on its examples and on today's tree before it is saved.

  harness constrain
  harness constrain no-sleep --rule 'Tests must not sleep.' --regex 'sleep[(]' --bad 'sleep(1)'

With no option it asks questions. An empty value, such as --why '', removes that key.
Exit 1: it failed its own examples, and was not saved.
"""

import argparse
from collections.abc import Iterator
from typing import Any

from harness.check.model import CheckResult
from harness.check.trial import Trial
from harness.cli.options import add_flag, add_list
from harness.cli.output import note, say
from harness.cli.prompting import Prompter
from harness.propose.written.statements import origin_at
from harness.records.constraints import (
    CHECK_KINDS,
    FILE_MODES,
    LEVELS,
    SCOPES,
    TOOL_CALL,
    Constraint,
)
from harness.repo.tree import Tree, WorkTree
from harness.report.findings import finding_lines
from harness.report.harness_md import is_rendered, sync
from harness.setup.constrain import (
    Tried,
    draft,
    edits_from,
    find_constraint,
    id_for,
    new_id,
    try_out,
)
from harness.text.escape import counted
from harness.text.secrets import redact

SHOWN_FINDINGS = 10


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", nargs="?", help="default: the rule's first words")
    parser.add_argument("--rule", help="what must hold, in a sentence")
    parser.add_argument("--why")
    parser.add_argument("--enforcement", help=f"{', '.join(LEVELS)}; default: as the options imply")
    add_list(parser, "--scope", "SCOPE", ", ".join((*SCOPES, TOOL_CALL)))
    add_list(parser, "--paths", "GLOB")
    means = parser.add_mutually_exclusive_group()
    means.add_argument("--tool", help="a tool id, or a command line that your CI runs")
    means.add_argument("--regex", help="a match is a violation")
    means.add_argument("--ast", metavar="PATTERN", help="an ast-grep pattern, with --language")
    means.add_argument("--imports", metavar="MODULE", help="must not import what --forbid names")
    means.add_argument("--secrets", action="store_true", default=None, help="detect secrets")
    means.add_argument("--command", help="a non-zero exit is a violation")
    means.add_argument(
        "--also-change", metavar="GLOB", nargs="+", help="must change whenever --paths do"
    )
    means.add_argument("--files", help=f"the files in --paths are: {', '.join(FILE_MODES)}")
    means.add_argument("--shell", metavar="COMMAND", nargs="+", help="an agent may not run these")
    add_list(parser, "--unless", "FORM", "allowed forms of --shell, or the sources of --files")
    parser.add_argument("--written-in", metavar="FILE:LINE", help="where the rule is written down")
    parser.add_argument("--old-violations", metavar="N", type=int, help="tolerate so many")
    add_list(parser, "--rules", "CODE", "the tool's rule codes")
    parser.add_argument("--language")
    add_list(parser, "--forbid", "MODULE")
    parser.add_argument("--prompt", help="what the agent is asked")
    parser.add_argument("--bad", metavar="CODE", action="append", help="an example to stop")
    parser.add_argument("--good", metavar="CODE", action="append", help="an example to let through")
    add_flag(parser, "--dry-run", "try it, but save nothing")


def run(args: argparse.Namespace) -> int:
    tree = WorkTree(args.root)
    old = find_constraint(tree, args.id) if args.id else None
    name, edits, prompter = args.id, edits_from(vars(args), old), None
    if args.written_in:
        edits["written_in"] = origin_at(tree, args.written_in)._asdict()
    if not edits:
        prompter = Prompter("Give the constraint as options; see 'harness constrain --help'.")
        name, edits = _interview(prompter, tree, name)
    elif not name:
        name = new_id(tree, edits.get("rule", ""))
    drafted = draft(tree, name, edits)
    path = drafted.constraint.place.file
    say(f"{path}:", *(f"  {line}" for line in redact(drafted.file.text).splitlines()), "")
    tried = try_out(tree, drafted.constraint)
    say(*_report(drafted.constraint, tried))
    if not tried.sound:
        say("Not saved. Correct the constraint or its examples.")
        return 1
    if args.dry_run or (prompter and not prompter.confirm("Save it?")):
        say("Not saved.")
        return 0
    drafted.save(tree)
    say(f"Saved {path}.")
    tree = WorkTree(args.root)
    if is_rendered(tree) and (synced := sync(tree)).stale:
        say(f"Updated {synced.path}.")
    return 0


def _interview(ask: Prompter, tree: Tree, name: str | None) -> tuple[str, dict[str, Any]]:
    old = find_constraint(tree, name) if name else None
    edits: dict[str, Any] = {"rule": ask.ask("Rule", old.rule if old else "", required=True)}
    while not name:
        name = ask.ask("Id", id_for(edits["rule"]), required=True)
        if find_constraint(tree, name):
            note(f"'{name}' exists. To change it, run 'harness constrain {name}'.")
            name = None
    edits["why"] = ask.ask("Why (optional)", old.why if old else "")
    ways = ("tool", *CHECK_KINDS, "agent", "unverified")
    way = ask.choose("Enforced by", ("keep", *ways) if old else ways, "keep" if old else "")
    edits |= _ask_means(ask, way)
    paths = ask.ask("Paths, such as src/** (optional)", ", ".join(old.paths) if old else "")
    if not old or paths != ", ".join(old.paths):
        edits["paths"] = paths
    scope = [scope for scope in old.scope if scope in SCOPES] if old else []
    if way != "shell" and not (way == "keep" and old and TOOL_CALL in old.scope):
        edits["scope"] = ask.ask(f"Scope ({', '.join(SCOPES)})", ", ".join(scope) or "pr")
    if way != "unverified":
        added = {"bad": ask.ask_many("A bad example"), "good": ask.ask_many("A good example")}
        edits["examples"] = {key: [*getattr(old, key, ()), *added[key]] for key in added}
    return name, edits


def _ask_means(ask: Prompter, way: str) -> dict[str, Any]:
    def need(question: str) -> str:
        return ask.ask(question, required=True)

    match way:
        case "tool":
            return {"tool": need("Tool id or command"), "rules": ask.ask("Rule codes (optional)")}
        case "regex" | "command":
            return {"check": {way: need(way.title())}}
        case "ast":
            return {"check": {"ast": need("ast-grep pattern"), "language": need("Language")}}
        case "imports":
            return {"check": {way: {"from": need("Module"), "forbid": need("It must not import")}}}
        case "also_change":
            return {"check": {way: need("Paths that must change too")}}
        case "files":
            return {"check": {way: ask.choose("Its paths are", FILE_MODES, "frozen")}}
        case "shell":
            return {"check": {way: {"forbid": need("A command that an agent may not run")}}}
        case "secrets":
            return {"check": {way: True}}
        case "agent":
            return {"enforcement": way, "prompt": ask.ask("Prompt (default: the rule)")}
        case "unverified":
            return {"enforcement": way}
    return {}


def _report(constraint: Constraint, tried: Tried) -> Iterator[str]:
    if tried.trial:
        yield from _trial_report(constraint, tried.trial)
    if (verdict := tried.verdict) is None:
        yield "Nothing enforces an unverified constraint, so there is nothing to try."
        return
    yield f"On pull requests: {verdict.status}. {verdict.why}".rstrip()
    if verdict.fix:
        yield f"  Fix: {verdict.fix}"
    if verdict.proof:
        yield f"Examples: {verdict.proof.result}. {verdict.proof.why}"
    elif not tried.trial and (constraint.bad or constraint.good):
        yield "Examples: not tried."


def _trial_report(constraint: Constraint, trial: Trial) -> Iterator[str]:
    if trial.untried:
        yield f"Examples: not tried, because {trial.untried}"
    elif total := len(constraint.bad) + len(constraint.good):
        yield f"Examples: {total - len(trial.missed) - len(trial.flagged)} of {total} right."
    yield from (f"  It misses the bad example: {redact(text)}" for text in trial.missed)
    yield from (f"  It stops the good example: {redact(text)}" for text in trial.flagged)
    findings = trial.today.findings
    if findings or not trial.today.skipped:
        note = " 'harness check --base' counts only new ones." if findings else ""
        yield f"Today's tree: {counted(len(findings), 'violation')}.{note}"
    if findings or trial.today.skipped:
        shown = CheckResult(findings[:SHOWN_FINDINGS], trial.today.skipped)
        yield from (f"  {line}" for line in finding_lines(shown))
