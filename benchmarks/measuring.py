"""The time and memory of a whole process."""

import os
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

HARNESS = [str(Path(sysconfig.get_path("scripts"), "harness"))]
# An installed program has its bytecode, so the first round must be allowed to write it.
ENVIRONMENT = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
CHANGED_FILES = 10


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    processor: float  # seconds, with those of its children


def say(*cells: object) -> None:
    sys.stdout.write(f"| {' | '.join(map(str, cells))} |\n")
    sys.stdout.flush()


def git(folder: Path, *args: str) -> str:
    identity = ["-c", "user.name=benchmark", "-c", "user.email=benchmark@example.invalid"]
    command = ["git", "-C", str(folder), *identity, *args]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def change_sources(copy: Path) -> None:
    """Add a line to source files from all over the repository, tests among them."""
    names = git(copy, "ls-files", "*.py", "*.go", "*.ts", "*.js", "*.rs", "*.rb").splitlines()
    for name in names[:: max(len(names) // CHANGED_FILES, 1)][:CHANGED_FILES]:
        with (copy / name).open("a") as file:
            file.write("\nchanged = 1\n")


def cost(command: list[str], folder: Path, given: Path | None = None) -> Cost:
    """`given` is a file for its standard input."""
    with tempfile.TemporaryFile() as errors, open(given or os.devnull) as stdin:
        start = time.perf_counter()
        child = subprocess.Popen(
            command,
            cwd=folder,
            stdin=stdin,
            stdout=subprocess.DEVNULL,
            stderr=errors,
            env=ENVIRONMENT,
        )
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        # A run that gives up early would look fast.
        errors.seek(0)
        said = errors.read().decode()
        if command[:1] == HARNESS and (child.returncode not in (0, 1) or "Traceback" in said):
            raise SystemExit(f"{command[1]} failed in {folder}: {said}")
    return Cost(seconds, usage.ru_maxrss / 1024, usage.ru_utime + usage.ru_stime)


def side_by_side(
    commands: dict[str, list[str]], folder: Path, runs: int, given: Path | None = None
) -> dict[str, Cost]:
    """Each command's median time and highest memory. The first round only warms the caches."""
    rounds = [
        {name: cost(c, folder, given) for name, c in commands.items()} for _ in range(runs + 1)
    ][1:]
    return {
        name: Cost(
            statistics.median(each[name].seconds for each in rounds),
            max(each[name].megabytes for each in rounds),
            statistics.median(each[name].processor for each in rounds),
        )
        for name in commands
    }
