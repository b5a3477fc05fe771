"""The shop's people review and merge, and the bot's commands run as their workflows allow."""

import json
from unittest import mock

import yaml

from harness.publish.pull_outputs import FINDINGS_FILE
from tests.rigs.github.base import Refusal
from tests.rigs.shop import Shop
from tests.rigs.weekly import Jobs

MAIN, WEEKLY = "harness-main.yml", "harness-weekly.yml"
WRITES = ("git/push", "pulls/create", "pulls/update", "issues/create", "issues/update")


class Team(Shop):
    def __init__(self, hub, repo, **options):
        super().__init__(hub, repo, **options)
        self.jobs = Jobs(hub, repo)
        self._permissions = {}
        for name in (MAIN, WEEKLY):
            workflow = yaml.safe_load((repo.root / ".github/workflows" / name).read_text())
            [job] = workflow["jobs"].values()
            self._permissions[name] = job["permissions"]

    def start(self, files, **about):
        """Open a pull request on a branch of its own. Gives the event."""
        return self.open(files, f"topic-{len(self.hub.issues.all) + 1}", **about)

    def merged(self, body="", **about):
        """A pull request with no review. Gives its number."""
        number = len(self.hub.issues.all) + 1
        self.start({f"notes-{number}.txt": "x\n"}, body=body, **about)
        self.hub.pulls.merge(number)
        return number

    def reviewed(self, path, before, after, line, comment, **about):
        """Opened, commented on, corrected and merged. Gives its number."""
        number = self.start({path: before}, **about).payload["number"]
        self.hub.reviews.comment(number, path, line, comment)
        self.push({path: after}, number)
        self.hub.pulls.merge(number, squash=True)
        return number

    def guard(self, event, **env):
        """The pull request's run, with its upload."""
        result = self.run(event, **env)
        self.upload(event, (self.temp / FINDINGS_FILE).read_bytes())
        return result

    def upload(self, event, data, number=None):
        name = f"harness-findings-{number or event.payload['number']}"
        return self.hub.actions.upload(event.run, name, {FINDINGS_FILE: data})

    def job(self, workflow, *words, **options):
        event = self.hub.actions.on_branch("push" if workflow == MAIN else "schedule")
        return self.run(event, *words, **{"permissions": self._permissions[workflow], **options})

    def reflect(self, *words, **options):
        return self.job(MAIN, "reflect", "--merged", "--publish", *words, **options)

    def propose(self, **options):
        return self.job(WEEKLY, "propose", "--publish", **options)

    def reflections(self, branch="main"):
        """Each one's text, by its name less the date."""
        paths = [path for path in self.hub.remote.files(branch) if path.startswith("reflections/")]
        found = {path[23:-3]: self.hub.remote.read(branch, path) for path in paths}
        assert len(found) == len(paths), f"one is there twice: {paths}"
        return found

    def ledger(self, kind):
        """The records of one kind, by name."""
        paths = self.hub.remote.files("harness-data") if self.hub.remote.tip("harness-data") else []
        return {
            path.rpartition("/")[2][:-5]: json.loads(self.hub.remote.read("harness-data", path))
            for path in paths
            if path.startswith(f"ledger/{kind}")
        }

    def stumble(self, command, refused=None):
        """Run a command until it has nothing left to write. Gives how many writes that took.

        Each write first fails. In the next run it is carried out, and the job is cut off before it
        hears the answer: from then on it reaches nothing, just as if it had been killed. A push
        to a branch that starts with `refused` is no write, since GitHub will not take it.
        """
        for count in range(8):
            if not self._cut_off(command, refused, carried_out=False):
                return count
            assert self._cut_off(command, refused, carried_out=True)
        raise AssertionError("it never stops writing")

    def _cut_off(self, command, refused, carried_out):
        hub, cut, usual = self.hub, [], self.hub.with_faults

        def faulty(operation, perform):
            if operation in WRITES and not cut:
                if refused and f" refs/heads/{refused}".encode() in hub.last_body[:300]:
                    return perform()
                cut.append(perform() if carried_out else None)
            if cut and (carried_out or operation in WRITES):
                raise Refusal(502, "Bad Gateway")
            return usual(operation, perform)

        with mock.patch.object(hub, "with_faults", faulty), mock.patch("time.sleep"):
            result = command()
        assert result.code == (2 if cut else 0), result.err
        assert "internal error" not in result.err
        return bool(cut)
