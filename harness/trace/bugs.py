"""A bug in harness makes only what it touches `unknown`."""

import os


def described(error: Exception) -> str:
    """The reason to give for that `unknown`. With HARNESS_DEBUG set, the error goes on up."""
    if os.environ.get("HARNESS_DEBUG"):
        raise error
    return f"a bug in harness stopped it here ({type(error).__name__}: {str(error)[:200]})"
