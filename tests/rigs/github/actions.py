"""Events, the workflow runs that they start, and those runs' artifacts."""

import io
import operator
import re
import zipfile
from copy import deepcopy
from typing import NamedTuple

from tests.rigs.github.base import Area, Page, Redirect, Refusal, find, serves

READ = "actions:read"
COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Event(NamedTuple):
    name: str
    payload: dict
    ref: str
    sha: str  # what is checked out
    run: dict

    @property
    def from_fork(self):
        return self.run["head_repository"]["fork"]


class Actions(Area):
    """An event records its run at once, as on GitHub; one that is never played was cancelled."""

    def __init__(self, hub):
        super().__init__(hub)
        self.runs = {}  # by id
        self.artifacts = {}  # by id
        self.archives = {}  # by artifact id

    def pull_request(self, number, action="synchronize", by="bob", label=None):
        """For `labeled` and `unlabeled`, this also adds or removes the label."""
        if label:
            change = self.hub.issues.label if action == "labeled" else self.hub.issues.unlabel
            change(number, label, by)
        elif action != "opened":
            self.hub.tick()
        pull = self.hub.pulls.get(number)
        assert pull.merge_sha, "a pull request with a conflict starts no run"
        payload = {"action": action, "number": number, "pull_request": self.hub.pulls.json(number)}
        payload |= {"label": {"name": label}} if label else {}
        run = self._run("pull_request", pull.branch, pull.head_sha, pull.fork)
        return self._event(run, payload, f"refs/pull/{number}/merge", pull.merge_sha, by)

    def merge_group(self, number, behind=None):
        """The queue's entry for a pull request, behind another entry or on the base branch."""
        pull, remote = self.hub.pulls.get(number), self.hub.remote
        base = behind.sha if behind else remote.tip(pull.base)
        sha = remote.merge(base, pull.head_sha, squash=True)
        branch = f"gh-readonly-queue/{pull.base}/pr-{number}-{base}"
        remote.git("update-ref", ref := f"refs/heads/{branch}", sha)
        self.hub.tick()
        group = {"head_sha": sha, "head_ref": ref, "base_sha": base}
        group["base_ref"] = f"refs/heads/{pull.base}"
        payload = {"action": "checks_requested", "merge_group": group}
        return self._event(self._run("merge_group", branch, sha), payload, ref, sha, "alice")

    def on_branch(self, name="push", branch="main"):
        """A `push`, `schedule` or `workflow_dispatch` event at the branch's tip."""
        sha, ref = self.hub.remote.tip(branch), f"refs/heads/{branch}"
        self.hub.tick()
        payload = {"ref": ref, "after": sha, "deleted": False} if name == "push" else {}
        return self._event(self._run(name, branch, sha), payload, ref, sha, "alice")

    def upload(self, run, name, files):
        """`files` maps names to bytes."""
        archive = io.BytesIO()
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writer:
            for file, data in files.items():
                writer.writestr(file, data)
        key = next(self.hub.ids)
        self.archives[key] = archive.getvalue()
        self.artifacts[key] = {
            "id": key,
            "name": name,
            "size_in_bytes": len(self.archives[key]),
            "expired": False,
            "created_at": self.hub.time(),
            "archive_download_url": f"{self.hub.repository_api}/actions/artifacts/{key}/zip",
            "workflow_run": {
                **{field: run[field] for field in ("id", "head_branch", "head_sha")},
                "repository_id": run["repository"]["id"],
                "head_repository_id": run["head_repository"]["id"],
            },
        }
        return self.artifacts[key]

    def _event(self, run, payload, ref, sha, by):
        around = {"repository": run["repository"], "sender": self.hub.repository.user(by)}
        return Event(run["event"], deepcopy({**payload, **around}), ref, sha, run)

    def _run(self, event, branch, sha, fork=None):
        key = next(self.hub.ids)
        self.runs[key] = {
            "id": key,
            "event": event,
            "head_branch": branch,
            "head_sha": sha,
            "status": "completed",
            "conclusion": "cancelled",
            "created_at": self.hub.tick(seconds=2),
            "url": f"{self.hub.repository_api}/actions/runs/{key}",
            "artifacts_url": f"{self.hub.repository_api}/actions/runs/{key}/artifacts",
            "html_url": f"{self.hub.url}/{self.hub.name}/actions/runs/{key}",
            "repository": self.hub.repository.json(),
            "head_repository": self.hub.repository.json(fork),
        }
        return self.runs[key]

    def _matching(self, query):
        fields = {"branch": "head_branch", "event": "event", "head_sha": "head_sha"}
        return [
            run
            for run in reversed(self.runs.values())
            if all(query.get(name, run[field]) == run[field] for name, field in fields.items())
            and query.get("status", run["status"]) in (run["status"], run["conclusion"])
            and _within(run["created_at"], query.get("created", ">=0"))
        ]

    @serves("actions/list-workflow-runs-for-repo", READ)
    def _runs(self, call):
        return Page(self._matching(call.query), "workflow_runs")

    @serves("actions/list-workflow-runs", READ)
    def _workflow_runs(self, call):
        path = f".github/workflows/{call.path['workflow_id']}"
        return Page(
            [r for r in self._matching(call.query) if r.get("path") == path], "workflow_runs"
        )

    @serves("actions/list-artifacts-for-repo", READ)
    def _artifacts(self, call):
        newest = reversed(self.artifacts.values())
        return Page([a for a in newest if call.query.get("name") in (None, a["name"])], "artifacts")

    @serves("actions/list-workflow-run-artifacts", READ)
    def _run_artifacts(self, call):
        run = find(self.runs, call.path["run_id"])
        found = self._artifacts(call).items
        return Page([a for a in found if a["workflow_run"]["id"] == run["id"]], "artifacts")

    @serves("actions/download-artifact", READ)
    def _download(self, call):
        artifact = find(self.artifacts, call.path["artifact_id"])
        if artifact["expired"]:
            raise Refusal(410, "Artifact has expired")
        return Redirect(f"{self.hub.url}/archives/{artifact['id']}")


def _within(time, wanted):
    """`wanted` is like `>=2026-01-01` or `2026-01-01..2026-02-01`, with or without times."""
    if ".." in wanted:
        low, high = wanted.split("..")
        return _within(time, f">={low}") and _within(time, f"<={high}")
    sign, bound = re.fullmatch(r"([<>]=?)(.+)", wanted).groups()
    return COMPARE[sign](time[: len(bound)], bound)
