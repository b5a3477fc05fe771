"""Each setting that an installation may need. `init` asks for them, and `doctor` checks them."""

from harness.publish.causes import EXCLUDE
from harness.report.pull_request import WEAKEN_LABEL
from harness.setup.doctor import actions, bot, branches, guard
from harness.setup.doctor.bot import APP_ID, APP_KEY, KEY
from harness.setup.doctor.installed import Installed
from harness.setup.doctor.model import Setting


def _guarded(installed: Installed) -> bool:
    return installed.guarded


def _publishes(installed: Installed) -> bool:
    return bool(installed.commands)


SETTINGS = (
    Setting("actions", "Allowed actions", bool, actions.allowed_actions),
    Setting(
        "action-access",
        "Access to harness",
        lambda it: bool(actions.action_repositories(it.actions) or it.sources),
        actions.action_access,
    ),
    Setting("workflows", "Workflows", bool, actions.workflows),
    Setting(
        "required-check",
        "Required check",
        _guarded,
        guard.required_check,
        lambda it: f"Make `{it.check}` a required status check of the default branch.",
    ),
    Setting("owner-review", "Code owner review", _guarded, guard.owner_review, guard.owners_advice),
    Setting("codeowners", "CODEOWNERS", _guarded, guard.code_owners),
    Setting(
        "label",
        "Label",
        _guarded,
        guard.label,
        lambda _: f"Create the label `{WEAKEN_LABEL}`, which approves a weakening.",
    ),
    Setting(
        "bot-branches",
        "Rules on the bot's branches",
        _publishes,
        branches.bot_branches,
        lambda _: f"If a ruleset covers every branch, {EXCLUDE}.",
    ),
    Setting("branch-names", "Branch names", _publishes, branches.branch_names),
    Setting(
        "pull-requests",
        "The bot's pull requests",
        lambda installed: installed.opens_pulls,
        bot.pull_requests,
        lambda _: (
            'Turn on "Allow GitHub Actions to create and approve pull requests", under '
            "Settings > Actions > General."
        ),
    ),
    Setting(
        "issues",
        "Issues",
        lambda installed: bool(installed.commands - {"badges"}),
        bot.issues,
        optional=True,
    ),
    Setting(
        "api-key",
        "API key",
        lambda it: it.mentions(f"secrets.{KEY}") and not it.mentions("_FEDERATION_RULE_ID"),
        bot.key,
        lambda _: f"add the secret {KEY}. Without it, agent steps are skipped.",
        optional=True,
    ),
    Setting(
        "app",
        "GitHub App",
        lambda installed: installed.opens_pulls and installed.mentions(APP_ID),
        bot.app,
        lambda _: (
            f"add a GitHub App's variable {APP_ID} and secret {APP_KEY}. Without them, a person "
            "must start the checks of each bot pull request."
        ),
        optional=True,
    ),
)
