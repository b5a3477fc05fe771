"""A bot branch: one sealed commit on the default branch, until a person adds to it."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from harness.github.transport import is_ancestor
from harness.publish.bot.model import fingerprint
from harness.publish.bot.state import Bot
from harness.publish.causes import UNSIGNED
from harness.publish.commits import BOT_EMAIL, branch_tip, commit_tree, push, tree_of, tree_with
from harness.publish.refusals import Refused, skip
from harness.publish.signing import is_signed, signed_copy
from harness.repo.command import ask_git, git
from harness.repo.overlay import Files
from harness.text.escape import code
from harness.text.secrets import redact_credentials

_SEAL = "\n\nHarness-Seal: "
# GitHub names itself as the committer of what it signs for a bot.
_COMMITTER = re.compile(rf"<{re.escape(BOT_EMAIL)}>|^GitHub( Enterprise)? <noreply@")


class Branch:
    def __init__(self, bot: Bot, name: str) -> None:
        self.bot = bot
        self.name = name
        self.tip = branch_tip(bot.root, name)

    @cached_property
    def untouched(self) -> bool:
        """An amend or a rebase changes the committer, or else what the seal covers."""
        if not self.tip:
            return True
        raw = git(self.bot.root, "cat-file", "commit", self.tip).decode(errors="replace")
        header, _, message = raw.partition("\n\n")
        fields = [line.partition(" ")[::2] for line in header.splitlines()]
        parents = [value for name, value in fields if name == "parent"]
        about = dict(fields)
        sealed = _sealed(about["tree"], parents, message.partition(_SEAL)[0])
        return message.rstrip() == sealed.rstrip() and bool(_COMMITTER.search(about["committer"]))

    @property
    def replaceable(self) -> bool:
        """Untouched, and not made on a newer commit than ours, as when an old run is repeated."""
        if not self.tip:
            return True
        root, head = self.bot.root, self.bot.head
        made_on = ask_git(root, "rev-parse", f"{self.tip}^") or head
        return self.untouched and (made_on == head or not is_ancestor(root, head, made_on))

    @cached_property
    def merged(self) -> str | None:
        """The tree that merging it would give; None for a conflict."""
        if not self.tip:
            return tree_of(self.bot.root, self.bot.head)
        return ask_git(self.bot.root, "merge-tree", "--write-tree", self.bot.head, self.tip)

    def last_use(self) -> dict[str, Any] | None:
        """The closed pull request that left the branch behind, if nothing was pushed since."""
        pulls = self.bot.pulls_from(self.name)
        if any(pull["state"] == "open" for pull in pulls):
            return None
        return next((pull for pull in pulls if pull["head"]["sha"] == self.tip), None)

    def start_again(self, closed: dict[str, Any], tree: str, title: str) -> None:
        """Use a branch that a closed pull request left. A person's unmerged commits stay in it."""
        write = self.replace if self.untouched or closed["merged_at"] else self.extend
        write(tree, title)

    def replace(self, tree: str, title: str) -> None:
        parents = [self.bot.head]
        self._push(commit_tree(self.bot.root, tree, parents, _sealed(tree, parents, title)), True)

    def extend(self, tree: str, title: str) -> None:
        """A commit on top, so that what a person pushed stays."""
        root, head = self.bot.root, self.bot.head
        assert self.tip
        parents = [self.tip] if is_ancestor(root, head, self.tip) else [self.tip, head]
        self._push(commit_tree(root, tree, parents, f"{title}\n"), False)

    def delete(self) -> None:
        try:
            if self.tip:
                push(self.bot.root, "", self.name, self.tip)
        except Refused as refused:
            skip(refused, f"The deletion of the used branch {code(self.name)}")

    def _push(self, commit: str, force: bool) -> None:
        root, must_sign = self.bot.root, self.bot.must_sign
        # Where the rule is hidden from this token, a signed default branch is the only sign of it.
        wanted = is_signed(root, self.bot.head) if must_sign is None else must_sign
        signed = signed_copy(root, commit) if wanted else None
        push(root, signed or commit, self.name, self.tip if force else None)
        if must_sign and not signed:
            skip(Refused(UNSIGNED), f"The signature that {code(self.name)} needs to be merged")


def changed_tree(bot: Bot, base: str, files: Files) -> str:
    safe = {p: redact_credentials(c) if isinstance(c, str) else c for p, c in files.items()}
    return tree_with(bot.root, base, safe)


def _sealed(tree: str, parents: Sequence[str], title: str) -> str:
    return f"{title}{_SEAL}{fingerprint(' '.join([tree, *parents, title]))}\n"
