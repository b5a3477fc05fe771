"""Let a replay pass over the tasks of a long list that have no bearing on its violation.

A step is replayed once for each check in it, so a thousand checks in one step would cost a
million. The clean run therefore notes which tasks change nothing. A replay that comes to such a
task in the same state, and whose failing command is not in it, goes on to the next that matters.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator

from harness.trace.context import Context
from harness.trace.replay import Tasks

LONG = 32  # tasks; a shorter list is not worth the notes


def turns(context: Context, count: int, own: Callable[[], object] = tuple) -> Iterable[int]:
    """The indexes of the tasks to run, always with the last.

    `own` gives a copy of all that a task may change in the caller, for the tasks after it.
    """
    replay = context.replay
    if count < LONG or context.dead:
        return range(count)

    def state() -> object:
        world, streams = replay.world, (context.stdin, context.stdout)
        noted = len(replay.asked), len(replay.broken), replay.failing, replay.unread
        texts = [stream and stream.text for stream in streams]
        return own(), dict(world.files), world.rewrites, noted, replay.hands_on, texts

    key = (context.chain, context.active, count)
    if not replay.fault:
        tasks = Tasks([], [], {})
        # Two lists with one key cannot be told apart.
        replay.tasks[key] = None if key in replay.tasks else tasks
        return _noting(context, count, state, tasks)
    if known := replay.fault.tasks.get(key):
        return _passing_over(context, count, state, known, replay.fault.position)
    return range(count)


def _noting(
    context: Context, count: int, state: Callable[[], object], tasks: Tasks
) -> Iterator[int]:
    before = state()
    for index in range(count):
        tasks.starts.append(len(context.replay.commands))
        tasks.busy.append(index)  # as it stays, if the list ends with it
        yield index
        if (after := state()) == before and index < count - 1:
            tasks.idle[tasks.busy.pop()] = before
        else:
            before = after


def _passing_over(
    context: Context, count: int, state: Callable[[], object], tasks: Tasks, position: int
) -> Iterator[int]:
    failing, index = bisect_right(tasks.starts, position) - 1, 0
    while index < count:
        if index != failing and index in tasks.idle and tasks.idle[index] == state():
            busy = tasks.busy[bisect_left(tasks.busy, index)]
            index = failing if index < failing < busy else busy
            context.replay.shortened = True
        yield index
        index += 1
