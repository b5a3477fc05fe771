import json
import subprocess

import pytest
import requests

from harness.setup.install_source import Source
from tests.rigs.act import ACTION
from tests.rigs.fixtures import hub, signed_in  # noqa: F401
from tests.rigs.github.fake import ADMIN
from tests.rigs.shop import harness_workflows

GUARD, WEEKLY = ".github/workflows/harness.yml", ".github/workflows/harness-weekly.yml"
OWNERS = {".github/CODEOWNERS": "* @acme/leads\n"}
APP = "acme-app[bot]"
# Stands in for gh, so that a real shell shows which words and which input it would get.
GH = r"""gh() { printf '%s\0' "$@"; cat; }"""


class Doctor:
    def __init__(self, fake, repo, monkeypatch):
        self.hub, self.repo = fake, repo
        self.workflows = harness_workflows(Source("unused", ACTION))
        self.land({**self.workflows, **OWNERS})
        fake.repository.others["acme/harness"] = {"visibility": "public", "access_level": "none"}
        self.token = fake.token(ADMIN, "alice")
        monkeypatch.setenv("GITHUB_TOKEN", self.token)

    def land(self, files):
        self.repo.commit(files)
        self.hub.push(self.repo)

    def __call__(self):
        writes = len(self.hub.writes)
        result = self.repo.harness("doctor", "--format", "json")
        assert self.hub.writes[writes:] == []
        self.code, self.found = result.code, {each["id"]: each for each in result.json["settings"]}
        return {name: each["status"] for name, each in self.found.items()}

    def calls(self, name):
        for command in self.found[name]["commands"]:
            done = subprocess.run(["sh", "-c", f"{GH}\n{command}"], input=b"", capture_output=True)
            assert done.returncode == 0, done.stderr
            *words, body = done.stdout.decode().split("\0")
            yield words, body

    def mend(self, *names):
        """Send what each `gh api` command would."""
        for words, body in (call for name in names for call in self.calls(name)):
            method, path = words[words.index("-X") + 1 :][:2]
            signed = {"Authorization": f"token {self.token}"}
            answer = requests.request(method, f"{self.hub.api}/{path}", data=body, headers=signed)
            assert answer.ok, answer.text


@pytest.fixture
def doctor(hub, signed_in, monkeypatch):  # noqa: F811
    return Doctor(hub, signed_in, monkeypatch)


def having(status, found):
    return {name for name in found if found[name] == status}


def test_its_commands_mend_a_repository_and_keep_the_protection_that_it_had(doctor):
    fake, odd = doctor.hub, "it's-$(true)-`x`-##[a]"
    fake.repository.require("lint", classic=True)
    ruleset = fake.rulesets.add("creation", "required_signatures", exclude=[odd], bypass=["x[bot]"])
    before = json.loads(json.dumps(ruleset))
    fake.settings.actions["allowed_actions"] = "selected"
    fake.settings.allowed["patterns_allowed"] = ["docker/*"]
    fake.settings.token_default, fake.repository.actions_may_open_pulls = "write", False
    fake.repository.private = True
    fake.repository.others["acme/harness"]["visibility"] = "private"
    fake.push(doctor.repo, "harness")
    fake.push(doctor.repo, "harness-old")
    fake.push(doctor.repo, "harness-data")
    by_api = ["actions", "action-access", "required-check", "owner-review", "bot-branches"]
    by_api += ["branch-names", "pull-requests"]
    assert having("missing", doctor()) == {*by_api, "label", "api-key", "app"}
    assert doctor.code == 1
    shown = doctor.repo.harness("doctor").out
    assert all(each in shown for name in by_api for each in doctor.found[name]["commands"])
    [(words, _)] = doctor.calls("label")
    assert words[:3] == ["label", "create", "harness: weaken"]
    fake.issues.label(fake.issues.open("A bug"), words[2])
    doctor.mend(*by_api)

    assert having("fine", doctor()) == doctor.found.keys() - {"api-key", "app"}
    assert doctor.code == 0
    before["conditions"]["ref_name"]["exclude"] += [
        "refs/heads/harness-data",
        "refs/heads/harness/**/*",
    ]
    assert ruleset == before
    assert (fake.repository.protected, fake.settings.token_default) == ({"main": ["lint"]}, "write")
    assert fake.settings.allowed["patterns_allowed"][0] == "docker/*"
    assert fake.remote.tip("harness-old2")


def test_what_cannot_be_read_is_unknown_and_not_exit_0(doctor, monkeypatch):
    fake = doctor.hub
    fake.repository.require("harness", classic=True)
    fake.issues.label(fake.issues.open("A bug"), "harness: weaken")
    monkeypatch.setenv("GITHUB_TOKEN", fake.token())
    hidden = {"actions", "owner-review", "bot-branches", "pull-requests", "api-key", "app"}
    assert (having("unknown", found := doctor()), doctor.code) == (hidden, 2)
    assert having("missing", found) == set()
    assert "403" in doctor.found["actions"]["why"]
    fake.fail("issues/get-label", 429)
    assert doctor()["label"] == "unknown"

    monkeypatch.setenv("GITHUB_TOKEN", "wrong")
    assert "Could not read acme/shop" in doctor.repo.harness("doctor").err
    monkeypatch.delenv("GITHUB_TOKEN")
    monkeypatch.setattr("harness.github.client.personal_token", lambda remote: "")
    asked = len(fake.requests)
    assert (set(doctor().values()), doctor.code, len(fake.requests)) == ({"unknown"}, 2, asked)
    assert "gh auth login" in doctor.repo.harness("doctor", "--format", "markdown").out


def test_only_what_the_workflows_need_is_asked_under_the_jobs_own_name(doctor):
    guard = doctor.workflows[GUARD].replace("name: harness", "name: Team's guard")
    doctor.land({**dict.fromkeys(doctor.workflows), GUARD: guard})
    doctor.hub.repository.require("harness")
    assert doctor()["required-check"] == "missing"
    assert not doctor.found.keys() & {"bot-branches", "pull-requests", "issues", "app"}
    doctor.mend("required-check")
    assert doctor()["required-check"] == "fine"
    doctor.land({GUARD: None})
    assert "harness init" in doctor.repo.harness("doctor").err


def test_a_ruleset_is_fine_only_if_the_bots_own_app_may_bypass_it(doctor):
    fake = doctor.hub
    fake.repository.owner_type = "Organization"
    fake.rulesets.add("required_signatures")
    fake.rulesets.add("pull_request", bypass=[APP], source="Organization")
    assert doctor()["bot-branches"] == "missing"
    assert doctor.found["bot-branches"]["commands"] == []
    fake.settings.shared_variables["HARNESS_APP_CLIENT_ID"] = "Iv1"
    assert doctor()["bot-branches"] == "unknown"
    assert (doctor.found["app"]["status"], doctor.found["app"]["required"]) == ("missing", True)
    fake.settings.apps = {APP: "Iv2", "other[bot]": "Iv1"}
    assert doctor()["bot-branches"] == "missing"
    fake.settings.apps = {APP: "Iv1"}
    fake.settings.secrets.add("HARNESS_APP_PRIVATE_KEY")
    fake.repository.actions_may_open_pulls = False
    assert having("fine", doctor()) >= {"bot-branches", "app", "pull-requests"}


def test_settings_that_were_turned_off(doctor):
    fake = doctor.hub
    fake.repository.has_issues = fake.rulesets.in_plan = fake.settings.actions["enabled"] = False
    fake.settings.disabled[WEEKLY] = "disabled_inactivity"
    fake.settings.owner_errors = ["*   @acme/leads # all"]
    fake.push(doctor.repo, "harness-data")
    fake.repository.require("lint", branch="harness-data", classic=True)
    fake.repository.others["acme/harness"]["visibility"] = "private"
    off = {"issues", "actions", "workflows", "codeowners", "bot-branches", "action-access"}
    assert having("missing", doctor()) >= off
    assert "no public repository" in doctor.found["action-access"]["why"]
    assert "free plan" in doctor.found["required-check"]["why"]
    assert doctor.found["required-check"]["commands"] == []
    assert next(doctor.calls("workflows"))[0][:3] == ["workflow", "enable", "harness-weekly.yml"]
    doctor.mend("actions")
    doctor.repo.write({".github/CODEOWNERS": "* @acme/leads\n/constraints/\n"})
    assert doctor()["actions"] == "fine"
    assert "CODEOWNERS: `/constraints/ @OWNER`." in doctor.found["codeowners"]["why"]


def test_the_list_of_allowed_actions(doctor):
    settings = doctor.hub.settings
    for policy, githubs, patterns, status in [
        ("local_only", True, [], "missing"),
        ("selected", True, [], "fine"),
        ("selected", True, ["!actions/checkout@*"], "missing"),
        ("selected", False, ["Actions/*"], "fine"),
        ("selected", False, ["actions/checkout@*"], "unknown"),
    ]:
        settings.actions["allowed_actions"] = policy
        settings.allowed = {"github_owned_allowed": githubs, "patterns_allowed": patterns}
        assert doctor()["actions"] == status, (policy, githubs, patterns)


def test_pip_cannot_install_a_private_copy(doctor):
    source = Source(f"self-improving-harness @ git+{doctor.hub.url}/acme/harness.git@{'a1' * 20}")
    doctor.land(harness_workflows(source))
    assert doctor()["action-access"] == "fine"
    doctor.hub.repository.others["acme/harness"]["visibility"] = "private"
    assert doctor()["action-access"] == "missing"
    doctor.land(harness_workflows(Source("x @ git+https://elsewhere.invalid/acme/harness@v1")))
    assert doctor()["action-access"] == "unknown"
