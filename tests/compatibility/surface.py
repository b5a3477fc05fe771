"""What programs may rely on, as a set of lines. A later release may only add to it."""

import argparse
from pathlib import Path

import yaml

from harness.cli import COMMANDS, parser_for

PROJECT = Path(__file__).parents[2]
REPORTS = (
    *("audit", "audit --history", "audit --base HEAD~", "check", "check --base HEAD~"),
    *("pr --base HEAD~", "brief", "propose", "gc --all", "badges", "tune", "tune --history"),
    *("digest", "fleet .", "rules --all"),
)


def restore(repo, release):
    """The release's stored files, and on top a commit that gives each report something to say."""
    main, data = (yaml.safe_load((release / f"{n}.yaml").read_text()) for n in ("main", "data"))
    repo.commit({**main, "scripts/a.sh": "echo\n"})
    repo.git("switch", "-q", "--orphan", "harness-data")
    repo.commit(data)
    repo.git("switch", "-q", "main")
    ci = ".github/workflows/ci.yml"
    source = "# FIXME\n# FIXME harness: allow no-fixme -- a sample\n"
    weaker = main[ci].replace("mypy src", "mypy src || true")
    repo.commit({ci: weaker, "src/new.py": source, "scripts/a.sh": None, "notes/b.md": "TODO go\n"})
    return main, data


def options():
    [commands] = (a for a in parser_for(list(COMMANDS))._actions if isinstance(a.choices, dict))
    for name, parser in commands.choices.items():
        for action in parser._actions:
            if not isinstance(action, argparse._HelpAction):
                for flag in action.option_strings or [action.dest.upper()]:
                    yield name, flag
                    yield from ((name, f"{flag}={choice}") for choice in action.choices or ())
    for name in yaml.safe_load((PROJECT / "action.yml").read_text())["inputs"]:
        yield "action.yml", name


def fields(value, at="$"):
    """Each field that has a value, with its type."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from fields(item, f"{at}.{key}")
    elif isinstance(value, list):
        for item in value:
            yield from fields(item, f"{at}[]")
    elif value is not None:
        yield f"{at}:{'number' if type(value) in (int, float) else type(value).__name__}"


def surface(repo):
    found = set(options())
    for report in REPORTS:
        result = repo.harness(*report.split(), "--format", "json")
        assert result.code in (0, 1), f"{report}: {result.err}"
        found.update((f"{report} (JSON)", field) for field in fields(result.json))
    return found
