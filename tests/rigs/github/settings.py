"""The pages under Settings > Actions and Secrets, and which workflows are enabled."""

from tests.rigs.github.base import Area, Page, Refusal, serves
from tests.rigs.github.rulesets import app_id

READ, WRITE = "administration:read", "administration:write"


class Settings(Area):
    def __init__(self, hub):
        super().__init__(hub)
        self.actions = {"enabled": True, "allowed_actions": "all"}
        self.allowed = {"github_owned_allowed": False, "patterns_allowed": []}
        self.token_default = "read"
        self.secrets, self.shared_secrets = set(), set()  # the shared ones are the organisation's
        self.variables, self.shared_variables = {}, {}
        self.disabled = {}  # a workflow's path: its state
        self.apps = {}  # the login of each App that the organisation has installed: its client id
        self.owner_errors = []  # the lines of CODEOWNERS that name an unknown owner

    def _shared(self, items):
        if self.hub.repository.owner_type != "Organization":
            raise Refusal(422, "Validation Failed")
        return items

    @serves("actions/get-github-actions-permissions-repository", READ)
    def _actions(self, call):
        return self.actions if self.actions["enabled"] else {"enabled": False}

    @serves("actions/set-github-actions-permissions-repository", WRITE, 204)
    def _set_actions(self, call):
        self.actions |= call.body

    @serves("actions/get-allowed-actions-repository", READ)
    def _allowed(self, call):
        if self.actions["allowed_actions"] != "selected":
            raise Refusal(409, "Conflict")
        return self.allowed

    @serves("actions/set-allowed-actions-repository", WRITE, 204)
    def _set_allowed(self, call):
        self.allowed = call.body

    @serves("actions/get-github-actions-default-workflow-permissions-repository", READ)
    def _token(self, call):
        return {
            "default_workflow_permissions": self.token_default,
            "can_approve_pull_request_reviews": self.hub.repository.actions_may_open_pulls,
        }

    @serves("actions/set-github-actions-default-workflow-permissions-repository", WRITE, 204)
    def _set_token(self, call):
        self.token_default = call.body.get("default_workflow_permissions", self.token_default)
        self.hub.repository.actions_may_open_pulls = call.body["can_approve_pull_request_reviews"]

    @serves("actions/get-workflow-access-to-repository", READ)
    def _access(self, call):
        return {"access_level": self.hub.repository.other(call)["access_level"]}

    @serves("actions/set-workflow-access-to-repository", WRITE, 204)
    def _set_access(self, call):
        self.hub.repository.other(call).update(call.body)

    @serves("actions/list-repo-secrets", "secrets:read")
    def _secrets(self, call):
        return Page([{"name": name} for name in sorted(self.secrets)], "secrets")

    @serves("actions/list-repo-organization-secrets", "secrets:read")
    def _shared_secrets(self, call):
        names = sorted(self._shared(self.shared_secrets))
        return Page([{"name": name} for name in names], "secrets")

    @serves("actions/list-repo-variables", "variables:read")
    def _variables(self, call):
        return Page([{"name": k, "value": v} for k, v in self.variables.items()], "variables")

    @serves("actions/list-repo-organization-variables", "variables:read")
    def _shared_variables(self, call):
        pairs = self._shared(self.shared_variables).items()
        return Page([{"name": k, "value": v} for k, v in pairs], "variables")

    @serves("orgs/list-app-installations", "organization-administration:read")
    def _apps(self, call):
        found = [{"app_id": app_id(k), "client_id": v} for k, v in self.apps.items()]
        return Page(found, "installations")

    @serves("actions/list-repo-workflows", "actions:read")
    def _workflows(self, call):
        files = self.hub.remote.files(self.hub.repository.default_branch)
        paths = [path for path in files if path.startswith(".github/workflows/")]
        return Page(
            [{"path": p, "state": self.disabled.get(p, "active")} for p in paths], "workflows"
        )

    @serves("repos/codeowners-errors", "contents:read")
    def _owner_errors(self, call):
        files = self.hub.remote.files(self.hub.repository.default_branch)
        if not (path := next((path for path in files if path.endswith("CODEOWNERS")), None)):
            raise Refusal(404, "Not Found")
        about = {"path": path, "kind": "Unknown owner"}
        return {"errors": [{**about, "source": f"{line}\n"} for line in self.owner_errors]}
