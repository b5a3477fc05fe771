"""Which commits git can find in a shallow checkout, as actions/checkout makes by default."""

import re

from harness.trace.context import Context
from harness.trace.replay import BASE_COMMIT, Note, known

# Each counts as a written file, so that it lasts into the job's later steps.
_BASE_FETCHED, _DEEPENED = ".git/FETCH_HEAD", ".git/shallow"
_FETCHES = ("fetch", "pull", "remote")
_READS = (
    *("diff", "diff-tree", "diff-index", "merge-base"),
    *("log", "rev-list", "rev-parse", "cat-file"),
)
_PROBES = ("show-ref", "for-each-ref", "branch", "ls-remote")


def base_branch(context: Context) -> str:
    return context.env.get("GITHUB_BASE_REF") or "main"


def note_fetch(context: Context, command: str, words: list[str]) -> None:
    """A plain fetch brings other branches, but not the parents of the commit checked out."""
    if not context.shallow or context.dead:
        return
    line, written = " ".join(words), context.replay.world.files
    if command in _FETCHES:
        written[_BASE_FETCHED], context.replay.failing = "", None
    deepens = command in _FETCHES and re.search(r"--(unshallow|deepen|shallow|depth(?!.1\b))", line)
    # A script that asks about its history is taken to fetch what it finds missing.
    asks = "--is-shallow-repository" in words or (command in _PROBES and context.tested)
    if deepens or asks:
        written[_DEEPENED] = ""


def missing_history(context: Context, command: str, operands: list[str]) -> Note | None:
    """Why this git command fails for want of a commit, if it does."""
    shallow, written = context.shallow, context.replay.world.files
    if not shallow or command not in _READS or _DEEPENED in written or not known(context.cwd):
        return None
    base = base_branch(context)
    names = [name for word in operands for name in re.split(r"\.\.\.?|\^\{\w*\}", word)]
    # With a depth of 2, the merge commit's parents are there, and one of them is the base.
    bases = {base, f"origin/{base}", *[BASE_COMMIT] * (shallow.depth == 1)}.intersection(names)
    joins = command == "merge-base" or ("diff" in command and "..." in " ".join(operands))
    if any(_generations(name) >= shallow.depth for name in names):
        lacking = "the earlier commits"
    elif bases and _BASE_FETCHED not in written:
        lacking = "the base branch"
    elif bases and joins and shallow.depth == 1:
        lacking = "the commit at which the branches part"
    else:
        return None
    why = f"`git {command}` fails, since the shallow checkout lacks {lacking}."
    fix = f"Add `fetch-depth: 0` to the checkout at {shallow.place}."
    return Note(context.place, why, fix, "never-runs")


def _generations(name: str) -> int:
    """How far behind HEAD a name such as `HEAD~2` is."""
    if not re.fullmatch(r"HEAD([~^]\d{0,6})+", name):
        return 0
    steps = re.findall(r"([~^])(\d*)", name)
    return sum(int(count or 1) if sign == "~" else count != "0" for sign, count in steps)
