"""The processor time of a pull request's job: the action's install, and then `harness pr`.

python benchmarks/job.py CLONE [--against COMMIT] [--runs 3]

Each run is cold: no package cache, no bytecode and no key. It needs a package index.
"""

import argparse
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml
from measuring import ENVIRONMENT, change_sources, git, say

PROJECT = Path(__file__).parents[1]
RELEASE_0_1 = "caf19c673c61f20b083bb1377e3511d601a0af73"
BIN = '"$RUNNER_TEMP"/harness/bin'


def spent(script: str, folder: Path, env: dict[str, str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(["bash", "-ec", script], cwd=folder, env=env, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def job(commit: str, clone: Path, scratch: Path) -> tuple[float, ...]:
    """Seconds for the install, for `pr`, and for loading PyGithub as `--publish` does."""
    action, repository, temp = (scratch / name for name in ("action", "repository", "temp"))
    temp.mkdir()
    for source, copy, revision in ((PROJECT, action, commit), (clone, repository, "HEAD")):
        git(scratch, "clone", "--shared", "--no-checkout", str(source.resolve()), str(copy))
        git(copy, "checkout", git(source, "rev-parse", revision).strip())
    env = {name: value for name, value in ENVIRONMENT.items() if not name.startswith("ANTHROPIC_")}
    env |= {"PYTHON": sys.executable, "PIP_NO_CACHE_DIR": "1", "RUNNER_TEMP": str(temp)}
    env |= {"GITHUB_ACTION_PATH": str(action), "RUNNER_ENVIRONMENT": "github-hosted"}
    steps = yaml.safe_load((action / "action.yml").read_text())["runs"]["steps"]
    [script] = (step["run"] for step in steps if step.get("name") == "Install harness")
    install = spent(script, repository, env)

    # A second copy sets the repository up, and so leaves no bytecode for the measured run.
    init = f"{script}\n{BIN}/harness init --yes --source acme/harness@{'a' * 40}"
    spent(init, repository, env | {"RUNNER_TEMP": str(scratch), "COMMAND": "init"})
    git(repository, "add", "--all")
    git(repository, "commit", "-m", "Set harness up")
    change_sources(repository)
    scripts = (f"{BIN}/harness pr --base HEAD", f"{BIN}/python -IB -c 'import github'")
    return install, *(spent(script, repository, env) for script in scripts)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clone", type=Path)
    parser.add_argument("--against", default=RELEASE_0_1)
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    costs: dict[str, list[tuple[float, ...]]] = {args.against: [], "HEAD": []}
    for _ in range(args.runs):
        for commit, found in costs.items():
            with tempfile.TemporaryDirectory() as scratch:
                found.append(job(commit, args.clone, Path(scratch)))
    totals = []
    say("Commit", "Install", "pr", "Together", "With PyGithub")
    for commit, found in costs.items():
        install, pr, client = map(statistics.median, zip(*found, strict=True))
        totals.append((install + pr, install + pr + client))
        say(commit[:9], *(f"{each:.2f} s" for each in (install, pr, *totals[-1])))
    say("Ratio", "", "", *(f"{new / old:.2f}" for old, new in zip(*totals, strict=True)))
