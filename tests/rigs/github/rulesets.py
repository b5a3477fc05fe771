"""Rulesets: which branches they cover, and who may bypass them."""

import re
import zlib

from tests.rigs.github.base import BOT, Area, Page, Refusal, find, serves

UPGRADE = "Upgrade to GitHub Pro or make this repository public to enable this feature."
PARAMETERS = {
    "pull_request": {
        "dismiss_stale_reviews_on_push": False,
        "require_code_owner_review": False,
        "require_last_push_approval": False,
        "required_approving_review_count": 1,
        "required_review_thread_resolution": False,
    },
    "commit_message_pattern": {"operator": "starts_with", "pattern": "feat"},
}


def app_id(login):
    return zlib.crc32(login.encode())


class Rulesets(Area):
    def __init__(self, hub):
        super().__init__(hub)
        self.all = {}  # by id
        self.in_plan = True  # a private repository on the free plan has none

    def add(self, *rules, include=("~ALL",), exclude=(), bypass=(), source="Repository"):
        """Each rule is a whole one, or its type. `bypass` has the logins of Apps."""
        assert BOT not in bypass, "GITHUB_TOKEN cannot be a bypass actor"
        names = {"include": list(map(_ref, include)), "exclude": list(map(_ref, exclude))}
        actors = [{"actor_id": app_id(login), "actor_type": "Integration"} for login in bypass]
        fields = {"name": f"Rules {len(self.all) + 1}", "enforcement": "active"}
        fields |= {"conditions": {"ref_name": names}, "rules": list(map(_rule, rules))}
        return self._keep({**fields, "bypass_actors": actors}, source)

    def on(self, branch, login=None):
        """The rules of a branch; with `login`, those that it cannot bypass."""
        return [
            {**rule, "ruleset_id": each["id"], "ruleset_source_type": each["source_type"]}
            for each in self.all.values()
            if each["enforcement"] == "active"
            and self._covers(each["conditions"]["ref_name"], branch)
            and not (login and any(a["actor_id"] == app_id(login) for a in each["bypass_actors"]))
            for rule in each["rules"]
        ]

    def _covers(self, names, branch):
        def matches(pattern):
            if pattern.startswith("~"):
                return pattern == "~ALL" or branch == self.hub.repository.default_branch
            # Only `**/` crosses a slash. At the end of a pattern, `**` is no more than `*`.
            regex = re.escape(pattern).replace(r"\*\*/", "(.+/)?").replace(r"\*", "[^/]*")
            return re.fullmatch(regex, f"refs/heads/{branch}")

        return any(map(matches, names["include"])) and not any(map(matches, names["exclude"]))

    def _keep(self, fields, source="Repository"):
        key, owner = next(self.hub.ids), self.hub.name.partition("/")[0]
        about = {
            "source_type": source,
            "source": self.hub.name if source == "Repository" else owner,
        }
        self.all[key] = {"id": key, "bypass_actors": [], **about, **fields}
        return self.all[key]

    @serves("repos/get-branch-rules")
    def _rules(self, call):
        if not self.in_plan:
            raise Refusal(403, UPGRADE)
        return Page(self.on(call.path["branch"]))

    @serves("repos/get-repo-ruleset")
    def _get(self, call):
        hidden = () if call.token.allows("administration:write") else ("bypass_actors",)
        return {k: v for k, v in find(self.all, call.path["ruleset_id"]).items() if k not in hidden}

    @serves("repos/create-repo-ruleset", "administration:write", 201)
    def _create(self, call):
        if any(each["name"] == call.body["name"] for each in self.all.values()):
            raise Refusal(422, "Validation Failed", "Name must be unique")
        return self._keep(call.body)

    @serves("repos/update-repo-ruleset", "administration:write")
    def _update(self, call):
        ruleset = find(self.all, call.path["ruleset_id"])
        if ruleset["source_type"] != "Repository":
            raise Refusal(404, "Not Found")
        ruleset.update(call.body)
        return ruleset


def _ref(pattern):
    return pattern if pattern.startswith("~") else f"refs/heads/{pattern}"


def _rule(rule):
    if not isinstance(rule, str):
        return rule
    return {"type": rule, **({"parameters": PARAMETERS[rule]} if rule in PARAMETERS else {})}
