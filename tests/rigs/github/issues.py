"""Issues, and what pull requests share with them: comments, labels, events and reactions."""

from collections import defaultdict

from tests.rigs.github.base import Area, Page, Refusal, find, ordered, serves, sized

READ = "issues:read pull-requests:read"
WRITE = "issues:write pull-requests:write"


class Issues(Area):
    def __init__(self, hub):
        super().__init__(hub)
        self.all = {}  # by number, pull requests too
        self.comments = {}  # by id
        self.labels = {}  # by lower-case name
        self.events = defaultdict(list)  # by number
        self.reactions = defaultdict(list)  # by the id of an issue or a comment

    def open(self, title, body="", by="alice"):
        number = len(self.all) + 1
        self.all[number] = {
            **self.hub.record(by),
            "number": number,
            "title": title,
            "body": sized(body),
            "state": "open",
            "closed_at": None,
            "labels": [],
            "url": f"{self.hub.repository_api}/issues/{number}",
            "html_url": f"{self.hub.url}/{self.hub.name}/issues/{number}",
        }
        return number

    def close(self, number, by="alice", reason="completed"):
        self.note(number, "closed", by)
        closer = self.hub.repository.user(by)
        self.all[number].update(
            state="closed", closed_at=self.hub.time(), closed_by=closer, state_reason=reason
        )

    def reopen(self, number, by="alice"):
        self.note(number, "reopened", by)
        self.all[number].update(state="open", closed_at=None, state_reason="reopened")

    def comment(self, number, body, by="alice"):
        issue = find(self.all, number)
        comment = {**self.hub.record(by), "body": sized(body), "issue_url": issue["url"]}
        comment["url"] = f"{self.hub.repository_api}/issues/comments/{comment['id']}"
        comment["html_url"] = f"{issue['html_url']}#issuecomment-{comment['id']}"
        issue["updated_at"] = comment["created_at"]
        self.comments[comment["id"]] = comment
        return comment

    def comments_on(self, number):
        url = find(self.all, number)["url"]
        return [comment for comment in self.comments.values() if comment["issue_url"] == url]

    def label(self, number, name, by="alice"):
        label = self.labels.get(name.lower()) or self._new_label({"name": name})
        if label not in self.all[number]["labels"]:
            self.all[number]["labels"].append(label)
            self.note(number, "labeled", by, label={"name": label["name"], "color": "ededed"})

    def unlabel(self, number, name, by="alice"):
        label = find(
            {each["name"].lower(): each for each in self.all[number]["labels"]}, name.lower()
        )
        self.all[number]["labels"].remove(label)
        self.note(number, "unlabeled", by, label={"name": label["name"], "color": "ededed"})

    def react(self, subject, content, by="alice"):
        self.reactions[subject["id"]].append({**self.hub.record(by), "content": content})

    def note(self, number, event, by, **details):
        record = self.hub.record(by)
        self.all[number]["updated_at"] = record["created_at"]
        about = {"id": record["id"], "created_at": record["created_at"], "actor": record["user"]}
        self.events[number].append({**about, "event": event, **details})

    def edit(self, number, fields, by):
        issue = self.all[number]
        sized(fields.get("body"))
        issue.update({name: fields[name] for name in ("title", "body") if name in fields})
        issue["updated_at"] = self.hub.tick()
        if fields.get("state", issue["state"]) == issue["state"]:
            return
        if fields["state"] == "closed":
            self.close(number, by, fields.get("state_reason", "completed"))
        else:
            self.reopen(number, by)

    def _new_label(self, fields):
        label = {"id": next(self.hub.ids), "color": "ededed", **fields}
        self.labels[label["name"].lower()] = label
        return label

    def _writable(self, call):
        """A token that may write only pull requests cannot touch an issue."""
        issue = find(self.all, call.path["issue_number"])
        if "pull_request" not in issue and not call.token.allows("issues:write"):
            raise Refusal(403, "Resource not accessible by integration")
        if "pull_request" not in issue:
            self._require_issues()
        return issue["number"]

    def _require_issues(self):
        if not self.hub.repository.has_issues:
            raise Refusal(410, "Issues has been disabled in this repository.")

    @serves("issues/list-for-repo", READ)
    def _list(self, call):
        wanted = set(filter(None, call.query.get("labels", "").split(",")))
        found = [
            issue
            for issue in self.all.values()
            if call.query.get("state", "open") in ("all", issue["state"])
            and (self.hub.repository.has_issues or "pull_request" in issue)
            and call.query.get("creator") in (None, issue["user"]["login"])
            and wanted <= {label["name"] for label in issue["labels"]}
        ]
        return Page(ordered(found, call.query, "desc"))

    @serves("issues/get", READ)
    def _get(self, call):
        return find(self.all, call.path["issue_number"])

    @serves("issues/create", "issues:write", 201)
    def _create(self, call):
        self._require_issues()
        number = self.open(call.body["title"], call.body.get("body"), call.token.login)
        for name in call.body.get("labels", ()):
            self.label(number, name, call.token.login)
        return self.all[number]

    @serves("issues/update", WRITE)
    def _update(self, call):
        number = self._writable(call)
        self.edit(number, call.body, call.token.login)
        return self.all[number]

    @serves("issues/list-comments", READ)
    def _comments(self, call):
        return Page(ordered(self.comments_on(call.path["issue_number"]), call.query, "asc"))

    @serves("issues/create-comment", WRITE, 201)
    def _create_comment(self, call):
        return self.comment(self._writable(call), call.body["body"], call.token.login)

    @serves("issues/update-comment", WRITE)
    def _update_comment(self, call):
        comment = find(self.comments, call.path["comment_id"])
        comment.update(body=sized(call.body["body"]), updated_at=self.hub.tick())
        return comment

    @serves("issues/delete-comment", WRITE, 204)
    def _delete_comment(self, call):
        del self.comments[find(self.comments, call.path["comment_id"])["id"]]

    @serves("issues/list-events", READ)
    def _events(self, call):
        return Page(self.events[find(self.all, call.path["issue_number"])["number"]])

    @serves("issues/get-label", READ)
    def _get_label(self, call):
        return find(self.labels, call.path["name"].lower())

    @serves("issues/create-label", WRITE, 201)
    def _create_label(self, call):
        if call.body["name"].lower() in self.labels:
            raise Refusal(422, "Validation Failed", "already_exists")
        return self._new_label(call.body)

    @serves("issues/add-labels", WRITE)
    def _add_labels(self, call):
        number = self._writable(call)
        for name in call.body["labels"]:
            self.label(number, name, call.token.login)
        return self.all[number]["labels"]

    @serves("issues/remove-label", WRITE)
    def _remove_label(self, call):
        number = self._writable(call)
        self.unlabel(number, call.path["name"], call.token.login)
        return self.all[number]["labels"]

    @serves("reactions/list-for-issue", READ)
    def _issue_reactions(self, call):
        return Page(self.reactions[find(self.all, call.path["issue_number"])["id"]])

    @serves("reactions/list-for-issue-comment", READ)
    def _comment_reactions(self, call):
        return Page(self.reactions[find(self.comments, call.path["comment_id"])["id"]])
