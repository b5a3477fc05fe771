"""Check the settings on GitHub that this repository's harness workflows need.

  harness doctor
  harness doctor --format json

It changes nothing, and prints the gh command that mends each missing setting. It reads them with
GITHUB_TOKEN or GH_TOKEN, or else with gh's login. Only an admin can read them all.

Exit 0: all that is required is fine. Exit 1: something required is missing.
Exit 2: it could not run, or could not read a required setting.
"""

import argparse

from harness.cli.options import add_format
from harness.cli.output import paint, show
from harness.repo.tree import WorkTree
from harness.setup.doctor.report import diagnosis_json, diagnosis_markdown, diagnosis_text
from harness.setup.doctor.run import diagnose


def configure(parser: argparse.ArgumentParser) -> None:
    add_format(parser)


def run(args: argparse.Namespace) -> int:
    diagnosis = diagnose(WorkTree(args.root))
    show(
        args.format,
        text=lambda: diagnosis_text(diagnosis, paint()),
        json=lambda: diagnosis_json(diagnosis),
        markdown=lambda: diagnosis_markdown(diagnosis),
    )
    return diagnosis.exit_code
