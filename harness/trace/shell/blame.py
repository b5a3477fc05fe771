"""Why a shell script drops a failure or skips a command, and how to mend it."""

import re

from harness.errors import Place
from harness.formats.remedy import Fix, RemoveText, ReplaceText
from harness.text.regex import lazy
from harness.trace.replay import Note, shown
from harness.trace.shell import syntax as sh
from harness.trace.shell.state import Leave, State

_EVENT = lazy(r"GITHUB_(EVENT_NAME|REF|BASE_REF|HEAD_REF)|pull_request|refs/(pull|heads|tags)")
_HERE_DOCUMENT = lazy(r"(?<!<)<<(?!<)\W*(\w+).*\Z")  # one whose text is still to come
_TRIVIAL = {"true", ":", "echo", "exit", "return", "continue", "printf"}
# What follows a statement that is not the last of its group: its separator, then more.
_FOLLOWED = lazy(r"([ \t]*(?:;|&&)[ \t]*|(?=[ \t]*[\n#]))(?![\s;]*((fi|done|else|elif)\b|[})]))")


def trivial(node: sh.Node) -> bool:
    """Whether it does no work of its own."""
    return all(
        isinstance(leaf, sh.Simple) and leaf.words and sh.literal(leaf.words[0]) in _TRIVIAL
        for leaf in sh.leaves(node)
    )


def _removal(place: Place, span: sh.Span, say: str) -> Fix:
    """Of a whole statement, where the script still parses without it."""
    after = _FOLLOWED.match(span.script, span.end)
    if not after or span.script[: span.start].rstrip().endswith(("&&", "|")):
        return say
    return RemoveText(place, span.text + after[1], say)


def _exit_after(shell: State, span: sh.Span, say: str) -> Fix:
    return ReplaceText(shell.at(span.line), span.text, f"{span.text} || exit 1", say)


def relaxed(place: Place, node: sh.Simple) -> Note:
    why = "After `set +e` the script carries on, and it ends with another status."
    say = f"Remove `set +e` at {place}, or save `$?` and exit with it."
    alone = node.source in ("set +e", "set +o errexit")
    return Note(place, why, _removal(place, node.span, say) if alone else say)


def carried_on(shell: State, block: sh.Block, index: int) -> Note:
    """The script goes on after the statement at `index` has failed."""
    node, span = block.body[index], block.spans[index]
    place, other = shell.at(node.line), "give the command a line of its own"
    if "errexit" not in shell.options:
        if shell.relaxed:
            return shell.relaxed
        why = "This shell has no `set -e`, so it carries on and ends with a later command's status."
        other = "start the script with `set -e`"
    elif shell.ignoring:
        why = "`set -e` is off inside a condition, so this function or group carries on."
    elif isinstance(node, sh.Pipeline) and node.negated:
        why = "`set -e` does not stop on a command that `!` negates."
    else:
        why = "`set -e` does not stop on a command before the last one of an `&&` list."
    rest = span._replace(start=span.end, end=block.spans[-1].end)
    if re.fullmatch(r" *; *(true|:|exit 0)", rest.text):
        return Note(place, why, RemoveText(shell.at(rest.line), rest.text.strip(), after=span.text))
    return Note(place, why, _exit_after(shell, span, f"Add `|| exit 1` at {place}, or {other}."))


def fallback(shell: State, chain: sh.AndOr, index: int) -> Note:
    """The part at `index` runs on a failure. Later parts go too, unless success needs them."""
    node, last = chain.body[index], index
    idle = all(map(trivial, chain.body[index + 1 :]))
    while last < len(chain.operators) and (idle or chain.operators[last] == "||"):
        last += 1
    before, span = chain.spans[index - 1], chain.spans[index]._replace(end=chain.spans[last].end)
    text = f"|| {shown(sh.source(node))}" if isinstance(node, sh.Simple) else "|| ..."
    place = shell.at(node.line)
    why = f"`{text}` handles the failure, and nothing raises it again."
    say = f"Remove `{text}` at {place}."
    if marker := _HERE_DOCUMENT.search(span.text):
        body = re.compile(rf"\n.*?^\t*{marker[1]}$", re.S | re.M).match(span.script, span.end)
        if not body:
            return Note(place, why, say)  # parts that stay stand between it and its text
        span = span._replace(end=body.end())
    # A backslash that only led to the fallback would join the next line to the command.
    if "\\\n" in span.script[before.end : span.start]:
        span = span._replace(start=before.end)
    fix = RemoveText(shell.at(span.line), span.text.lstrip(" "), say, after=before.text)
    return Note(place, why, fix)


def pipe(place: Place) -> Note:
    why = "Without pipefail, a pipeline has the status of its last command."
    return Note(place, why, f"Run {place} under bash with `set -o pipefail`, or drop the pipe.")


def negated(place: Place) -> Note:
    return Note(place, "`!` turns the failure into success.", f"Remove the `!` at {place}.")


def background(place: Place) -> Note:
    why = "The command runs in the background, and no `wait` on its process id raises its status."
    return Note(place, why, f'Remove the `&` at {place}, or save `$!` and `wait "$pid"`.')


def condition(place: Place) -> Note:
    why = "The command is only a condition, and the branch that its failure takes does not fail."
    return Note(place, why, f"End that branch with `exit 1` ({place}).")


def substitution(place: Place) -> Note:
    why = "The status of `$(...)` is lost, unless it stands in a plain assignment that is checked."
    return Note(place, why, f"Run the command at {place} on a line of its own.")


def loop(shell: State, node: sh.For) -> Note:
    place, body = shell.at(node.line), node.body[0]
    why = "A loop has the status of its last turn, so an earlier failure is lost."
    say = f"Add `|| exit 1` to the command in the loop at {place}."
    spans = body.spans if isinstance(body, sh.Block) else ()
    return Note(place, why, _exit_after(shell, spans[-1], say) if spans else say)


def trap(place: Place) -> Note:
    why = "An EXIT trap ends the script with status 0."
    return Note(place, why, f"Remove `exit 0` from the trap in {place.file}.")


def skipped(place: Place, test: sh.Node, alone: bool = True) -> Note:
    """Without `alone`, other conditions stand between the test and the command."""
    source = sh.source(test)
    cause = "not-on-pr" if _EVENT.search(source) else "never-runs"
    why = f"`{shown(source)}` never leads to the command on a pull request."
    fix = f"Remove or correct the condition at {place}."
    return Note(place, why, fix, cause, certain=alone and source in ("true", "false", ":"))


def no_items(place: Place) -> Note:
    why = "The loop has nothing to go through."
    return Note(place, why, f"Correct the list at {place}.", "never-runs")


def left(leave: Leave, node: sh.Node) -> Note:
    """The script leaves while it runs `node`."""
    if leave.kind in ("errexit", "error"):
        why = "An earlier command fails, so the script stops before it gets here."
        return Note(leave.place, why, f"Repair the command at {leave.place}.", "never-runs")
    why = f"`{leave.kind}` comes first, so the command is never reached."
    say = f"Remove the `{leave.kind}` at {leave.place}."
    fix = _removal(leave.place, leave.span, say) if leave.span else say
    certain = isinstance(node, sh.Simple) and node.source.split()[:1] == [leave.kind]
    return Note(leave.place, why, fix, "never-runs", True, certain)
