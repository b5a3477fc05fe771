"""Where the bot runs, and what it has offered before."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from harness.errors import HarnessError
from harness.github.client import ACTIONS_BOT, GitHub, GitHubError, connect
from harness.github.protection import requires_signatures
from harness.publish.bot.model import Marker, Offer, State, Text, fingerprint, is_bot_branch
from harness.publish.causes import api_refusal
from harness.publish.commits import branch_tip, current_ref
from harness.publish.refusals import Refused, skip
from harness.repo.branches import default_branch
from harness.repo.command import ask_git, git, is_shallow
from harness.repo.tree import CommitTree
from harness.text.escape import markdown


@dataclass
class Bot:
    root: Path
    github: GitHub
    base: str  # the default branch
    head: str  # its commit that is checked out, on which every change is made
    unsaved: set[str] = field(default_factory=set)  # topics whose files `roll` could keep nowhere

    @cached_property
    def tree(self) -> CommitTree:
        """The files of `head`. What an earlier step left in the work tree is not among them."""
        return CommitTree(self.root, self.head)

    @cached_property
    def must_sign(self) -> bool | None:
        """Whether an unsigned commit would keep a pull request from being merged."""
        return requires_signatures(self.github, self.base)

    def offers(self, topic: str | None = None, state: State | None = None) -> list[Offer]:
        """All that was ever offered, oldest first. This is the record of what people chose."""
        found = (offer for _, data in sorted(self._records.items()) for offer in _offers(data))
        return [old for old in found if topic in (None, old.topic) and state in (None, old.state)]

    def open_pulls(self, topic: str) -> list[Offer]:
        return [offer for offer in self.offers(topic, "open") if offer.is_pull]

    def declined(self, topic: str, evidence: Collection[str]) -> set[str]:
        """Those of these strings that were evidence for something that a person closed."""
        closed = {item for offer in self.offers(topic, "declined") for item in offer.evidence}
        return {item for item in evidence if fingerprint(item) in closed}

    def pulls_from(self, branch: str) -> list[dict[str, Any]]:
        """A branch's pull requests, whoever opened them. They join `offers`."""
        owner = self.github.remote.name.partition("/")[0]
        pulls = list(self.github.each("pulls", state="all", head=f"{owner}:{branch}"))
        self._records.update((pull["number"], pull) for pull in pulls if is_bot_pull(pull))
        return pulls

    def create(self, kind: str, fields: dict[str, Any]) -> str:
        """Open one of "pulls" or "issues". Gives its address, or raises Refused."""
        return self._write(kind, lambda: self.github.create(kind, fields))

    def edit(self, offer: Offer, text: Text, **more: str) -> bool:
        """Whether it had to be written. A person's edits stay until the bot has news."""
        if text.digest == offer.digest and not more:
            return False
        self._update(offer, {**text.fields(), **more})
        return True

    def withdraw(self, offer: Offer, why: str) -> bool:
        """One write closes it and says who did, so it is never taken for a person's refusal."""
        body = self._records[offer.number]["body"]
        marker = Marker.read(body)
        assert marker
        rest = body.partition("\n")[2]
        text = f"{marker._replace(withdrawn=True, digest='')}\n**Closed by harness:** {why}\n\n"
        try:
            self._update(offer, {"state": "closed", "body": (text + rest)[:65_000]})
        except Refused as refused:
            skip(refused, f"The closing of [{markdown(offer.title)}]({offer.url})")
            return False
        return True

    def _update(self, offer: Offer, fields: dict[str, Any]) -> None:
        kind = "pulls" if offer.is_pull else "issues"
        self._write(kind, lambda: self.github.update(f"{kind}/{offer.number}", fields))

    def _write(self, kind: str, send: Callable[[], dict[str, Any]]) -> str:
        try:
            data = send()
        except GitHubError as error:
            raise api_refusal(self.github, kind, error) or error from None
        self._records[data["number"]] = data
        return str(data["html_url"])

    @cached_property
    def _records(self) -> dict[int, dict[str, Any]]:
        """Anybody can copy a marker, but not our name, nor a branch of this repository."""
        pulls = [pull for pull in self.github.each("pulls", state="open") if is_bot_pull(pull)]
        apps = {pull["user"]["login"] for pull in pulls if pull["user"]["type"] == "Bot"}
        issues: list[dict[str, Any]] = []
        for login in sorted({ACTIONS_BOT, self.github.login, *apps}):
            issues += self.github.each("issues", state="all", creator=login)
        return {data["number"]: data for data in [*issues, *pulls]}


def connect_bot(root: Path) -> Bot:
    """Raises HarnessError with no token, and anywhere but on the default branch."""
    github, base = _github(root, "--publish"), default_branch(root)
    if (ref := current_ref(root)) != f"refs/heads/{base}":
        raise HarnessError(f"--publish runs on {base}, and this is {ref}.")
    if is_shallow(root):
        raise HarnessError("--publish needs the whole history. Check out with 'fetch-depth: 0'.")
    # A local commit would travel with each branch that is made on top of it.
    if ask_git(root, "rev-list", "-1", "HEAD", f"^refs/remotes/origin/{base}", "--"):
        raise HarnessError(f"{base} has commits that origin does not. Push them before --publish.")
    return Bot(root, github, base, git(root, "rev-parse", "HEAD").decode().strip())


def connect_reader(root: Path) -> Bot:
    """For a run that only reads, from any branch: its `head` is the default branch on origin."""
    github, base = _github(root, "reading pull requests"), default_branch(root)
    if not (head := branch_tip(root, base)):
        raise HarnessError(f"origin has no branch {base}.")
    return Bot(root, github, base, head)


def _github(root: Path, purpose: str) -> GitHub:
    if not (github := connect(root)):
        raise HarnessError(
            f"{purpose} needs GITHUB_TOKEN, and an origin on GitHub. "
            "For an Enterprise Server, set GH_HOST too."
        )
    return github


def is_bot_pull(pull: dict[str, Any]) -> bool:
    """Whether it comes from one of the bot's branches. A fork can name a branch as it likes."""
    head, base = pull["head"], pull["base"]
    here = (head.get("repo") or {}).get("id") == base["repo"]["id"]
    return bool(here) and is_bot_branch(head["ref"])


def _offers(data: dict[str, Any]) -> Iterator[Offer]:
    marker = Marker.read(data.get("body"))
    if "head" in data:
        _, topic, key = data["head"]["ref"].split("/")
        if not marker or (marker.topic, list(marker.ideas)) != (topic, [key]):
            marker = Marker(topic, {key: ()})  # a person opened it, or rewrote its body
    if not marker:
        return
    state: State = "withdrawn" if marker.withdrawn else "declined"
    if data["state"] == "open":
        state = "open"
    elif data.get("merged_at") or (data.get("pull_request") or {}).get("merged_at"):
        state = "merged"
    for key, evidence in marker.ideas.items():
        yield Offer(
            marker.topic,
            key,
            frozenset(evidence),
            state,
            data["number"],
            data["html_url"],
            data["title"],
            "head" in data or "pull_request" in data,
            data.get("closed_at") or "",
            marker.digest,
        )
