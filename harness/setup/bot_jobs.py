"""The commands that each of the bot's two workflows runs, through `harness bot`."""

from collections.abc import Collection

JOBS = {
    "merged": (
        "badges --publish --fetch",
        "reflect --merged --publish",
        "propose --publish --refresh",
    ),
    "weekly": (
        "audit --agent --publish --fetch",
        "gc --publish",
        "propose --publish",
        "digest --publish",
        "tune --publish",
    ),
}


def job_steps(job: str, only: Collection[str] = (), skip: Collection[str] = ()) -> list[list[str]]:
    """Each step's words. `only` and `skip` name steps by their command."""
    steps = [step.split() for step in JOBS[job]]
    return [words for words in steps if words[0] not in skip and (not only or words[0] in only)]
