"""How each published proposal stands. GitHub is the record, and the ledger follows it."""

from datetime import UTC, datetime
from typing import Any

from harness.publish.bot import Bot, Offer
from harness.publish.bot.model import branch_name, slug
from harness.records.ledger import Ledger, Outcome

TOPIC = "propose"


def changed_outcomes(bot: Bot, ledger: Ledger) -> list[Outcome]:
    """Those that were merged, closed or opened again since the ledger last heard."""
    changed = []
    for outcome in ledger.outcomes:
        found = offer_of(bot, outcome.id, outcome.url)
        if not found and outcome.state == "open":
            # Only its branch finds one that a person opened, or whose body they replaced.
            bot.pulls_from(branch_name(TOPIC, slug(outcome.id)))
            found = offer_of(bot, outcome.id, outcome.url)
        if found and (found.state, found.number) != (outcome.state, outcome.number):
            changed.append(outcome.model_copy(update=standing(found)))
        elif not found and outcome.state == "open":  # the issue with the patches no longer lists it
            changed.append(outcome.model_copy(update={"state": "withdrawn", "at": _now()}))
    return changed


def offer_of(bot: Bot, name: str, url: str) -> Offer | None:
    """The latest one under that name; or the pull request at `url`, whose idea was renamed."""
    own = [o for o in bot.offers(TOPIC) if o.key == slug(name) or (o.is_pull and o.url == url)]
    return max(
        own, key=lambda o: (o.state == "open", o.state != "withdrawn", o.number), default=None
    )


def standing(offer: Offer) -> dict[str, Any]:
    at = datetime.fromisoformat(offer.closed_at) if offer.closed_at else _now()
    return {"state": offer.state, "at": at, "number": offer.number, "url": offer.url}


def _now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)
