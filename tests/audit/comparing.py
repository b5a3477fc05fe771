from harness.audit.weakening.sides import Sides, trace_head
from harness.repo.compared import Compared


def both_sides(repo, base):
    compared = Compared(repo.root, base)
    return Sides.apart(compared, trace_head(compared, None))
