"""Why a shell script drops a failure or skips a command, and how to mend it."""

from harness.errors import Place
from harness.text.regex import lazy
from harness.trace.replay import Note, shown
from harness.trace.shell import syntax as sh
from harness.trace.shell.state import Leave, State

_EVENT = lazy(r"GITHUB_(EVENT_NAME|REF|BASE_REF|HEAD_REF)|pull_request|refs/(pull|heads|tags)")


def _source(node: sh.Node) -> str:
    if isinstance(node, sh.Case):
        return node.source
    return " ".join(getattr(leaf, "source", "") for leaf in sh.leaves(node))


def carried_on(shell: State, node: sh.Node) -> Note:
    place = shell.at(node.line)
    if "errexit" not in shell.options:
        if shell.relaxed:
            why = "After `set +e` the script carries on, and it ends with another status."
            fix = f"Remove `set +e` at {shell.relaxed}, or save `$?` and exit with it."
            return Note(shell.relaxed, why, fix)
        why = "This shell has no `set -e`, so it carries on and ends with a later command's status."
        return Note(place, why, f"Add `|| exit 1` at {place}, or start the script with `set -e`.")
    if shell.ignoring:
        why = "`set -e` is off inside a condition, so this function or group carries on."
    elif isinstance(node, sh.Pipeline) and node.negated:
        why = "`set -e` does not stop on a command that `!` negates."
    else:
        why = "`set -e` does not stop on a command before the last one of an `&&` list."
    return Note(place, why, f"Add `|| exit 1` at {place}, or give the command a line of its own.")


def fallback(place: Place, node: sh.Node) -> Note:
    text = f"|| {shown(_source(node))}" if isinstance(node, sh.Simple) else "|| ..."
    why = f"`{text}` handles the failure, and nothing raises it again."
    return Note(place, why, f"Remove `{text}` at {place}.")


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


def loop(place: Place) -> Note:
    why = "A loop has the status of its last turn, so an earlier failure is lost."
    return Note(place, why, f"Add `|| exit 1` to the command in the loop at {place}.")


def trap(place: Place) -> Note:
    why = "An EXIT trap ends the script with status 0."
    return Note(place, why, f"Remove `exit 0` from the trap in {place.file}.")


def skipped(place: Place, test: sh.Node) -> Note:
    source = _source(test)
    cause = "not-on-pr" if _EVENT.search(source) else "never-runs"
    why = f"`{shown(source)}` never leads to the command on a pull request."
    return Note(place, why, f"Remove or correct the condition at {place}.", cause)


def no_items(place: Place) -> Note:
    why = "The loop has nothing to go through."
    return Note(place, why, f"Correct the list at {place}.", "never-runs")


def left(leave: Leave) -> Note:
    if leave.kind == "errexit":
        why = "An earlier command fails, so the script stops before it gets here."
        return Note(leave.place, why, f"Repair the command at {leave.place}.", "never-runs")
    why = f"`{leave.kind}` comes first, so the command is never reached."
    return Note(
        leave.place, why, f"Remove the `{leave.kind}` at {leave.place}.", "never-runs", True
    )
