"""The repository itself: its people, branches, rulesets and branch protection."""

import zlib

from tests.rigs.github.base import Area, Page, Refusal, serves

LEGACY = {"maintain": "write", "triage": "read"}


class Repository(Area):
    def __init__(self, hub):
        super().__init__(hub)
        self.default_branch = "main"
        self.private = False
        self.roles = {"alice": "admin", "bob": "write", "carol": "write", "tina": "triage"}
        self.actions_may_open_pulls = True
        self.rules = {}  # branch: ruleset rules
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
        self.rules.setdefault(branch, []).append(rule)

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
        return self.json()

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

    @serves("repos/get-branch-rules")
    def _rules(self, call):
        return Page(self.rules.get(call.path["branch"], []))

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
            "protected": classic or name in self.rules,
            "protection_url": f"{self.hub.repository_api}/branches/{name}/protection",
            "protection": {"enabled": classic, "required_status_checks": checks},
        }

    @serves("repos/get-branch-protection", "administration:read")
    def _protection(self, call):
        if call.path["branch"] not in self.protected:
            raise Refusal(404, "Branch not protected")
        return {"required_status_checks": self._classic_checks(call.path["branch"], "non_admins")}

    def _classic_checks(self, branch, level):
        names = self.protected.get(branch, [])
        checks = [{"context": name, "app_id": None} for name in names]
        return {"enforcement_level": level, "contexts": names, "checks": checks}
