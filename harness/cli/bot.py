"""Run the bot's steps, one after another. The workflows that `init` writes call this.

  harness bot merged             badges, reflect --merged, propose --refresh
  harness bot weekly             audit --agent, gc, propose, digest, tune
  harness bot weekly --skip gc   all but that step

Each runs with --publish. One that fails does not stop the next, and the exit code is the worst.
"""

import argparse

from harness.cli import main
from harness.cli.options import add_list
from harness.cli.output import say
from harness.errors import HarnessError, suggest
from harness.setup.bot_jobs import JOBS, job_steps

INTERRUPTED = 130


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("job", choices=tuple(JOBS))
    add_list(parser, "--only", "STEP", "run these steps alone")
    add_list(parser, "--skip", "STEP", "leave these steps out")


def run(args: argparse.Namespace) -> int:
    only, skip = args.only or [], args.skip or []
    names = [words[0] for words in job_steps(args.job)]
    for name in (*only, *skip):
        if name not in names:
            hint = suggest(name, names) or f" Use: {', '.join(names)}."
            raise HarnessError(f"'{name}' is not a step of 'bot {args.job}'.{hint}")
    worst = 0
    # In one process, they share a model's credentials, and a refusal is told once.
    for words in job_steps(args.job, only, skip):
        say(f"$ harness {' '.join(words)}")
        worst = max(worst, main([*words, "-C", str(args.root)]))
        if worst == INTERRUPTED:
            break
    return worst
