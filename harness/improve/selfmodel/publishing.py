"""With --publish: the rolling pull request, and what people made of earlier work."""

import datetime
from collections.abc import Iterator

from harness.errors import Unreadable
from harness.github.client import GitHubError
from harness.github.comments import find_own_comment
from harness.github.people import Trust
from harness.github.pulls import Person
from harness.github.transport import fetch_commit
from harness.improve.selfmodel.outcomes import DIGESTER, DRAFTED_BY, ENFORCER, GC, WINDOW
from harness.improve.workspace import LearningWorkspace
from harness.publish.bot import Bot, Offer, Result, roll, rolling_tree
from harness.publish.data_branch import read_data_branch, update_data_branch
from harness.publish.ledger import write_ledger
from harness.records.digests import DIGESTS, digest_paths
from harness.records.ledger import Ledger, Response, read_ledger
from harness.records.reviews import PENDING_REVIEW
from harness.records.self_model import SELF_MODEL, Change, SelfModel, load_self_model
from harness.repo.overlay import Overlay
from harness.repo.tree import CommitTree, Tree
from harness.report.comment import MARKER
from harness.report.digest import rolling_body

TOPIC = "agents"
MAX_ASKED = 40  # of each kind, in one run
_AGENT_OF = {"gc": GC, "issue-gc": GC, TOPIC: DIGESTER}


def open_workspace(command: str, bot: Bot) -> LearningWorkspace:
    closed = [closed_tree(bot, old) for old in bot.offers(TOPIC, "declined") if old.is_pull]
    rolling, data = rolling_tree(bot, TOPIC), read_data_branch(bot.root)
    reported = {path: data.read_bytes(path) for path in digest_paths(data) if path not in rolling}
    return LearningWorkspace(command, bot.tree, Overlay(rolling, reported), closed)


def closed_tree(bot: Bot, old: Offer) -> Tree:
    """GitHub keeps a pull request's head, even once its branch is deleted."""
    head = bot.github.get(f"pulls/{old.number}")["head"]["sha"]
    fetch_commit(bot.root, head, f"refs/pull/{old.number}/head")
    return CommitTree(bot.root, head)


def publish_rolling(bot: Bot, workspace: LearningWorkspace, contradicts: bool) -> Result:
    """The body comes from the files alone, so that either command writes the same one.

    A digest joins the pull request only with something for a person to decide: a change to the
    self-model, an entry to review, or a model's finding that it `contradicts` an earlier one.
    """
    written, changes = workspace.written, _changes(workspace)
    files = {path: written[path] for path in (SELF_MODEL, PENDING_REVIEW) if path in written}
    new = {path: data for path, data in written.items() if path.startswith(DIGESTS)}
    if contradicts or PENDING_REVIEW in files or (changes and SELF_MODEL in files):
        files |= new
    elif new:
        update_data_branch(bot.root, lambda _: new, "Record a digest")
    # Mere bookkeeping is not worth a person's time. What it covers is read again next time.
    if not (bot.offers(TOPIC, "open") or changes or files.keys() - {SELF_MODEL}):
        files = {}
    offered = Overlay(rolling_tree(bot, TOPIC), files)
    digests = [path for path in digest_paths(offered) if path not in workspace.trusted]
    newest = offered.read(digests[-1]) if digests else None
    pending = [entry for entry in workspace.review() if entry.status == "pending"]
    body = rolling_body(digests, newest or "", changes, pending)
    return roll(bot, TOPIC, "Digest, and what the agents have learned", body, files)


def _changes(workspace: LearningWorkspace) -> list[Change]:
    """What merging would do to the self-model."""
    try:
        before, after = load_self_model(workspace.trusted), load_self_model(workspace.tree)
    except Unreadable:
        return []  # the self-audit reports it
    denials = [
        Change(decision["agent"], "item", decision["text"], "denied")
        for name, decision in after.decisions.items()
        if decision["status"] == "denied" and decision != before.decisions.get(name)
    ]
    return [*_only_in(after, before, "new"), *_only_in(before, after, "removed"), *denials]


def _only_in(model: SelfModel, other: SelfModel, result: str) -> list[Change]:
    others = set(other.beliefs())
    beliefs = (belief for belief in model.beliefs() if belief not in others)
    return [Change(b.agent, b.part, b.text, result, evidence=b.evidence) for b in beliefs]


def current_ledger(bot: Bot, workspace: LearningWorkspace) -> Ledger:
    """The ledger, once it has how the agents' recent work was received."""
    ledger = read_ledger(read_data_branch(bot.root))
    known = {response.id: response for response in ledger.responses}
    news: list[Response] = []
    try:
        for each in _responses(bot, ledger, workspace.today - WINDOW):
            worth_keeping = each.id in known or each.state or each.up or each.down
            if worth_keeping and each != known.get(each.id):
                news.append(each)
    except GitHubError as error:
        workspace.warn(f"some reactions were not read: {error}")
    write_ledger(bot.root, news, "Record responses")
    return ledger._replace(responses=tuple((known | {each.id: each for each in news}).values()))


def _responses(bot: Bot, ledger: Ledger, since: datetime.date) -> Iterator[Response]:
    trusted = Trust(bot.github)

    def thumbs(path: str) -> dict[str, int]:
        """A stranger's reaction must not steer a prompt."""
        given = [
            reaction["content"]
            for reaction in bot.github.each(f"{path}/reactions")
            if reaction["content"] in ("+1", "-1") and trusted(Person.read(reaction.get("user")))
        ]
        return {"up": given.count("+1"), "down": given.count("-1")}

    active = {run.agent for job in ledger.jobs for run in job.runs}
    drafted = {each.number: DRAFTED_BY.get(each.kind) for each in ledger.outcomes}
    agents = {o.number: _AGENT_OF.get(o.topic) or drafted.get(o.number) for o in bot.offers()}
    offers = {o.number: o for o in bot.offers() if agents[o.number] in active}
    recent = [o for o in offers.values() if not o.closed_at or o.closed_at >= since.isoformat()]
    for offer in recent[-MAX_ASKED:]:
        path = f"issues/{offer.number}"
        state = offer.state if offer.state in ("merged", "declined") else ""
        about = {"id": f"offer-{offer.number}", "agent": agents[offer.number], "state": state}
        about |= {"at": bot.github.get(path)["created_at"], "title": offer.title}
        yield Response.model_validate({**about, "number": offer.number, **thumbs(path)})
    reviewed = [pull for pull in ledger.pulls if any(run.agent == ENFORCER for run in pull.runs)]
    for pull in [pull for pull in reviewed if pull.closed.date() >= since][-MAX_ASKED:]:
        if comment := find_own_comment(bot.github, pull.number, MARKER):
            name, counts = f"comment-{pull.number}", thumbs(f"issues/comments/{comment.id}")
            response = Response(id=name, agent=ENFORCER, at=pull.closed, number=pull.number)
            yield response.model_copy(update={"title": pull.title, **counts})
