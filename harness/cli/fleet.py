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
import json
import sys
from pathlib import Path

from harness.errors import HarnessError
from harness.fleet import tables
from harness.fleet.page import fleet_html
from harness.fleet.results import Result, drift, merge
from harness.fleet.run import audit_fleet
from harness.fleet.shared import load_shared
from harness.fleet.targets import (
    Shard,
    Target,
    distinct,
    from_source,
    from_url,
    without_credentials,
)
from harness.github.client import token
from harness.github.organisation import repository_urls
from harness.text.escape import Paint, printable

TIMEOUT = 300  # seconds


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("sources", nargs="*", metavar="SOURCE", help="a folder, a URL, or a list (- for stdin)")
    add("--org", action="append", default=[], metavar="NAME", help="a GitHub organisation")
    add("--archived", action="store_true", help="with --org: archived repositories too")
    add("--forks", action="store_true", help="with --org: forks too")
    add("--constraints", metavar="DIR", help="hold these constraints against every repository")
    add("--format", choices=("text", "json", "markdown", "csv", "html"), default="text")
    add("--shard", metavar="I/N", help="only part I of N")
    add("--jobs", type=int, metavar="N", help="at a time; default: the cores, twice that for URLs")
    add("--timeout", type=int, metavar="SECONDS", help=f"for one repository; default: {TIMEOUT}")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead("--list", action="store_true", help="print the repositories, and audit none")
    instead(
        "--merge", action="store_true", help="each SOURCE is a JSON result, or a folder of them"
    )
    instead("--workflow", action="store_true", help="print a workflow that does this run in shards")
    add("--source", metavar="URL", help="with --workflow: where it installs harness from")


def run(args: argparse.Namespace) -> int:
    _check(args)
    base = Path(args.directory)
    shard = Shard.parse(args.shard) if args.shard is not None else None
    shared = load_shared(base / args.constraints) if args.constraints is not None else {}
    if args.workflow:
        sys.stdout.write(_workflow(args))
        return 0
    if args.list:
        listed = (each for each in _targets(args) if not shard or shard.holds(each))
        sys.stdout.writelines(f"{printable(without_credentials(t.address))}\n" for t in listed)
        return 0
    if args.merge:
        result = merge([base / source for source in args.sources])
    else:
        limits = {"jobs": args.jobs, "timeout": args.timeout or TIMEOUT}
        result = audit_fleet(_targets(args), shared, sys.stderr, shard=shard, **limits)
    sys.stdout.write(_render(result, args.format))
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
    warnings: list[str] = []
    base = Path(args.directory)
    found = [target for source in args.sources for target in from_source(source, base, warnings)]
    if args.org and not token():
        warnings.append("GITHUB_TOKEN is not set, so only public repositories are listed.")
    for name in args.org:
        urls = repository_urls(name, archived=args.archived, forks=args.forks)
        found += filter(None, map(from_url, urls))
    _warn(warnings)
    if not found:
        raise HarnessError(f"No repository was found in {', '.join([*args.sources, *args.org])}.")
    return distinct(found)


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
    source = install_source(args.root, args.source)
    _warn(list(source.warnings))
    return fleet_workflow(source, repositories, options)


def _warn(warnings: list[str]) -> None:
    sys.stderr.writelines(f"harness: warning: {printable(each)}\n" for each in warnings)


def _render(result: Result, form: str) -> str:
    if form == "text":
        return tables.fleet_text(result, Paint(sys.stdout))
    if form == "json":
        return json.dumps(result, indent=2) + "\n"
    others = {"markdown": tables.fleet_markdown, "csv": tables.fleet_csv, "html": fleet_html}
    return others[form](result)
