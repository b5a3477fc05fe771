"""Other repositories on this machine, which git takes for those of github.com."""

import yaml

from tests.support import Repo, workflow

CI = ".github/workflows/ci.yml"
SHARED = ".github/workflows/shared.yml"
RULE = {
    "constraints/rule.yaml": "rule: It.\nenforcement: deterministic\ntool: ruff-check\n",
    "src/app.py": "",
}


class Elsewhere:
    def __init__(self, folder, monkeypatch):
        self.folder, self.cache = folder / "server", folder / "cache"
        monkeypatch.setenv("GIT_CONFIG_COUNT", "1")
        monkeypatch.setenv("GIT_CONFIG_KEY_0", f"url.file://{self.folder}/.insteadOf")
        monkeypatch.setenv("GIT_CONFIG_VALUE_0", "https://github.com/")
        monkeypatch.setenv("HARNESS_CACHE_DIR", str(self.cache))

    def add(self, name, files):
        """A repository whose one commit has the tag v1."""
        other = Repo(self.folder / name)
        other.commit(files)
        other.git("tag", "-a", "v1", "-m", "v1")
        return other


def reusable(*steps):
    return workflow(*steps, on="workflow_call")


def composite(*steps, **keys):
    steps = [{"run": step, "shell": "bash"} if isinstance(step, str) else step for step in steps]
    return yaml.safe_dump({**keys, "runs": {"using": "composite", "steps": steps}})


def calling(uses, on="pull_request", **job):
    return yaml.safe_dump({"on": on, "jobs": {"call": {"uses": uses, **job}}})
