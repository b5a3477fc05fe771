"""Reviews, and comments on the lines of a pull request."""

import re

from tests.rigs.github.base import Area, Page, find, ordered, serves, sized

READ = "pull-requests:read"


class Reviews(Area):
    def __init__(self, hub):
        super().__init__(hub)
        self.all = []
        self.comments = {}  # by id

    def submit(self, number, state="APPROVED", body="", by="alice"):
        record = self._record(number, body, by, "pullrequestreview-")
        self.all.append({**record, "state": state, "submitted_at": record["created_at"]})
        return self.all[-1]

    def comment(self, number, path, line, body, by="alice", reply_to=None):
        """A comment on a line of the pull request's present head."""
        review = self.submit(number, "COMMENTED", by=by)
        comment = {
            **self._record(number, body, by, "discussion_r"),
            "pull_request_review_id": review["id"],
            "path": path,
            "side": "RIGHT",
            "original_line": line,
            "original_commit_id": review["commit_id"],
            "diff_hunk": self._hunk(number, path, line),
            **({"in_reply_to_id": reply_to["id"]} if reply_to else {}),
        }
        comment["url"] = f"{self.hub.repository_api}/pulls/comments/{comment['id']}"
        self.comments[comment["id"]] = comment
        return comment

    def _record(self, number, body, by, anchor):
        record, issue = self.hub.record(by), self.hub.issues.all[number]
        issue["updated_at"] = record["created_at"]
        return {
            **record,
            "body": sized(body),
            "commit_id": self.hub.pulls.get(number).head_sha,
            "pull_request_url": issue["pull_request"]["url"],
            "html_url": f"{issue['html_url']}#{anchor}{record['id']}",
        }

    def _hunk(self, number, path, line):
        """The hunk from its header down to the line, as GitHub gives it."""
        pull = self.hub.pulls.get(number)
        diff = self.hub.remote.git("diff", f"{pull.seen[0]}...{pull.head_sha}", "--", path)
        for hunk in re.split(r"^(?=@@ )", diff, flags=re.MULTILINE)[1:]:
            rows = hunk.splitlines()
            at = int(re.search(r"\+(\d+)", rows[0])[1]) - 1
            for index, row in enumerate(rows[1:], 1):
                at += row.startswith(("+", " "))
                if at == line and row.startswith(("+", " ")):
                    return "\n".join(rows[: index + 1])
        raise AssertionError(f"{path}:{line} is not in the diff of #{number}")

    def _placed(self, comment):
        """A comment whose line has since changed is outdated, and has no `line`."""
        head = self.hub.pulls.get(int(comment["pull_request_url"].rpartition("/")[2])).head_sha
        diff = self.hub.remote.git("diff", "-U0", comment["commit_id"], head, "--", comment["path"])
        line = original = comment["original_line"]
        for hunk in re.finditer(r"^@@ -(\d+),?(\d*) \+\d+,?(\d*)", diff, flags=re.MULTILINE):
            start, removed, added = (int(number or 1) for number in hunk.groups())
            if start <= original < start + removed:
                return comment
            if start < original:
                line += added - removed
        return {**comment, "line": line, "commit_id": head}

    def _on(self, call, records):
        find(self.hub.pulls.all, number := call.path["pull_number"])
        return [each for each in records if each["pull_request_url"].endswith(f"/{number}")]

    @serves("pulls/list-reviews", READ)
    def _list(self, call):
        return Page(self._on(call, self.all))

    @serves("pulls/list-review-comments", READ)
    def _comments(self, call):
        found = ordered(self._on(call, self.comments.values()), call.query, "asc")
        return Page([self._placed(comment) for comment in found])

    @serves("pulls/list-review-comments-for-repo", READ)
    def _all_comments(self, call):
        return Page([self._placed(c) for c in ordered(self.comments.values(), call.query, "asc")])

    @serves("reactions/list-for-pull-request-review-comment", READ)
    def _reactions(self, call):
        return Page(self.hub.issues.reactions[find(self.comments, call.path["comment_id"])["id"]])
