"""A rule that paths change together, from comments that were answered in other files."""

from harness.check.together import unchanged
from harness.formats.globs import path_selector
from harness.propose.context import ProposalContext
from harness.propose.lessons.by_files import Pairing
from harness.propose.proposal import LABELS, AlreadyEnforced, Backtest, NotProposed
from harness.propose.rules.backtest import Tested
from harness.propose.rules.past import together_on_history
from harness.records.constraints import Constraint
from harness.text.ids import slug


def together_check(context: ProposalContext, draft: Constraint, pairing: Pairing) -> Tested:
    cause, *effects = (glob.lstrip("/") for glob in (pairing.cause, *pairing.effects))
    wanted = " and ".join(f"`{glob}`" for glob in effects)
    new = draft._replace(
        rule=f"When `{cause}` changes, change {wanted} too.",
        paths=(pairing.cause,),
        check={"also_change": list(pairing.effects)},
    )
    new = context.named(new, f"{_name(cause)}-with-{_name(effects[0])}")
    if not (causes := list(filter(new.covers, context.tree.files))):
        raise NotProposed(f"no file is left in {cause}.")
    answers = list(filter(path_selector(pairing.effects), context.tree.files))
    for old in (each for each in context.constraints if "also_change" in each.check):
        if all(map(old.covers, causes)) and not unchanged(old, answers):
            raise AlreadyEnforced(f"the constraint {old.id} stops it already.")
    test = Backtest(LABELS["also_change"], 0, 0, 0)
    return Tested(new, {}, together_on_history(context.tree, new, test))


def _name(glob: str) -> str:
    """The last part that is no wildcard, without its ending."""
    parts = [part for part in glob.split("/") if "*" not in part] or [glob]
    ending = glob.rpartition("*")[2]
    specific = ending if ending.count(".") > 1 or ending == ".proto" else ""
    return slug(specific or parts[-1].rpartition(".")[0] or parts[-1])
