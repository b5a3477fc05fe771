import re
import subprocess

import pytest
import yaml

from harness.setup.install_source import Source
from harness.setup.workflows import REQUIRED_CHECK, render_workflows
from tests.rigs.act import ACTION, PROJECT, program

PULL, MAIN = ".github/workflows/harness.yml", ".github/workflows/harness-main.yml"
WEEKLY = ".github/workflows/harness-weekly.yml"
SOURCES = {
    "action": Source("", ACTION),
    "pip": Source("self-improving-harness @ https://x.example/a b.whl#sha256=ff"),
    "own": Source(".", "./"),
}


def job(text):
    [only] = yaml.safe_load(text)["jobs"].values()
    return only


@pytest.mark.parametrize("way", SOURCES)
def test_they_are_clean_pinned_and_seen_to_enforce(repo, way):
    files = render_workflows(SOURCES[way], "main", ["pip install ruff"])
    files["action.yml"] = (PROJECT / "action.yml").read_text()
    rule = "rule: No tabs.\nenforcement: deterministic\ncheck: {regex: '\\t'}\n"
    agent = "rule: Be kind.\nenforcement: agent\n"
    repo.write({**files, "constraints/tabs.yaml": rule, "constraints/kind.yaml": agent})
    for linter in ([program("actionlint")], [program("zizmor"), "--offline", "--pedantic", "."]):
        done = subprocess.run(linter, cwd=repo.root, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
    for used in re.findall(r"uses: (\S+)", "".join(files.values())):
        assert re.fullmatch(r"\./|[\w/-]+@[0-9a-f]{40}", used)
    verdicts = repo.harness("audit", "--format", "json").json["constraints"]
    assert [verdict["status"] for verdict in verdicts] == ["enforced", "enforced"]


def test_permissions_are_the_least():
    files = render_workflows(SOURCES["action"], "main")
    wanted = {"actions": "read", "contents": "read", "pull-requests": "write"}
    assert (job(files[PULL])["name"], job(files[PULL])["permissions"]) == (REQUIRED_CHECK, wanted)
    writes = dict.fromkeys(("contents", "issues", "pull-requests"), "write")
    assert job(files[MAIN])["permissions"] == {"actions": "read", **writes}
    assert job(files[WEEKLY])["permissions"] == writes


@pytest.mark.parametrize(("branch", "pattern"), [("1.0", "1.0"), ("on", "on"), ("c++", r"c\+\+")])
def test_any_default_branch_stays_a_name(branch, pattern):
    files = render_workflows(SOURCES["pip"], branch)
    assert yaml.safe_load(files[MAIN])[True]["push"]["branches"] == [pattern]


def test_tool_commands_are_kept_as_written():
    commands = ["npm ci # <<tools>>", "if true; then\n  pip install 'a: b'\nfi"]
    steps = job(render_workflows(SOURCES["action"], "main", commands)[PULL])["steps"]
    assert steps[1]["run"] == "\n".join(commands) + "\n"


def test_this_repository_uses_them():
    tools = job((PROJECT / PULL).read_text())["steps"][1]["run"].splitlines()
    for path, text in render_workflows(SOURCES["own"], "main", tools).items():
        assert (PROJECT / path).read_text() == text
