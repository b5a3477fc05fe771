import re
import subprocess
import tomllib

import pytest
import yaml

from harness.setup.install_source import Source
from harness.setup.workflows import REQUIRED_CHECK, Tools
from tests.rigs.act import ACTION, PROJECT, program
from tests.rigs.shop import harness_workflows

PULL, MAIN = ".github/workflows/harness.yml", ".github/workflows/harness-main.yml"
WEEKLY = ".github/workflows/harness-weekly.yml"
SOURCES = {
    "action": Source("", ACTION),
    "pip": Source("self-improving-harness @ https://x.example/a b.whl#sha256=ff"),
    "own": Source(".", "./"),
}
TOOLS = Tools(["pip install ruff"], [("actions/setup-go", "go-version-file: go.mod")])


def job(text):
    [only] = yaml.safe_load(text)["jobs"].values()
    return only


@pytest.mark.parametrize("way", SOURCES)
def test_they_are_clean_pinned_and_seen_to_enforce(repo, way):
    files = harness_workflows(SOURCES[way], "main", TOOLS)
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
    files = harness_workflows(SOURCES["action"], "main")
    wanted = {"actions": "read", "contents": "read", "pull-requests": "write"}
    assert (job(files[PULL])["name"], job(files[PULL])["permissions"]) == (REQUIRED_CHECK, wanted)
    writes = dict.fromkeys(("contents", "issues", "pull-requests"), "write")
    assert job(files[MAIN])["permissions"] == {"actions": "read", **writes}
    assert job(files[WEEKLY])["permissions"] == writes


@pytest.mark.parametrize(("branch", "pattern"), [("1.0", "1.0"), ("on", "on"), ("c++", r"c\+\+")])
def test_any_default_branch_stays_a_name(branch, pattern):
    files = harness_workflows(SOURCES["pip"], branch)
    assert yaml.safe_load(files[MAIN])[True]["push"]["branches"] == [pattern]


def test_tool_commands_are_kept_as_written():
    commands = ["npm ci # <<tools>>", "if true; then\n  pip install 'a: b'\nfi"]
    steps = job(harness_workflows(SOURCES["action"], "main", Tools(commands))[PULL])["steps"]
    assert steps[1]["run"] == "\n".join(commands) + "\n"


def test_this_repository_uses_them():
    for path, text in harness_workflows(SOURCES["own"], "main").items():
        assert (PROJECT / path).read_text() == text


@pytest.mark.parametrize("way", SOURCES)
def test_no_run_of_the_required_check_is_ever_cancelled(way):
    """Any concurrency group cancels a waiting run, with or without `cancel-in-progress`."""
    text = harness_workflows(SOURCES[way])[PULL]
    assert "concurrency" not in {*yaml.safe_load(text), *job(text)}


def test_the_action_installs_the_versions_that_are_tested():
    def pins(name):
        return set(re.findall(r"(?m)^[\w.-]+==\S+", (PROJECT / name).read_text()))

    plain, whole = (pins(f"action/requirements{end}.txt") for end in ("", "-agents"))
    assert pins("action/requirements-guard.txt") < plain < whole <= pins("requirements-dev.txt")
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    needed = {
        re.match(r"[\w.-]+", each)[0].lower().replace(".", "-") for each in project["dependencies"]
    }
    lacking = [needed - {pin.partition("==")[0] for pin in each} for each in (plain, whole)]
    assert lacking == [{"anthropic"}, set()]
    assert not any("://" in path.read_text() for path in PROJECT.glob("action/*.txt"))
