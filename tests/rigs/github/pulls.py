"""Pull requests between real branches of the bare remote."""

from dataclasses import dataclass

from tests.rigs.github.base import BOT, Area, Page, Refusal, find, ordered, serves

READ, WRITE = "pull-requests:read", "pull-requests:write"
STATUSES = {"A": "added", "D": "removed", "M": "modified", "T": "changed"}


@dataclass
class Pull:
    branch: str
    base: str
    fork: str | None  # its owner
    base_sha: str  # as on GitHub, it does not follow the base branch
    head_sha: str = ""
    merge_sha: str | None = None  # the test merge while open; None in a conflict
    merged_by: str | None = None
    seen: tuple = ()  # the two tips that `merge_sha` was made from
    retargeted_at: str = ""  # while this is its head, `merge_sha` is the merge with the old base


class Pulls(Area):
    def __init__(self, hub):
        super().__init__(hub)
        self.all = {}  # by number

    def open(self, branch, title="A change", body="", by="bob", base="main", fork=None):
        remote = self.hub.remote
        head = remote.tip(branch, fork)
        if not head or not remote.tip(base):
            raise Refusal(422, "Validation Failed", "head or base is invalid")
        if remote.git("rev-list", "--count", f"{base}..{head}") == "0":
            raise Refusal(422, "Validation Failed", f"No commits between {base} and {branch}")
        for number, other in self.all.items():
            same = (other.branch, other.base, other.fork) == (branch, base, fork)
            if same and self.hub.issues.all[number]["state"] == "open":
                raise Refusal(
                    422, "Validation Failed", f"A pull request already exists for {branch}."
                )
        number = self.hub.issues.open(title, body, by)
        issue = self.hub.issues.all[number]
        issue["html_url"] = issue["html_url"].replace("/issues/", "/pull/")
        issue["pull_request"] = {"url": f"{self.hub.repository_api}/pulls/{number}"}
        self.all[number] = Pull(branch, base, fork, remote.tip(base))
        self.get(number)
        return number

    def get(self, number):
        """The pull request, brought up to date with what has been pushed."""
        pull, remote = find(self.all, number), self.hub.remote
        if self.hub.issues.all[number]["state"] == "closed":
            return pull
        tips = base, head = remote.tip(pull.base), remote.tip(pull.branch, pull.fork)
        if not head:
            self.hub.issues.close(number)
        elif tips != pull.seen:
            pull.seen, pull.head_sha = tips, head
            if head != pull.retargeted_at:
                pull.merge_sha = remote.merge(base, head)
            remote.git("update-ref", f"refs/pull/{number}/head", head)
            if pull.merge_sha:
                remote.git("update-ref", f"refs/pull/{number}/merge", pull.merge_sha)
        return pull

    def merge(self, number, by="alice", squash=False):
        """Returns the new tip of the base branch."""
        pull = self.get(number)
        assert pull.merge_sha, f"#{number} has a conflict"
        title = self.hub.issues.all[number]["title"]
        message = f"{title} (#{number})" if squash else f"Merge pull request #{number}\n\n{title}"
        pull.merge_sha = self.hub.remote.merge(*pull.seen, message, squash)
        self.hub.remote.git("update-ref", f"refs/heads/{pull.base}", pull.merge_sha)
        pull.merged_by = by
        self.hub.issues.note(number, "merged", by, commit_id=pull.merge_sha)
        self.hub.issues.close(number, by)
        self.hub.issues.all[number]["pull_request"]["merged_at"] = self.hub.time()
        return pull.merge_sha

    def retarget(self, number, base, by="bob"):
        self.all[number].retargeted_at = self.get(number).head_sha
        self.all[number].base, self.all[number].base_sha = base, self.hub.remote.tip(base)
        self.hub.issues.note(number, "base_ref_changed", by)

    def json(self, number, listed=False):
        pull, issue = self.get(number), self.hub.issues.all[number]
        shared = {
            **{key: value for key, value in issue.items() if key != "pull_request"},
            "url": issue["pull_request"]["url"],
            "issue_url": issue["url"],
            "draft": False,
            "head": self._side(pull.branch, pull.head_sha, pull.fork),
            "base": self._side(pull.base, pull.base_sha, None),
            "merged_at": issue["closed_at"] if pull.merged_by else None,
            "merge_commit_sha": pull.merge_sha,
        }
        if listed:  # a listing leaves these out
            return shared
        merger = pull.merged_by and self.hub.repository.user(pull.merged_by)
        mergeable = None if merger else bool(pull.merge_sha)
        return {**shared, "merged": bool(merger), "merged_by": merger, "mergeable": mergeable}

    def _side(self, branch, sha, fork):
        repo = self.hub.repository.json(fork)
        label = f"{repo['owner']['login']}:{branch}"
        return {"label": label, "ref": branch, "sha": sha, "repo": repo, "user": repo["owner"]}

    def _own_commits(self, number):
        pull = self.get(number)
        return self.hub.remote.git(
            "rev-list", "--reverse", f"{pull.seen[0]}..{pull.head_sha}"
        ).split()

    @serves("pulls/list", READ)
    def _list(self, call):
        found = [
            pull
            for pull in (self.json(number, listed=True) for number in self.all)
            if call.query.get("state", "open") in ("all", pull["state"])
            and call.query.get("base") in (None, pull["base"]["ref"])
            # GitHub ignores a `head` that names no owner.
            and (
                ":" not in call.query.get("head", "") or call.query["head"] == pull["head"]["label"]
            )
        ]
        newest_first = call.query.get("sort", "created") == "created"
        return Page(ordered(found, call.query, "desc" if newest_first else "asc"))

    @serves("pulls/get", READ)
    def _get(self, call):
        return self.json(int(call.path["pull_number"]))

    @serves("pulls/create", WRITE, 201)
    def _create(self, call):
        by, body = call.token.login, call.body
        if by == BOT and not self.hub.repository.actions_may_open_pulls:
            raise Refusal(
                403, "GitHub Actions is not permitted to create or approve pull requests."
            )
        branch = body["head"].rpartition(":")[2]
        return self.json(self.open(branch, body["title"], body.get("body"), by, body["base"]))

    @serves("pulls/update", WRITE)
    def _update(self, call):
        number = int(call.path["pull_number"])
        self.get(number)
        self.hub.issues.edit(number, call.body, call.token.login)
        return self.json(number)

    @serves("pulls/list-commits", READ)
    def _commits(self, call):
        return Page([self._commit(sha) for sha in self._own_commits(int(call.path["pull_number"]))])

    def _commit(self, sha):
        shown = self.hub.remote.git("show", "-s", "--format=%an%n%ae%n%aI%n%P%n%B", sha)
        name, email, date, parents, message = shown.split("\n", 4)
        author = {"name": name, "email": email, "date": date}
        commit = {"author": author, "committer": author, "message": message}
        return {"sha": sha, "commit": commit, "parents": [{"sha": p} for p in parents.split()]}

    @serves("pulls/list-files", READ)
    def _files(self, call):
        pull = self.get(int(call.path["pull_number"]))
        span = f"{pull.seen[0]}...{pull.head_sha}"
        words = self.hub.remote.git("diff", "--name-status", "--no-renames", "-z", span).split("\0")
        changed = zip(words[:-1:2], words[1::2], strict=True)
        return Page([{"filename": name, "status": STATUSES[kind]} for kind, name in changed][:3000])

    @serves("repos/list-pull-requests-associated-with-commit", READ)
    def _of_commit(self, call):
        sha = call.path["commit_sha"]
        numbers = [n for n in self.all if sha in (self.get(n).merge_sha, *self._own_commits(n))]
        return Page([self.json(number, listed=True) for number in numbers])
