"""Move this repository's workflows and hooks to the version of harness that you run.

  harness upgrade             show the diff, and ask before writing
  harness upgrade --dry-run   only show it
  harness upgrade --yes       write it, and accept `guard: strict` where no guard is set

A generated file that nobody edited is replaced. In an edited one, only harness's version moves.
"""

import argparse

from harness.cli.options import add_flag, add_source
from harness.cli.output import note, paint, say, tell, write
from harness.cli.prompting import Prompter
from harness.repo.tree import WorkTree
from harness.setup.offers.base import Setup
from harness.setup.offers.ci import is_guarded
from harness.setup.offers.guard import strict
from harness.setup.report import plan_diff
from harness.setup.upgrade import plan_upgrade
from harness.text.escape import counted


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-y", "--yes", action="store_true", help="write it without asking")
    add_flag(parser, "--dry-run", "show the diff, and write nothing")
    add_source(parser)


def run(args: argparse.Namespace) -> int:
    setup = Setup(WorkTree(args.root), (), args.source)
    plan_upgrade(setup)
    offers = list(strict(setup)) if is_guarded(setup.tree) else []
    asks = not (args.yes or args.dry_run)
    for offer in [] if asks else offers:
        setup.plan.add(offer.files)
    write(plan_diff(setup.plan, paint()))
    tell(*dict.fromkeys(setup.notes))
    prompter = Prompter("Nothing was written. Pass --yes to accept all.")
    for offer in offers if asks else []:
        note(offer.summary, *(f"    {detail}" for detail in offer.details))
        if prompter.confirm("Accept?"):
            setup.plan.add(offer.files)
    if not (changed := setup.plan.changed()):
        say("It is up to date.")
    elif args.dry_run or (asks and not prompter.confirm(f"Write {counted(len(changed), 'file')}?")):
        say("Nothing was written.")
    else:
        setup.plan.save()
        say(f"Updated {counted(len(changed), 'file')}. Commit them, and open a pull request.")
    return 0
