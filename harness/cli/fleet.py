"""Audit many repositories: a folder of clones, a list of git URLs, or a GitHub organisation.

  harness fleet ~/clones
  harness fleet --org acme --constraints shared/ --format html > fleet.html
  harness fleet urls.txt --shard 1/3 --format json > 1.json
  harness fleet --merge 1.json 2.json 3.json --format csv
  harness fleet --org acme --workflow > .github/workflows/harness-fleet.yml

A repository whose commit has not changed is skipped, so a run that was stopped resumes.
None of their code is run. Exit 1 means that some constraint is partial or unenforced.
"""

import argparse
from contextlib import closing
from pathlib import Path

from harness.cli import output
from harness.cli.options import add_flag, add_format
from harness.errors import HarnessError
from harness.fleet import tables
from harness.fleet.page import fleet_html
from harness.fleet.results import drift, merge
from harness.fleet.run import audit_fleet
from harness.fleet.shared import load_shared
from harness.fleet.targets import Shard, Target, find_targets, from_url, without_credentials

TIMEOUT = 300  # seconds


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("sources", nargs="*", metavar="SOURCE", help="a folder, a URL, or a list (- for stdin)")
    add("--org", action="append", default=[], metavar="NAME", help="a GitHub organisation")
    add_flag(parser, "--archived", "with --org: archived repositories too")
    add_flag(parser, "--forks", "with --org: forks too")
    add("--constraints", metavar="DIR", help="hold these constraints against every repository")
    about = "read the workflows and actions of other repositories; default: for URLs and --org"
    add("--fetch", action=argparse.BooleanOptionalAction, help=about)
    add_format(parser, "csv", "html")
    add("--shard", metavar="I/N", help="only part I of N")
    add("--jobs", type=int, metavar="N", help="at a time; default: the cores, twice that for URLs")
    add("--timeout", type=int, metavar="SECONDS", help=f"for one repository; default: {TIMEOUT}")
    instead = parser.add_mutually_exclusive_group()
    add_flag(instead, "--list", "print the repositories, and audit none")
    add_flag(instead, "--merge", "each SOURCE is a JSON result, or a folder of them")
    add_flag(instead, "--workflow", "print a workflow that does this run in shards")
    add("--source", metavar="URL", help="with --workflow: where it installs harness from")


def run(args: argparse.Namespace) -> int:
    _check(args)
    base = Path(args.directory)
    shard = Shard.parse(args.shard) if args.shard is not None else None
    shared = load_shared(base / args.constraints) if args.constraints is not None else {}
    if args.workflow:
        output.write(_workflow(args))
        return 0
    if args.list:
        listed = (each for each in _targets(args) if not shard or shard.holds(each))
        output.say(*(without_credentials(each.address) for each in listed))
        return 0
    if args.merge:
        result = merge([base / source for source in args.sources])
    else:
        targets, timeout = _targets(args), args.timeout or TIMEOUT
        with closing(output.Progress()) as progress:
            result, remarks = audit_fleet(
                targets, shared, progress, timeout, shard, args.jobs, args.fetch
            )
        output.tell(*remarks)
    output.show(
        args.format,
        text=lambda: tables.fleet_text(result, output.paint()),
        json=lambda: result,
        markdown=lambda: tables.fleet_markdown(result),
        csv=lambda: tables.fleet_csv(result),
        html=lambda: fleet_html(result),
    )
    rows = result["repositories"]
    if rows and not shard and all(row["error"] for row in rows):
        raise HarnessError(f"No repository could be audited. {rows[0]['name']}: {rows[0]['error']}")
    return int(any(map(drift, rows)))


def _check(args: argparse.Namespace) -> None:
    if not (args.sources or args.org):
        raise HarnessError("Name a folder of clones, a list of git URLs, or --org NAME.")
    for name in ("jobs", "timeout"):
        if (value := getattr(args, name)) is not None and not 0 < value < 1_000_000:
            raise HarnessError(f"--{name} must be from 1 to 999999.")
    for name, needed in (("archived", "org"), ("forks", "org"), ("source", "workflow")):
        if getattr(args, name) and not getattr(args, needed):
            raise HarnessError(f"--{name} needs --{needed}.")
    for name, other in (
        *(("merge", other) for other in ("org", "constraints", "shard")),
        ("workflow", "shard"),
    ):
        if getattr(args, name) and getattr(args, other):
            raise HarnessError(f"--{name} does not go with --{other}.")


def _targets(args: argparse.Namespace) -> list[Target]:
    base = Path(args.directory)
    return find_targets(args.sources, base, output.warn, args.org, args.archived, args.forks)


def _workflow(args: argparse.Namespace) -> str:
    from harness.fleet.workflow import fleet_workflow
    from harness.setup.install_source import install_source

    def from_root(name: str) -> str:
        path = Path(args.directory, name).resolve()
        if not path.exists() or not path.is_relative_to(args.root):
            raise HarnessError(f"{name} is not in this repository, so a workflow cannot read it.")
        return f"./{path.relative_to(args.root).as_posix()}"

    repositories = [each if from_url(each) else from_root(each) for each in args.sources]
    repositories += [f"--org={name}" for name in args.org]
    repositories += [f"--{name}" for name in ("archived", "forks") if getattr(args, name)]
    options = ["--constraints", from_root(args.constraints)] if args.constraints else []
    options += [f"--{name}={n}" for name in ("jobs", "timeout") if (n := getattr(args, name))]
    options.append("--no-fetch" if args.fetch is False else "--fetch")
    source = install_source(args.root, args.source)
    output.warn(*source.warnings)
    return fleet_workflow(source, repositories, options)
