"""Tiny repositories and their true verdicts, as the tables in cases/ give them.

A table maps a group's name to its verdicts, and each verdict to a list of cases. A verdict is a
cause (the status is then `unenforced`), `partial`, `partial <cause>`, `unknown`, `enforced`, or
`assumed` for one that is enforced under a listed assumption.

A case is a `run:` script, a list of steps, or a mapping. A group's `with` is the start of each:

    run, steps          what the job `lint` does after its checkout
    job, jobs, on, top  more keys of that job, other jobs, the triggers, more top-level keys
    tool, rules, paths, scope   the constraint; null leaves a key out
    anything else       a file, as text or as data to write in YAML or JSON; null deletes it
"""

import json
from pathlib import Path
from typing import NamedTuple

import yaml

from harness.formats.yaml_reader import YamlReader

START = {
    "tool": "ruff-check",
    "rules": ["T201"],
    "paths": ["src/**"],
    "on": "pull_request",
    "src/app/__init__.py": "",
    "src/app/core.py": "LIMIT = 1\n",
    "src/old/__init__.py": "",
    "src/old/export.py": "LIMIT = 2\n",
    "tests/test_core.py": "def test_it() -> None:\n    assert True\n",
    "ruff.toml": 'lint.select = ["F", "T201"]\n',
}
CHECKOUT = {"uses": "actions/checkout@v7"}
_DECLARED = ("tool", "rules", "paths", "scope")
_WORKFLOW = ("run", "steps", "job", "jobs", "on", "top")


class Case(NamedTuple):
    name: str
    verdict: str
    spec: dict

    @property
    def steps(self):
        return [self.spec["run"]] if "run" in self.spec else self.spec.get("steps", [])

    def files(self):
        spec = self.spec
        jobs = dict(spec.get("jobs", {}))
        if self.steps:
            jobs["lint"] = {**spec.get("job", {}), "steps": self.steps}
        jobs = {name: _job(job) for name, job in jobs.items()}
        declared = {key: spec[key] for key in _DECLARED if spec.get(key)}
        files = {
            ".github/workflows/ci.yml": {"on": spec["on"], **spec.get("top", {}), "jobs": jobs},
            "constraints/rule.yaml": {"rule": "It.", "enforcement": "deterministic", **declared},
            **{name: data for name, data in spec.items() if name not in _DECLARED + _WORKFLOW},
        }
        if not jobs and ".github/workflows/ci.yml" not in spec:
            del files[".github/workflows/ci.yml"]
        return {name: _text(name, data) for name, data in files.items() if data is not None}

    def write(self, root):
        for name, text in self.files().items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(text.encode())


def _job(job):
    if "steps" not in job:
        return job
    steps = [{"run": step} if isinstance(step, str) else step for step in job["steps"]]
    own = any("actions/checkout" in step.get("uses", "") for step in steps)
    return {"runs-on": "ubuntu-latest", **job, "steps": steps if own else [CHECKOUT, *steps]}


def _text(name, data):
    if isinstance(data, str):
        return data
    if name.endswith(".json"):
        return json.dumps(data, indent=1)
    if "jobs" in data:
        data = {**data, "jobs": {name: _job(job) for name, job in data["jobs"].items()}}
    return yaml.safe_dump(data, sort_keys=False, width=1000)


def cases():
    for path in sorted((Path(__file__).parent / "cases").glob("*.yaml")):
        table = YamlReader(path.name, path.read_text())
        assert not table.repeated, table.repeated
        for group in table.data.values():
            for verdict, rows in group.items():
                for index, row in enumerate(rows if verdict != "with" else ()):
                    key = {str: "run", list: "steps"}.get(type(row))
                    spec = {**START, **group.get("with", {}), **({key: row} if key else row)}
                    if key == "steps" or (not key and "steps" in row):
                        spec.pop("run", None)
                    yield Case(f"{path.name}:{table.lines[id(rows)][index][0]}", verdict, spec)


def summary(verdict):
    """An audit's verdict, in the words of the tables."""
    if verdict.status == "partial":
        return f"partial {verdict.cause}".removesuffix(" paths-uncovered")
    return verdict.cause if verdict.status == "unenforced" else verdict.status
