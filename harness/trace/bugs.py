"""A bug in harness makes only what it touches `unknown`."""

import os
from collections.abc import Callable

from harness.repo.command import PartialClone
from harness.trace.context import Context
from harness.trace.replay import Question, TooLong


def described(error: Exception) -> str:
    """The reason to give for that `unknown`. With HARNESS_DEBUG set, the error goes on up."""
    if os.environ.get("HARNESS_DEBUG") or isinstance(error, PartialClone):
        raise error
    return f"a bug in harness stopped it here ({type(error).__name__}: {str(error)[:200]})"


def contained(action: Callable[[Context], int], context: Context, problems: dict[str, None]) -> int:
    """Run a step. It is also replayed long after its workflow was traced."""
    try:
        return action(context)
    except (TooLong, RecursionError):
        raise  # limits, which the exploration reports
    except Exception as error:
        problem = f"{context.place}: {described(error)}"
        problems[problem] = None
        # A replay that ends here says nothing about the violation.
        context.replay.doubts[Question(context.place, f"{problem}.")] = None
        return context.opaque(f"{problem}.")
