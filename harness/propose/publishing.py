"""Offer the proposals, best first, and remember what became of each."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from urllib.parse import quote

from harness.errors import Place
from harness.propose.outcomes import TOPIC, changed_outcomes, offer_of, standing
from harness.propose.proposal import Proposal
from harness.propose.report import backtest_sentences, proposal_markdown
from harness.propose.run import Proposals, propose
from harness.publish import reflections as store
from harness.publish.bot import Bot, Idea, Result, conflicted, offer
from harness.publish.bot.model import fingerprint, fingerprints, slug
from harness.publish.data_branch import read_data_branch
from harness.publish.ledger import record_runs, write_ledger
from harness.records.ledger import Ledger, Outcome, read_ledger
from harness.records.reflections import load_reflections
from harness.repo.tree import Tree
from harness.text.escape import code, prose


class Published(NamedTuple):
    tree: Tree  # that the proposals were made from
    found: Proposals
    results: list[Result]


def publish(bot: Bot, *, refresh_only: bool = False) -> Published:
    if refresh_only and not conflicted(bot, TOPIC):
        return Published(bot.tree, Proposals([], [], [], []), [])
    ledger = _current(bot)
    tree = store.with_all_reflections(bot)
    found = propose(tree, ledger)
    record_runs(bot.root, "propose", found.runs)
    unread = [f"harness-data:{fault}; it is skipped." for fault in ledger.skipped]
    found.warnings.extend(each for each in unread if each not in found.warnings)
    # An idea may be missing only because its tool, its agent or its evidence was out of reach.
    complete = not (
        unread or load_reflections(tree).skipped or any(h.undecided for h in found.held)
    )
    known = {each.id: each for each in ledger.outcomes}
    ideas = [
        _idea(bot, tree, proposal, known.get(proposal.id) if found.runs else None)
        for proposal in found.proposals
    ]
    results = offer(bot, TOPIC, ideas, complete=complete, refresh_only=refresh_only)
    news = [*changed_outcomes(bot, ledger), *_outcomes(bot, found.proposals, results, known)]
    write_ledger(bot.root, news, "Record proposals")
    return Published(tree, found, results)


def summary(done: Published) -> str:
    """For the job's summary: what became of each idea, and why the others were not proposed."""
    lines = [f"- {each._replace(key=code(each.key))}" for each in done.results]
    lines += (f"- {code(h.id)}: not proposed: {prose(h.reason)}" for h in done.found.held)
    return "\n".join(["## Proposals", "", *(lines or ["Nothing to propose."]), "", ""])


def _current(bot: Bot) -> Ledger:
    ledger = read_ledger(read_data_branch(bot.root))
    changed = {each.id: each for each in changed_outcomes(bot, ledger)}
    write_ledger(bot.root, changed.values(), "Record how proposals ended")
    return ledger._replace(outcomes=tuple(changed.get(old.id, old) for old in ledger.outcomes))


def _idea(bot: Bot, tree: Tree, proposal: Proposal, worded: Outcome | None) -> Idea:
    """`worded` is its earlier record, in a run where a model chose the words."""

    def link(place: Place) -> str:
        if place.file not in tree:
            return code(str(place))
        # A branch's address, unlike a commit's, leaves the body the same from week to week.
        branch = quote(store.branch_holding(bot, place.file))
        address = f"{bot.github.remote.url}/blob/{branch}/{quote(os.fsencode(place.file))}"
        plain = "?plain=1" * place.file.endswith(".md")  # rendered, it has no lines
        if plain and place.line == 1:
            return f"[{code(place.file)}]({address})"
        return f"[{code(str(place))}]({address}{plain}#L{place.line})"

    evidence = _evidence(proposal)
    # A rule that was repaired can drift again in another way. A revert brings back the same way.
    merged = [o for o in bot.offers(TOPIC, "merged") if o.key == slug(proposal.id)]
    again = proposal.kind == "repair" and all(o.evidence != fingerprints(evidence) for o in merged)
    return Idea(
        proposal.id,
        proposal.title,
        proposal_markdown(proposal, link),
        proposal.changes,
        evidence,
        recurring=bool(merged) and again,
        steady=bool(worded and worded.basis == _basis(proposal)),
    )


def _evidence(proposal: Proposal) -> list[str]:
    """A line of config can be evidence for several ideas, so it goes by this one's name."""
    return [s.key or f"{proposal.id} {s.file} {s.text}" for s in proposal.evidence]


def _basis(proposal: Proposal) -> str:
    """It leaves out the count of merged changes, which moves every week."""
    tested = backtest_sentences(proposal.backtest._replace(merged=0)) if proposal.backtest else ""
    return fingerprint(" ".join([proposal.kind, tested, *sorted(_evidence(proposal))]))


def _outcomes(
    bot: Bot, proposals: Sequence[Proposal], results: Sequence[Result], known: dict[str, Outcome]
) -> Iterator[Outcome]:
    """A record for each one that is on GitHub, unless the ledger says the same already."""
    urls = {result.key: result.url for result in results}
    for proposal in proposals:
        if proposal.id in urls and (found := offer_of(bot, proposal.id, urls[proposal.id])):
            old = known.get(proposal.id)
            moved = not old or (old.state, old.number) != (found.state, found.number)
            if moved or (old and found.state == "open" and old.basis != _basis(proposal)):
                yield proposal.outcome(**standing(found), basis=_basis(proposal))
