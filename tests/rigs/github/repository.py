"""The repository itself: its people, features, branches and classic protection."""

import zlib

from tests.rigs.github.base import Area, Refusal, find, serves

LEGACY = {"maintain": "write", "triage": "read"}


class Repository(Area):
    def __init__(self, hub):
        super().__init__(hub)
        self.default_branch = "main"
        self.private = False
        self.roles = {"alice": "admin", "bob": "write", "carol": "write", "tina": "triage"}
        self.actions_may_open_pulls = True
        self.has_issues = self.has_pull_requests = True
        self.owner_type = "User"
        self.others = {}  # by full name, each with `visibility` and `access_level`
        self.classic_extras = {}  # more fields of classic protection, which only an admin sees
        self.protected = {}  # branch: the checks that classic protection requires

    def require(self, *checks, branch="main", classic=False):
        """Make checks required. Either way, the branch then refuses a direct push."""
        if classic:
            self.protected[branch] = list(checks)
            return
        parameters = {
            "required_status_checks": [{"context": name} for name in checks],
            "strict_required_status_checks_policy": False,
        }
        rule = {"type": "required_status_checks", "parameters": parameters}
        self.hub.rulesets.add(rule, include=[branch])

    def push_rules(self, branch, login):
        """The types of rule that a push must satisfy. Classic protection is "classic"."""
        classic = ["classic"] * (branch in self.protected)
        return [*classic, *(rule["type"] for rule in self.hub.rulesets.on(branch, login))]

    def other(self, call):
        return find(self.others, f"{call.path['owner']}/{call.path['repo']}")

    def user(self, login):
        kind = "Bot" if login.endswith("[bot]") else "User"
        return {"login": login, "id": zlib.crc32(login.encode()), "type": kind}

    def authored(self, login):
        association = "COLLABORATOR" if login in self.roles else "NONE"
        return {"user": self.user(login), "author_association": association}

    def json(self, fork_owner=None):
        owner, name = self.hub.name.split("/")
        full_name = f"{fork_owner or owner}/{name}"
        return {
            "id": zlib.crc32(full_name.encode()),
            "name": name,
            "full_name": full_name,
            "owner": self.user(fork_owner or owner),
            "private": self.private,
            "fork": bool(fork_owner),
            "default_branch": self.default_branch,
            "url": f"{self.hub.api}/repos/{full_name}",
            "html_url": f"{self.hub.url}/{full_name}",
        }

    @serves("repos/get")
    def _get(self, call):
        name = f"{call.path['owner']}/{call.path['repo']}"
        own = "private" if self.private else "public"
        visibility = own if name == self.hub.name else self.other(call)["visibility"]
        return {
            **self.json(),
            "full_name": name,
            "owner": {**self.user(call.path["owner"]), "type": self.owner_type},
            "private": visibility != "public",
            "visibility": visibility,
            "has_issues": self.has_issues,
            "has_pull_requests": self.has_pull_requests,
        }

    @serves("users/get-authenticated")
    def _whoami(self, call):
        if call.token.login.endswith("[bot]"):
            raise Refusal(403, "Resource not accessible by integration")
        return self.user(call.token.login)

    @serves("repos/get-collaborator-permission-level")
    def _permission(self, call):
        login = call.path["username"]
        role = self.roles.get(login, "none" if self.private else "read")
        user = {**self.user(login), "role_name": role}
        return {"permission": LEGACY.get(role, role), "role_name": role, "user": user}

    @serves("repos/get-branch", "contents:read")
    def _branch(self, call):
        name = call.path["branch"]
        if not (sha := self.hub.remote.tip(name)):
            raise Refusal(404, "Branch not found")
        classic = name in self.protected
        checks = self._classic_checks(name, "non_admins" if classic else "off")
        return {
            "name": name,
            "commit": {"sha": sha},
            "protected": classic or bool(self.hub.rulesets.on(name)),
            "protection_url": f"{self.hub.repository_api}/branches/{name}/protection",
            "protection": {"enabled": classic, "required_status_checks": checks},
        }

    @serves("repos/get-branch-protection", "administration:read")
    def _protection(self, call):
        if call.path["branch"] not in self.protected:
            raise Refusal(404, "Branch not protected")
        checks = self._classic_checks(call.path["branch"], "non_admins")
        return {"required_status_checks": checks, **self.classic_extras}

    def _classic_checks(self, branch, level):
        names = self.protected.get(branch, [])
        checks = [{"context": name, "app_id": None} for name in names]
        return {"enforcement_level": level, "contexts": names, "checks": checks}
