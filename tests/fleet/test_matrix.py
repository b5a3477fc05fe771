"""The workflow that plans shards, runs them on the matrix and merges the results."""

import json
import subprocess

from tests.fleet.clones import typed
from tests.rigs.act import program

PATH = ".github/workflows/harness-fleet.yml"


def test_it_is_clean_and_gives_the_one_run_under_act(fleet, hub, act, product):
    home = fleet.home
    home.write({"list.txt": "".join(f"{each.as_uri()}\n" for each in fleet.folder.iterdir())})
    text = fleet.run("--workflow", "--source", str(product), source="list.txt").out
    home.commit({PATH: text.replace("PER_SHARD: 500", "PER_SHARD: 2").encode()})
    for linter in (["actionlint"], ["zizmor", "--offline", "--quiet"]):
        command = [program(linter[0]), *linter[1:], PATH]
        done = subprocess.run(command, cwd=home.root, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout
    hub.push(home)
    run = act.play(hub.actions.on_branch("schedule"), "harness-fleet.yml")
    assert run.passed, run.log
    assert {"fleet-shard-1", "fleet-shard-2"} < set(run.artifacts)
    report = run.artifacts["fleet-report"]
    assert set(report) == {"fleet.json", "fleet.csv", "fleet.html"}
    assert json.loads(report["fleet.json"]) == fleet.run(source="list.txt").json
    assert "unenforced" in typed(json.loads(report["fleet.json"])).values()
    assert "billing" in run.summary
